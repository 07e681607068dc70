#include "app/palette/type-form.h"

#include "app/common/choose.h"
#include "app/common/widgets.h"
#include "app/palette/cost-row.h"
#include "app/palette/fields.h"
#include "app/palette/palette-edit.h"
#include "model/stock.h"

#include <glib/gi18n.h>

#define KIND(name) (1U << HW_KIND_##name)

static const struct {
    HwTypeFlags flag;
    guint kinds;
    const char *title, *subtitle;
} flags[] = {
    {HW_TYPE_WATER, KIND(TERRAIN), N_("Water"), N_("A coast is drawn where it meets land")},
    {HW_TYPE_BLOCKS_SIGHT, KIND(TERRAIN) | KIND(SIDE), N_("Blocks Sight"), NULL},
    {HW_TYPE_CROSSING, KIND(SIDE), N_("Crossing"),
     N_("Its cost replaces that of the river or wall")},
    {HW_TYPE_COLORS_HEX, KIND(REGION), N_("Colors the Hex"), N_("Terrain is a symbol over it")},
    {HW_TYPE_SECRET, ~0U, N_("Secret"), N_("Left out of the players' map")},
};

struct _HwTypeForm {
    AdwBin parent;

    HwDocument *document;
    HwTypeId id;
    gboolean busy;      /* fields and map are being brought into line, one way or the other */
    GPtrArray *symbols; /* the names behind the symbol row's choices */

    GtkWidget *page, *name, *color, *symbol, *picture_row, *remove_picture, *costs;
    GtkWidget *switches[G_N_ELEMENTS(flags)];
    GtkWidget *cost_rows[HW_MAX_PROFILES]; /* made when first needed */
};

G_DEFINE_FINAL_TYPE(HwTypeForm, hw_type_form, ADW_TYPE_BIN)

static const HwType *stored_type(HwTypeForm *self)
{
    return hw_map_type(hw_document_map(self->document), self->id);
}

static GtkWidget *row_of(GtkWidget *control)
{
    return gtk_widget_get_ancestor(control, ADW_TYPE_ACTION_ROW);
}

/* From the map to the fields */

static void show_symbols(HwTypeForm *self, const HwType *type)
{
    gboolean is_line = type->kind == HW_KIND_SIDE || type->kind == HW_KIND_PATH;
    g_ptr_array_set_size(self->symbols, 0);
    g_ptr_array_add(self->symbols, g_strdup(""));
    for (guint i = 0; i < hw_stock_count(); i++) {
        if (hw_stock_type(i).kind == type->kind)
            g_ptr_array_add(self->symbols, g_strdup(hw_stock_type(i).name));
    }
    guint selected;
    if (!g_ptr_array_find_with_equal_func(self->symbols, type->symbol, g_str_equal, &selected)) {
        selected = self->symbols->len;
        g_ptr_array_add(self->symbols, g_strdup(type->symbol));
    }

    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    g_ptr_array_add(titles, is_line ? _("Plain line") : _("None"));
    for (guint i = 1; i < self->symbols->len; i++)
        g_ptr_array_add(titles, (char *)hw_stock_title(self->symbols->pdata[i]));
    hw_string_list_sync(GTK_STRING_LIST(adw_combo_row_get_model(ADW_COMBO_ROW(self->symbol))),
                        titles);
    adw_combo_row_set_selected(ADW_COMBO_ROW(self->symbol), selected);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->symbol),
                                  is_line ? _("Line Style") : _("Symbol"));
    gtk_widget_set_visible(self->symbol, type->kind != HW_KIND_REGION);
    gtk_widget_set_sensitive(self->symbol, !type->picture || is_line);
    gtk_widget_set_visible(self->picture_row,
                           type->kind == HW_KIND_TERRAIN || type->kind == HW_KIND_FEATURE);
    gtk_widget_set_visible(self->remove_picture, type->picture != NULL);
}

