#include "app/common/layout-editor.h"

#include "app/common/widgets.h"

#include <glib/gi18n.h>

struct _HwLayoutEditor {
    AdwPreferencesGroup parent;

    HgLayout base; /* for the settings that have no row */
    gboolean filling;
    GtkWidget *rows, *columns, *orientation, *shifted;
    GtkWidget *origin, *pattern, *first_row, *first_column, *prefix, *letters, *slant;
};

G_DEFINE_FINAL_TYPE(HwLayoutEditor, hw_layout_editor, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void control_changed_cb(HwLayoutEditor *self)
{
    if (!self->filling)
        g_signal_emit(self, changed_signal, 0);
}

static GtkWidget *watch(HwLayoutEditor *self, GtkWidget *control)
{
    const char *signal = GTK_IS_SPIN_BUTTON(control) ? "value-changed"
                         : ADW_IS_COMBO_ROW(control) ? "notify::selected"
                                                     : "changed";
    g_signal_connect_object(control, signal, G_CALLBACK(control_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return control;
}

static void hw_layout_editor_init(HwLayoutEditor *self)
{
    static const char *const orientations[] = {N_("Pointy top"), N_("Flat top"), NULL};
    static const char *const shifts[] = {N_("Odd numbers"), N_("Even numbers"), NULL};
    static const char *const origins[] = {N_("Top left"), N_("Bottom left"), N_("Top right"),
                                          N_("Bottom right"), NULL};
    static const char *const letters[] = {N_("AA, AB, AC"), N_("AA, BB, CC"), NULL};
    static const char *const slants[] = {N_("None"), N_("Rising"), N_("Falling"), NULL};
    AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(self);

    self->rows = watch(self, hw_group_add_spin(group, _("Rows"), 1, HG_MAX_SIZE, 1));
    self->columns = watch(self, hw_group_add_spin(group, _("Columns"), 1, HG_MAX_SIZE, 1));
    self->orientation = watch(self, hw_group_add_choice(group, _("Hexes"), orientations));
    self->shifted = watch(self, hw_group_add_choice(group, _("Shifted lines"), shifts));
    self->origin = watch(self, hw_group_add_choice(group, _("Numbers start at"), origins));
    self->pattern =
        watch(self, hw_group_add_entry(group, _("ID pattern, such as RRCC, CC.RR or cR")));
    self->first_row =
        watch(self, hw_group_add_spin(group, _("First row"), -HG_MAX_FIRST, HG_MAX_FIRST, 1));
    self->first_column =
        watch(self, hw_group_add_spin(group, _("First column"), -HG_MAX_FIRST, HG_MAX_FIRST, 1));
    self->prefix = watch(self, hw_group_add_entry(group, _("ID prefix")));
    self->letters = watch(self, hw_group_add_choice(group, _("Letters after Z"), letters));
    self->slant = watch(self, hw_group_add_choice(group, _("Slanted numbers"), slants));
}

static void hw_layout_editor_class_init(HwLayoutEditorClass *class)
{
    changed_signal = g_signal_new("changed", HW_TYPE_LAYOUT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

GtkWidget *hw_layout_editor_new(HwLayoutParts parts)
{
    HwLayoutEditor *self = g_object_new(HW_TYPE_LAYOUT_EDITOR, NULL);
    GtkWidget *shape[] = {self->rows, self->columns, self->orientation, self->shifted};
    for (gsize i = 0; i < G_N_ELEMENTS(shape); i++)
        gtk_widget_set_visible(gtk_widget_get_ancestor(shape[i], GTK_TYPE_LIST_BOX_ROW),
                               parts == HW_EDIT_WHOLE_LAYOUT);
    return GTK_WIDGET(self);
}

void hw_layout_editor_set_layout(HwLayoutEditor *self, const HgLayout *layout)
{
    self->base = *layout;
    self->filling = TRUE;
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->rows), layout->rows);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->columns), layout->columns);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->first_row), layout->first_row);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->first_column), layout->first_column);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->orientation), layout->orientation);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->shifted), layout->shifted);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->origin), layout->origin);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->letters), layout->letters);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->slant), layout->slant);
    hw_editable_sync_text(self->pattern, layout->pattern);
    hw_editable_sync_text(self->prefix, layout->prefix);
    self->filling = FALSE;
}

static void copy_text(char destination[HG_TEXT_SIZE], GtkWidget *entry)
{
    g_autofree char *text =
        hw_text_clean(gtk_editable_get_text(GTK_EDITABLE(entry)), HG_TEXT_SIZE - 1);
    g_strlcpy(destination, text, HG_TEXT_SIZE);
}

HgLayout hw_layout_editor_get_layout(HwLayoutEditor *self)
{
    HgLayout layout = self->base;
    layout.rows = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->rows));
    layout.columns = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->columns));
    layout.first_row = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->first_row));
    layout.first_column = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->first_column));
    layout.orientation = adw_combo_row_get_selected(ADW_COMBO_ROW(self->orientation));
    layout.shifted = adw_combo_row_get_selected(ADW_COMBO_ROW(self->shifted));
    layout.origin = adw_combo_row_get_selected(ADW_COMBO_ROW(self->origin));
    layout.letters = adw_combo_row_get_selected(ADW_COMBO_ROW(self->letters));
    layout.slant = adw_combo_row_get_selected(ADW_COMBO_ROW(self->slant));
    copy_text(layout.pattern, self->pattern);
    copy_text(layout.prefix, self->prefix);
    return layout;
}
