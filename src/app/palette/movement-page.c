#include "app/palette/movement-page.h"

#include "app/common/widgets.h"
#include "app/palette/cost-row.h"
#include "app/palette/fields.h"
#include "app/palette/palette-edit.h"
#include "app/palette/type-list.h"
#include "model/stock.h"

#include <glib/gi18n.h>

/* A tileset can bring thousands of types. Those beyond keep their costs on the page of types. */
#define MOST_ROWS_OF_A_KIND 60

struct _HwMovementPage {
    AdwPreferencesPage parent;

    HwDocument *document;
    int profile;
    gboolean busy; /* fields and map are being brought into line, one way or the other */

    GtkWidget *profiles, *remove, *name, *diagonals, *factor, *stacking;
    AdwPreferencesGroup *groups[HW_N_KINDS];
    GPtrArray *rows[HW_N_KINDS]; /* HwCostRow */
};

G_DEFINE_FINAL_TYPE(HwMovementPage, hw_movement_page, ADW_TYPE_PREFERENCES_PAGE)

static const HwPalette *palette_of(HwMovementPage *self)
{
    return hw_map_palette(hw_document_map(self->document));
}

/* From the map to the fields */

static void show_costs(HwMovementPage *self, HwKind kind)
{
    GPtrArray *rows = self->rows[kind];
    HwTypeId id = hw_palette_next(palette_of(self), kind, HW_NO_TYPE);
    gtk_widget_set_visible(GTK_WIDGET(self->groups[kind]), id != HW_NO_TYPE);
    for (guint i = 0; i < rows->len || (id && i < MOST_ROWS_OF_A_KIND); i++) {
        if (i == rows->len) {
            g_ptr_array_add(rows, hw_cost_row_new(self->document, HW_COST_TITLED_BY_TYPE));
            adw_preferences_group_add(self->groups[kind], rows->pdata[i]);
        }
        hw_cost_row_set(rows->pdata[i], id, self->profile);
        id = id ? hw_palette_next(palette_of(self), kind, id) : HW_NO_TYPE;
    }

    static const char *const meanings[HW_N_KINDS] = {
        [HW_KIND_TERRAIN] = N_("To enter a hex"),
        [HW_KIND_SIDE] = N_("Added for crossing"),
        [HW_KIND_PATH] = N_("To step along, in place of the terrain's cost"),
    };
    adw_preferences_group_set_description(self->groups[kind],
                                          id ? _("The first are listed here, and all under Types")
                                             : _(meanings[kind]));
}

static void show_profile_names(HwMovementPage *self)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < hw_palette_n_profiles(palette_of(self)); i++)
        g_ptr_array_add(names,
                        (char *)hw_stock_title(hw_palette_profile(palette_of(self), i)->name));
    hw_string_list_sync(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->profiles))),
                        names);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->profiles), self->profile);
    gtk_widget_set_sensitive(self->remove, names->len > 1);
}

static void refresh(HwMovementPage *self)
{
    if (self->busy || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->profile = CLAMP(self->profile, 0, hw_palette_n_profiles(palette_of(self)) - 1);
    const HwProfile *profile = hw_palette_profile(palette_of(self), self->profile);

    self->busy = TRUE;
    show_profile_names(self);
    hw_editable_sync_text(self->name, profile->name);
    hw_field_show_error(self->name, NULL);
    gtk_switch_set_active(GTK_SWITCH(self->diagonals), profile->diagonals);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->factor), profile->diagonal_factor);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->stacking),
                               hw_map_settings(hw_document_map(self->document))->stacking);
    for (HwKind kind = 0; kind < HW_N_KINDS; kind++) {
        if (hw_kind_has_costs(kind))
            show_costs(self, kind);
    }
    self->busy = FALSE;
}

static void map_changed_cb(HwMovementPage *self, const HwChange *change)
{
    if (change->flags & (HW_CHANGE_PALETTE | HW_CHANGE_SETTINGS))
        refresh(self);
}

static void profile_chosen_cb(HwMovementPage *self)
{
    if (self->busy)
        return;
    self->profile = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->profiles));
    refresh(self);
}

/* From the fields to the map */

static void store_profile(HwMovementPage *self, const HwProfile *profile, const char *title,
                          GError **error)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_map(self->document));
    if (self->busy || !hw_map_set_profile(draft, self->profile, profile, error))
        return;
    g_autofree char *key = g_strdup_printf("profile %d %s", self->profile, title);
    self->busy = TRUE;
    hw_document_commit_merging(self->document, draft, title, key);
    show_profile_names(self);
    self->busy = FALSE;
}

static void name_typed_cb(HwMovementPage *self)
{
    if (self->busy)
        return;
    g_autoptr(GError) error = NULL;
    HwProfile profile = *hw_palette_profile(palette_of(self), self->profile);
    profile.name = gtk_editable_get_text(GTK_EDITABLE(self->name));
    store_profile(self, &profile, _("Rename Movement Profile"), &error);
    hw_field_show_error(self->name, error);
}