static void show_costs(HwTypeForm *self, const HwType *type)
{
    int count = hw_palette_n_profiles(hw_map_palette(hw_document_map(self->document)));
    gtk_widget_set_visible(self->costs, hw_kind_has_costs(type->kind));
    for (int profile = 0; profile < count; profile++) {
        if (!self->cost_rows[profile]) {
            self->cost_rows[profile] = hw_cost_row_new(self->document, HW_COST_TITLED_BY_PROFILE);
            adw_preferences_group_add(ADW_PREFERENCES_GROUP(self->costs), self->cost_rows[profile]);
        }
        hw_cost_row_set(HW_COST_ROW(self->cost_rows[profile]), self->id, profile);
    }
}

static void refresh(HwTypeForm *self)
{
    const HwType *type = stored_type(self);
    gtk_widget_set_visible(self->page, type != NULL);
    if (!type || self->busy)
        return;

    GdkRGBA color = hw_color_to_rgba(type->color);
    self->busy = TRUE;
    hw_editable_sync_text(self->name, type->name);
    hw_field_show_error(self->name, NULL);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->color), &color);
    show_symbols(self, type);
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        gtk_widget_set_visible(row_of(self->switches[i]), flags[i].kinds >> type->kind & 1);
        gtk_switch_set_active(GTK_SWITCH(self->switches[i]), (type->flags & flags[i].flag) != 0);
    }
    show_costs(self, type);
    self->busy = FALSE;
}

static void map_changed_cb(HwTypeForm *self, const HwChange *change)
{
    if (change->flags & HW_CHANGE_PALETTE)
        refresh(self);
}

void hw_type_form_set_type(HwTypeForm *self, HwTypeId id)
{
    self->id = id;
    refresh(self);
}

void hw_type_form_focus_name(HwTypeForm *self)
{
    gtk_widget_grab_focus(self->name);
    gtk_editable_select_region(GTK_EDITABLE(self->name), 0, -1);
}

/* From the fields to the map */

static gboolean begin_edit(HwTypeForm *self, HwType *type)
{
    if (self->busy || !stored_type(self))
        return FALSE;
    *type = *stored_type(self);
    return TRUE;
}

static void finish_edit(HwTypeForm *self, const HwType *type, const char *title, GError **error)
{
    self->busy = TRUE;
    hw_palette_edit_update(self->document, self->id, type, title, title, error);
    self->busy = FALSE;
}

static void name_typed_cb(HwTypeForm *self)
{
    g_autoptr(GError) error = NULL;
    HwType type;
    if (!begin_edit(self, &type))
        return;
    type.name = gtk_editable_get_text(GTK_EDITABLE(self->name));
    finish_edit(self, &type, _("Rename Type"), &error);
    hw_field_show_error(self->name, error);
}

static void color_chosen_cb(HwTypeForm *self)
{
    GdkRGBA color;
    HwType type;
    if (!begin_edit(self, &type))
        return;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->color), &color);
    type.color = hw_color_from_rgba(&color);
    finish_edit(self, &type, _("Recolor Type"), NULL);
}

static void symbol_chosen_cb(HwTypeForm *self)
{
    guint selected = adw_combo_row_get_selected(ADW_COMBO_ROW(self->symbol));
    HwType type;
    if (!begin_edit(self, &type) || selected >= self->symbols->len)
        return;
    type.symbol = self->symbols->pdata[selected];
    finish_edit(self, &type, _("Change Symbol"), NULL);
}

static void flag_switched_cb(HwTypeForm *self)
{
    HwType type;
    if (!begin_edit(self, &type))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        type.flags &= ~flags[i].flag;
        type.flags |= gtk_switch_get_active(GTK_SWITCH(self->switches[i])) ? flags[i].flag : 0;
    }
    finish_edit(self, &type, _("Change Type"), NULL);
}

static void remove_picture_cb(HwTypeForm *self)
{
    HwType type;
    if (!begin_edit(self, &type))
        return;
    type.picture = NULL;
    finish_edit(self, &type, _("Remove Picture"), NULL);
    refresh(self);
}

