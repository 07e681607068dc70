/* Title, theme and furniture. */
#include "app/settings/pages.h"

#include "app/common/widgets.h"
#include "app/settings/form.h"
#include "render/render.h"

#include <glib/gi18n.h>

static const struct {
    HwFurniture flag;
    const char *title;
} furniture[] = {
    {HW_FURNITURE_TITLE, N_("Show the title")},
    {HW_FURNITURE_LEGEND, N_("Legend with movement costs")},
    {HW_FURNITURE_CENTER_DOTS, N_("Center dots")},
    {HW_FURNITURE_SCALE, N_("Scale bar")},
};

struct _HwLookPage {
    AdwPreferencesPage parent;

    HwDocument *document;
    gboolean syncing; /* between the controls and the document, either way */
    GtkWidget *title, *subtitle, *theme, *id_position, *distance, *unit;
    GtkWidget *switches[G_N_ELEMENTS(furniture)];
};

G_DEFINE_FINAL_TYPE(HwLookPage, hw_look_page, ADW_TYPE_PREFERENCES_PAGE)

static void fill(HwLookPage *self)
{
    if (self->syncing)
        return;
    const HwSettings *settings = hw_map_settings(hw_document_committed_map(self->document));
    self->syncing = TRUE;
    hw_editable_sync_text(self->title, settings->title);
    hw_editable_sync_text(self->subtitle, settings->subtitle);
    hw_editable_sync_text(self->unit, settings->scale_unit);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->distance), settings->scale_distance);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->id_position), settings->id_position);
    for (guint i = 0; hw_theme_names()[i]; i++) {
        if (g_str_equal(hw_theme_names()[i], settings->theme))
            adw_combo_row_set_selected(ADW_COMBO_ROW(self->theme), i);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(furniture); i++)
        gtk_switch_set_active(GTK_SWITCH(self->switches[i]),
                              (settings->furniture & furniture[i].flag) != 0);
    self->syncing = FALSE;
}

/* Reads only @control, so that a value which another cannot show exactly stays as it is. Returns
 * the key under which the steps of typing or spinning merge, or NULL. */
static const char *read_control(HwLookPage *self, GtkWidget *control, HwSettings *settings)
{
    const char **text = control == self->title      ? &settings->title
                        : control == self->subtitle ? &settings->subtitle
                        : control == self->unit     ? &settings->scale_unit
                                                    : NULL;
    if (text) {
        *text = gtk_editable_get_text(GTK_EDITABLE(control));
        return adw_preferences_row_get_title(ADW_PREFERENCES_ROW(control));
    }
    if (control == self->distance) {
        settings->scale_distance = gtk_spin_button_get_value(GTK_SPIN_BUTTON(control));
        return "scale";
    }
    if (control == self->theme)
        settings->theme = hw_theme_names()[adw_combo_row_get_selected(ADW_COMBO_ROW(control))];
    if (control == self->id_position)
        settings->id_position = adw_combo_row_get_selected(ADW_COMBO_ROW(control));
    for (gsize i = 0; i < G_N_ELEMENTS(furniture); i++) {
        if (control == self->switches[i])
            settings->furniture =
                (settings->furniture & ~furniture[i].flag) |
                (gtk_switch_get_active(GTK_SWITCH(control)) ? furniture[i].flag : 0);
    }
    return NULL;
}

static void control_changed_cb(GtkWidget *control, GParamSpec *property, HwLookPage *self)
{
    if (self->syncing)
        return;
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_committed_map(self->document));
    HwSettings settings = *hw_map_settings(draft);
    const char *key = read_control(self, control, &settings);
    /* A first title is typed in order to be seen. */
    if (control == self->title && settings.title[0] && !hw_map_settings(draft)->title[0])
        settings.furniture |= HW_FURNITURE_TITLE;
    hw_map_set_settings(draft, &settings);

    /* The map trims blanks, which must stay in the entry while the user types on. */
    self->syncing = TRUE;
    hw_document_commit_merging(self->document, draft, _("Change Map Settings"), key);
    gtk_switch_set_active(GTK_SWITCH(self->switches[0]),
                          (settings.furniture & furniture[0].flag) != 0);
    self->syncing = FALSE;
}

static GtkWidget *watch(HwLookPage *self, GtkWidget *control, const char *signal)
{
    g_signal_connect_object(control, signal, G_CALLBACK(control_changed_cb), self, 0);
    return control;
}

static GtkWidget *add_theme_row(AdwPreferencesGroup *group)
{
    GtkWidget *row = hw_group_add_choice(group, _("Theme"), (const char *const[]){NULL});
    for (const char *const *name = hw_theme_names(); *name; name++)
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(ADW_COMBO_ROW(row))),
                               hw_theme_title(*name));
    return row;
}

static void hw_look_page_init(HwLookPage *self)
{
    static const char *const positions[] = {N_("Top"), N_("Bottom"), N_("Center"), NULL};
    AdwPreferencesGroup *group = hw_page_add_group(ADW_PREFERENCES_PAGE(self), NULL);
    self->title = watch(self, hw_group_add_entry(group, _("Title")), "notify::text");
    self->subtitle = watch(self, hw_group_add_entry(group, _("Subtitle")), "notify::text");
    self->theme = watch(self, add_theme_row(group), "notify::selected");
    self->id_position = watch(self, hw_group_add_choice(group, _("Position of IDs"), positions),
                              "notify::selected");

    group = hw_page_add_group(ADW_PREFERENCES_PAGE(self), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(furniture); i++)
        self->switches[i] =
            watch(self, hw_group_add_switch(group, _(furniture[i].title)), "notify::active");
    self->distance = hw_group_add_spin(group, _("Distance from hex to hex"), 0.01, 1e6, 1);
    gtk_spin_button_set_digits(GTK_SPIN_BUTTON(self->distance), 2);
    g_object_set(self->distance, "width-chars", 8, "max-width-chars", 8, "snap-to-ticks", FALSE,
                 NULL);
    watch(self, self->distance, "notify::value");
    self->unit = watch(self, hw_group_add_entry(group, _("Unit of distance")), "notify::text");
}

static void hw_look_page_finalize(GObject *object)
{
    g_object_unref(HW_LOOK_PAGE(object)->document);
    G_OBJECT_CLASS(hw_look_page_parent_class)->finalize(object);
}

static void hw_look_page_class_init(HwLookPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = hw_look_page_finalize;
}

AdwPreferencesPage *hw_look_page_new(HwDocument *document)
{
    HwLookPage *self = g_object_new(hw_look_page_get_type(), "name", "look", "title", _("Look"),
                                    "icon-name", "applications-graphics-symbolic", NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(fill), self, G_CONNECT_SWAPPED);
    fill(self);
    return ADW_PREFERENCES_PAGE(self);
}
