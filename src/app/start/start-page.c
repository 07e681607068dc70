#include "app/start/start-page.h"

#include "app/common/preferences.h"
#include "app/common/widgets.h"
#include "app/start/presets.h"
#include "app/start/samples.h"

#include <glib/gi18n.h>

enum {
    PICTURE_WIDTH = 190,
};

static GtkBox *append_section(GtkWidget *page, const char *title)
{
    GtkWidget *heading = hw_wrapped_label_new(title);
    GtkWidget *cards =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "margin-bottom", 10, NULL);
    gtk_widget_add_css_class(heading, "title-4");
    gtk_widget_set_margin_start(heading, 10);
    gtk_box_append(GTK_BOX(page), heading);
    gtk_box_append(GTK_BOX(page), cards);
    return GTK_BOX(cards);
}

static void append_recent_maps(GtkWidget *page)
{
    GtkWidget *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "hexpand", TRUE,
                     "margin-start", 10, "margin-end", 10, "margin-top", 4, NULL);
    g_auto(GStrv) paths = hw_recent_maps();
    gtk_widget_add_css_class(list, "boxed-list");

    GtkWidget *open = g_object_new(
        ADW_TYPE_ACTION_ROW, "title", _("Open a Map…"), "subtitle",
        _("Hexwright, Tiled, Worldographer, Wesnoth, Text Mapper, JSON or CSV"), "icon-name",
        "document-open-symbolic", "activatable", TRUE, "action-name", "app.open", NULL);
    gtk_list_box_append(GTK_LIST_BOX(list), open);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = g_path_get_dirname(*path);
        g_autofree char *shown_folder = g_filename_display_name(folder);
        g_autofree char *title = g_markup_escape_text(name, -1),
                        *subtitle = g_markup_escape_text(shown_folder, -1);
        GtkWidget *row =
            g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "icon-name",
                         "document-open-recent-symbolic", "activatable", TRUE, NULL);
        gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row),
                                               g_variant_new_bytestring(*path));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "app.open-path");
        gtk_list_box_append(GTK_LIST_BOX(list), row);
    }
    gtk_box_append(append_section(page, _("Your Maps")), list);
}

GtkWidget *hw_start_page_new(void)
{
    GtkWidget *page = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   4, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    hw_widget_set_margins(page, 16);

    GtkBox *presets = append_section(page, _("New Map"));
    for (int i = 0; hg_preset_names()[i]; i++) {
        GtkWidget *card = hw_preset_card_new(GTK_TYPE_BUTTON, i, PICTURE_WIDTH);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "i", i);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "app.new-from-preset");
        gtk_box_append(presets, card);
    }
    hw_samples_append_cards(append_section(page, _("Samples")), PICTURE_WIDTH);
    append_recent_maps(page);
    return g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child",
        g_object_new(GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", TRUE, NULL), NULL);
}