static void picture_chosen_cb(GtkWidget *widget, GFile *file)
{
    HwTypeForm *self = HW_TYPE_FORM(widget);
    if (gtk_widget_get_visible(self->picture_row))
        hw_palette_edit_load_picture(widget, self->document, self->id, file);
}

static void choose_picture_cb(GtkWidget *self)
{
    static const char *const extensions[] = {"svg", "png", NULL};
    hw_choose_file_to_open(self, _("Choose a Picture"),
                           hw_file_filter_new(_("SVG and PNG pictures"), extensions),
                           picture_chosen_cb);
}

/* Building */

static AdwPreferencesGroup *add_group(HwTypeForm *self, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(self->page), group);
    return group;
}

static void add_look(HwTypeForm *self)
{
    AdwPreferencesGroup *group = add_group(self, "");
    self->name = hw_group_add_entry(group, _("Name"));
    self->color = g_object_new(GTK_TYPE_COLOR_BUTTON, "title", _("Color"), "modal", TRUE, NULL);
    adw_preferences_group_add(group, hw_row_new(_("Color"), self->color));
    self->symbol = hw_group_add_choice(group, _("Symbol"), (const char *const[]){NULL});

    GtkWidget *choose = gtk_button_new_with_label(_("Choose…"));
    self->picture_row = hw_row_new(_("Own Picture"), choose);
    self->remove_picture = hw_icon_button_new("edit-clear-symbolic", _("Remove Picture"));
    gtk_widget_set_valign(self->remove_picture, GTK_ALIGN_CENTER);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->picture_row),
                                _("SVG or PNG, kept inside the map"));
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->picture_row), self->remove_picture);
    adw_preferences_group_add(group, self->picture_row);

    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(name_typed_cb), self);
    g_signal_connect_swapped(self->color, "color-set", G_CALLBACK(color_chosen_cb), self);
    g_signal_connect_swapped(self->symbol, "notify::selected", G_CALLBACK(symbol_chosen_cb), self);
    g_signal_connect_swapped(choose, "clicked", G_CALLBACK(choose_picture_cb), self);
    g_signal_connect_swapped(self->remove_picture, "clicked", G_CALLBACK(remove_picture_cb), self);
}

static void add_flags(HwTypeForm *self)
{
    AdwPreferencesGroup *group = add_group(self, "");
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        self->switches[i] = hw_group_add_switch(group, _(flags[i].title));
        if (flags[i].subtitle)
            adw_action_row_set_subtitle(ADW_ACTION_ROW(row_of(self->switches[i])),
                                        _(flags[i].subtitle));
        g_signal_connect_swapped(self->switches[i], "notify::active", G_CALLBACK(flag_switched_cb),
                                 self);
    }
}

static void dispose(GObject *object)
{
    /* Fields signal changes as they are taken apart. */
    HW_TYPE_FORM(object)->busy = TRUE;
    G_OBJECT_CLASS(hw_type_form_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    HwTypeForm *self = HW_TYPE_FORM(object);
    g_ptr_array_unref(self->symbols);
    g_object_unref(self->document);
    G_OBJECT_CLASS(hw_type_form_parent_class)->finalize(object);
}

static void hw_type_form_class_init(HwTypeFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void hw_type_form_init(HwTypeForm *self)
{
    self->symbols = g_ptr_array_new_with_free_func(g_free);
    self->page = adw_preferences_page_new();
    add_look(self);
    self->costs = GTK_WIDGET(add_group(self, _("Movement")));
    add_flags(self);
    adw_bin_set_child(ADW_BIN(self), self->page);
    hw_accept_dropped_files(GTK_WIDGET(self), picture_chosen_cb);
}

HwTypeForm *hw_type_form_new(HwDocument *document)
{
    HwTypeForm *self = g_object_new(HW_TYPE_TYPE_FORM, "hexpand", TRUE, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(map_changed_cb), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
    return self;
}
