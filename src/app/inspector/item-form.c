#include "app/inspector/item-form.h"

#include "app/common/widgets.h"
#include "app/inspector/item-edit.h"
#include "model/stock.h"
#include "render/theme.h"

#include <glib/gi18n.h>

typedef enum {
    NUMBER_SIZE,
    NUMBER_ANGLE,
    NUMBER_SPACING,
    NUMBER_EAST,
    NUMBER_SOUTH,
    N_NUMBERS,
} Number;

static const struct {
    const char *title;
    gsize offset; /* in HwLabelLook */
    double lowest, highest, step;
} numbers[N_NUMBERS] = {
    [NUMBER_SIZE] = {N_("Size"), offsetof(HwLabelLook, size), 0.05, HW_MAX_LABEL_SIZE, 0.05},
    [NUMBER_ANGLE] = {N_("Turn"), offsetof(HwLabelLook, angle), -180, 180, 5},
    [NUMBER_SPACING] = {N_("Letter spacing"), offsetof(HwLabelLook, spacing), -0.5, 10, 0.05},
    [NUMBER_EAST] = {N_("Offset east"), offsetof(HwLabelLook, offset.x), -HW_MAX_OFFSET,
                     HW_MAX_OFFSET, 0.05},
    [NUMBER_SOUTH] = {N_("Offset south"), offsetof(HwLabelLook, offset.y), -HW_MAX_OFFSET,
                      HW_MAX_OFFSET, 0.05},
};

struct _HwItemForm {
    GtkBox parent;

    HwDocument *document;
    HwItemId shown;
    gboolean busy; /* filling the controls, or committing what they hold */
    GtkWidget *heading, *text_row, *text_title, *text, *look;
    GtkWidget *style, *font, *color, *spins[N_NUMBERS];
};

G_DEFINE_FINAL_TYPE(HwItemForm, hw_item_form, GTK_TYPE_BOX)

static double *number_in(HwLabelLook *look, Number number)
{
    return G_STRUCT_MEMBER_P(look, numbers[number].offset);
}

static const HwItem *shown_item(HwItemForm *self)
{
    return hw_map_item(hw_document_map(self->document), self->shown);
}

static void commit(HwItemForm *self, const HwItem *item, gconstpointer control)
{
    g_autofree char *key = g_strdup_printf("control %p", control);
    self->busy = TRUE;
    hw_commit_item(GTK_WIDGET(self), self->document, item, key);
    self->busy = FALSE;
}

/* Takes from the one control that changed, so that the others' rounding alters nothing. */
static void control_changed(HwItemForm *self, GtkWidget *control)
{
    if (self->busy || !shown_item(self))
        return;

    HwItem item = *shown_item(self);
    PangoFontFamily *family =
        control == self->font ? gtk_font_chooser_get_font_family(GTK_FONT_CHOOSER(control)) : NULL;
    if (family)
        item.look.font = pango_font_family_get_name(family);
    if (control == self->text)
        item.text = gtk_editable_get_text(GTK_EDITABLE(control));
    if (control == self->style)
        item.look.style = gtk_drop_down_get_selected(GTK_DROP_DOWN(control));
    if (control == self->color) {
        GdkRGBA color;
        gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(control), &color);
        item.look.color = hw_color_from_rgba(&color);
    }
    for (Number number = 0; number < N_NUMBERS; number++) {
        if (control == self->spins[number])
            *number_in(&item.look, number) = gtk_spin_button_get_value(GTK_SPIN_BUTTON(control));
    }
    commit(self, &item, control);
    if (control == self->style)
        hw_item_form_refresh(self);
}

static void style_changed_cb(HwItemForm *self)
{
    control_changed(self, self->style);
}

static void reset_cb(HwItemForm *self)
{
    if (!shown_item(self))
        return;
    HwItem item = *shown_item(self);
    item.look = (HwLabelLook){.style = item.look.style};
    hw_commit_item(GTK_WIDGET(self), self->document, &item, NULL);
}

static void show_look(HwItemForm *self, HwLabelLook look)
{
    /* What the label leaves to its style is shown as the theme has it. */
    const HwTextStyle *style =
        &hw_theme_get(hw_map_settings(hw_document_map(self->document))->theme)->labels[look.style];
    GdkRGBA color = hw_color_to_rgba(look.color ? look.color : style->color);
    look.size = look.size > 0 ? look.size : style->size;
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(style->font);
    g_auto(GStrv) fallbacks = g_strsplit(pango_font_description_get_family(font), ",", 2);
    pango_font_description_set_family(font, look.font[0] ? look.font : fallbacks[0]);

    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->style), look.style);
    gtk_font_chooser_set_font_desc(GTK_FONT_CHOOSER(self->font), font);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->color), &color);
    for (Number number = 0; number < N_NUMBERS; number++)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->spins[number]), *number_in(&look, number));
}

