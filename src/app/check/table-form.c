#include "app/check/table-form.h"

#include "app/common/choose.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

struct _HwTableForm {
    GtkBox parent;

    GFile *file;
    GFileMonitor *monitor;
    GtkWidget *file_label, *expander;
    GtkWidget *numbers, *first_index, *blanks, *none, *order, *diagonals;
};

G_DEFINE_FINAL_TYPE(HwTableForm, hw_table_form, GTK_TYPE_BOX)

static guint changed_signal;

static void emit_changed(HwTableForm *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void stop_watching(HwTableForm *self)
{
    if (self->monitor)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
}

void hw_table_form_set_file(HwTableForm *self, GFile *file)
{
    g_set_object(&self->file, file);
    stop_watching(self);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(emit_changed), self,
                                G_CONNECT_SWAPPED);

    g_autofree char *path = g_file_get_parse_name(file);
    g_autofree char *name = g_filename_display_basename(path);
    gtk_label_set_text(GTK_LABEL(self->file_label), name);
    gtk_widget_set_tooltip_text(gtk_widget_get_parent(self->file_label), path);
    gtk_widget_set_visible(self->expander, TRUE);
    emit_changed(self);
}

GFile *hw_table_form_file(HwTableForm *self)
{
    return self->file;
}

static const char *text_or_null(GtkWidget *editable)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(editable));
    return *text ? text : NULL;
}

HwCheckOptions hw_table_form_options(HwTableForm *self)
{
    HwCheckOptions options = {
        .numbers = adw_combo_row_get_selected(ADW_COMBO_ROW(self->numbers)),
        .blanks = adw_combo_row_get_selected(ADW_COMBO_ROW(self->blanks)),
        .none = text_or_null(self->none),
        .order = text_or_null(self->order),
        .diagonals = gtk_switch_get_active(GTK_SWITCH(self->diagonals)),
    };
    options.has_first_index = hw_parse_int(gtk_editable_get_text(GTK_EDITABLE(self->first_index)),
                                           &options.first_index) &&
                              options.first_index >= -HG_MAX_FIRST &&
                              options.first_index <= HG_MAX_FIRST;
    return options;
}

static void chosen_cb(GtkWidget *self, GFile *file)
{
    hw_table_form_set_file(HW_TABLE_FORM(self), file);
}

static void choose_cb(GtkWidget *self)
{
    static const char *const extensions[] = {"csv", "tsv", "json", "txt", "properties", NULL};
    hw_choose_file_to_open(self, _("Choose a Neighbor Table"),
                           hw_file_filter_new(_("Neighbor tables"), extensions), chosen_cb);
}

static GtkWidget *watched(HwTableForm *self, GtkWidget *control, const char *signal)
{
    g_signal_connect_swapped(control, signal, G_CALLBACK(emit_changed), self);
    return control;
}

/* The titles name the command line's options, since the checker's messages do. */
static GtkWidget *options_new(HwTableForm *self)
{
    static const char *const numbers[] = {N_("Detect"), N_("IDs"), N_("Row index"),
                                          N_("Column index"), NULL};
    static const char *const blanks[] = {N_("Detect"), N_("No neighbor"), N_("Missing"), NULL};

    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "margin-top", 6, NULL);
    self->numbers =
        watched(self, hw_group_add_choice(group, _("Numbers"), numbers), "notify::selected");
    self->blanks =
        watched(self, hw_group_add_choice(group, _("Blanks"), blanks), "notify::selected");
    self->first_index = watched(self, hw_group_add_entry(group, _("First index")), "changed");
    self->none = watched(self, hw_group_add_entry(group, _("None is written as")), "changed");
    self->order =
        watched(self, hw_group_add_entry(group, _("Order, such as NE,E,SE,…")), "changed");
    self->diagonals = watched(self, hw_group_add_switch(group, _("Diagonals")), "notify::active");
    return g_object_new(GTK_TYPE_EXPANDER, "label", _("Reading Options"), "child", group, "visible",
                        FALSE, NULL);
}

static void dispose(GObject *object)
{
    HwTableForm *self = HW_TABLE_FORM(object);
    stop_watching(self);
    g_clear_object(&self->file);
    G_OBJECT_CLASS(hw_table_form_parent_class)->dispose(object);
}

static void hw_table_form_class_init(HwTableFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    changed_signal = g_signal_new("changed", HW_TYPE_TABLE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void hw_table_form_init(HwTableForm *self)
{
    self->file_label = g_object_new(GTK_TYPE_LABEL, "label", _("Choose Table…"), "ellipsize",
                                    PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 20, NULL);
    GtkWidget *choose = g_object_new(GTK_TYPE_BUTTON, "child", self->file_label, NULL);
    hw_widget_set_accessible_name(choose, _("Choose a Neighbor Table"));
    g_signal_connect_swapped(choose, "clicked", G_CALLBACK(choose_cb), self);
    self->expander = options_new(self);
    gtk_box_append(GTK_BOX(self), choose);
    gtk_box_append(GTK_BOX(self), self->expander);
}

HwTableForm *hw_table_form_new(void)
{
    return g_object_new(HW_TYPE_TABLE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                        NULL);
}