static void diagonals_edited_cb(HwMovementPage *self)
{
    if (self->busy)
        return;
    HwProfile profile = *hw_palette_profile(palette_of(self), self->profile);
    profile.diagonals = gtk_switch_get_active(GTK_SWITCH(self->diagonals));
    profile.diagonal_factor = gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->factor));
    store_profile(self, &profile, _("Change Diagonal Moves"), NULL);
}

static void stacking_chosen_cb(HwMovementPage *self)
{
    if (self->busy)
        return;
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_map(self->document));
    HwSettings settings = *hw_map_settings(hw_document_map(self->document));
    settings.stacking = adw_combo_row_get_selected(ADW_COMBO_ROW(self->stacking));
    hw_map_set_settings(draft, &settings);
    hw_document_commit(self->document, draft, _("Change Stacked Costs"));
}

static void add_cb(HwMovementPage *self)
{
    int index = hw_palette_edit_add_profile(GTK_WIDGET(self), self->document);
    if (index < 0)
        return;
    self->profile = index;
    refresh(self);
    gtk_widget_grab_focus(self->name);
    gtk_editable_select_region(GTK_EDITABLE(self->name), 0, -1);
}

static void remove_cb(HwMovementPage *self)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_map(self->document));
    hw_map_remove_profile(draft, self->profile);
    hw_document_commit(self->document, draft, _("Remove Movement Profile"));
}

/* Building */

static AdwPreferencesGroup *add_group(HwMovementPage *self, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(self), group);
    return group;
}

static GtkWidget *profile_chooser_new(HwMovementPage *self)
{
    GtkWidget *add = hw_icon_button_new("list-add-symbolic", _("Add Movement Profile"));
    self->remove = hw_icon_button_new("list-remove-symbolic", _("Remove Movement Profile"));
    self->profiles = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
    hw_widget_set_accessible_name(self->profiles, _("Movement Profile"));
    g_signal_connect_swapped(self->profiles, "notify::selected", G_CALLBACK(profile_chosen_cb),
                             self);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_cb), self);
    g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(remove_cb), self);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), self->profiles);
    gtk_box_append(GTK_BOX(box), add);
    gtk_box_append(GTK_BOX(box), self->remove);
    return box;
}

static void add_profile_group(HwMovementPage *self)
{
    AdwPreferencesGroup *group = add_group(self, _("Movement Profile"));
    adw_preferences_group_set_header_suffix(group, profile_chooser_new(self));
    self->name = hw_group_add_entry(group, _("Name"));
    self->diagonals = hw_group_add_switch(group, _("Diagonal Moves"));
    self->factor = hw_decimal_spin_new(0, HW_MAX_COST);
    GtkWidget *factor_row = hw_row_new(_("Cost of a Diagonal"), self->factor);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(factor_row), _("Times the cost of the hex entered"));
    adw_preferences_group_add(group, factor_row);
    g_object_bind_property(self->diagonals, "active", factor_row, "sensitive",
                           G_BINDING_SYNC_CREATE);

    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(name_typed_cb), self);
    g_signal_connect_swapped(self->diagonals, "notify::active", G_CALLBACK(diagonals_edited_cb),
                             self);
    g_signal_connect_swapped(self->factor, "value-changed", G_CALLBACK(diagonals_edited_cb), self);
}

static void dispose(GObject *object)
{
    /* Fields signal changes as they are taken apart. */
    HW_MOVEMENT_PAGE(object)->busy = TRUE;
    G_OBJECT_CLASS(hw_movement_page_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    HwMovementPage *self = HW_MOVEMENT_PAGE(object);
    for (HwKind kind = 0; kind < HW_N_KINDS; kind++)
        g_ptr_array_unref(self->rows[kind]);
    g_object_unref(self->document);
    G_OBJECT_CLASS(hw_movement_page_parent_class)->finalize(object);
}

static void hw_movement_page_class_init(HwMovementPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void hw_movement_page_init(HwMovementPage *self)
{
    static const char *const stackings[] = {N_("The highest counts"), N_("They add up"), NULL};
    self->stacking =
        hw_group_add_choice(add_group(self, ""), _("Costs of Stacked Terrain"), stackings);
    g_signal_connect_swapped(self->stacking, "notify::selected", G_CALLBACK(stacking_chosen_cb),
                             self);
    add_profile_group(self);
    for (HwKind kind = 0; kind < HW_N_KINDS; kind++) {
        self->rows[kind] = g_ptr_array_new();
        if (hw_kind_has_costs(kind))
            self->groups[kind] = add_group(self, hw_kind_heading(kind));
    }
}

GtkWidget *hw_movement_page_new(HwDocument *document)
{
    HwMovementPage *self = g_object_new(HW_TYPE_MOVEMENT_PAGE, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(map_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