static GtkWidget *append_row(GtkWidget *box, const char *title, GtkWidget *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = hw_wrapped_label_new(title);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_size_request(control, 130, -1);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    hw_widget_set_accessible_name(control, title);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), control);
    gtk_box_append(GTK_BOX(box), row);
    return control;
}

/* Made when first needed, since a font button lists the fonts and would slow the start. */
static void add_look_controls(HwItemForm *self)
{
    static const char *const styles[] = {N_("Place"), N_("Region"), N_("Water"), NULL};
    self->style = append_row(self->look, _("Style"),
                             gtk_drop_down_new(G_LIST_MODEL(hw_translated_list_new(styles)), NULL));
    self->font = append_row(self->look, _("Font"),
                            g_object_new(GTK_TYPE_FONT_BUTTON, "level",
                                         GTK_FONT_CHOOSER_LEVEL_FAMILY, "modal", TRUE, NULL));
    self->color = append_row(self->look, _("Color"),
                             g_object_new(GTK_TYPE_COLOR_BUTTON, "modal", TRUE, NULL));
    g_signal_connect_swapped(self->style, "notify::selected", G_CALLBACK(style_changed_cb), self);
    g_signal_connect_swapped(self->font, "font-set", G_CALLBACK(control_changed), self);
    g_signal_connect_swapped(self->color, "color-set", G_CALLBACK(control_changed), self);

    for (Number number = 0; number < N_NUMBERS; number++) {
        GtkWidget *spin = gtk_spin_button_new_with_range(
            numbers[number].lowest, numbers[number].highest, numbers[number].step);
        g_object_set(spin, "width-chars", 5, "max-width-chars", 5, NULL);
        self->spins[number] = append_row(self->look, _(numbers[number].title), spin);
        g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(control_changed), self);
    }

    GtkWidget *reset = gtk_button_new_with_label(_("Reset to the Style"));
    g_signal_connect_swapped(reset, "clicked", G_CALLBACK(reset_cb), self);
    gtk_box_append(GTK_BOX(self->look), reset);
}

void hw_item_form_refresh(HwItemForm *self)
{
    if (self->busy)
        return;
    self->shown = hw_document_selected_item(self->document);
    const HwItem *item = shown_item(self);
    gtk_widget_set_visible(GTK_WIDGET(self), item && item->kind != HW_ITEM_NOTE);
    if (!item || item->kind == HW_ITEM_NOTE)
        return;

    gboolean is_label = item->kind == HW_ITEM_LABEL;
    const char *text_title = item->kind == HW_ITEM_FEATURE ? _("Number") : _("Name");
    self->busy = TRUE;
    gtk_label_set_text(
        GTK_LABEL(self->heading),
        is_label ? item->text
                 : hw_stock_title(hw_map_type(hw_document_map(self->document), item->type)->name));
    gtk_widget_set_visible(self->look, is_label);
    gtk_widget_set_visible(self->text_row, !is_label);
    gtk_label_set_text(GTK_LABEL(self->text_title), text_title);
    hw_widget_set_accessible_name(self->text, text_title);
    hw_editable_sync_text(self->text, is_label ? "" : item->text);
    if (is_label && !self->style)
        add_look_controls(self);
    if (is_label)
        show_look(self, item->look);
    self->busy = FALSE;
}

static void hw_item_form_init(HwItemForm *self)
{
    self->heading = hw_heading_new("");
    g_object_set(self->heading, "lines", 1, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode",
                 TRUE, NULL);
    gtk_box_append(GTK_BOX(self), self->heading);

    self->text = append_row(GTK_WIDGET(self), _("Name"),
                            g_object_new(GTK_TYPE_ENTRY, "max-width-chars", 16, NULL));
    self->text_row = gtk_widget_get_parent(self->text);
    self->text_title = gtk_widget_get_prev_sibling(self->text);
    g_signal_connect_swapped(self->text, "changed", G_CALLBACK(control_changed), self);

    self->look = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(self), self->look);
}

static void hw_item_form_dispose(GObject *object)
{
    HW_ITEM_FORM(object)->busy = TRUE;
    g_clear_object(&HW_ITEM_FORM(object)->document);
    G_OBJECT_CLASS(hw_item_form_parent_class)->dispose(object);
}

static void hw_item_form_class_init(HwItemFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = hw_item_form_dispose;
}

GtkWidget *hw_item_form_new(HwDocument *document)
{
    HwItemForm *self = g_object_new(HW_TYPE_ITEM_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, "visible", FALSE, NULL);
    self->document = g_object_ref(document);
    return GTK_WIDGET(self);
}
