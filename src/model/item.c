#include "model/item-private.h"

#include "model/rect.h"

#include <math.h>

gboolean hw_item_is_at(const HwItem *item, HgHex hex)
{
    for (guint i = 0; i < item->n_hexes; i++) {
        if (hg_hex_equal(item->hexes[i], hex))
            return TRUE;
    }
    return hg_hex_equal(item->hex, hex);
}

static gboolean looks_equal(const HwLabelLook *a, const HwLabelLook *b)
{
    return a->style == b->style && g_str_equal(a->font, b->font) && a->size == b->size &&
           a->color == b->color && a->angle == b->angle && a->spacing == b->spacing &&
           a->offset.x == b->offset.x && a->offset.y == b->offset.y;
}

gboolean hw_item_equal(const HwItem *a, const HwItem *b)
{
    if (a->kind != b->kind || !hg_hex_equal(a->hex, b->hex) || a->secret != b->secret ||
        a->type != b->type || !g_str_equal(a->text, b->text) || !looks_equal(&a->look, &b->look) ||
        a->n_properties != b->n_properties || a->n_hexes != b->n_hexes)
        return FALSE;
    for (guint i = 0; i < a->n_properties; i++) {
        if (!g_str_equal(a->properties[i].key, b->properties[i].key) ||
            !g_str_equal(a->properties[i].value, b->properties[i].value))
            return FALSE;
    }
    return a->n_hexes == 0 || memcmp(a->hexes, b->hexes, a->n_hexes * sizeof(HgHex)) == 0;
}

const char *const *hw_label_style_names(void)
{
    static const char *const names[] = {"place", "region", "water", NULL};
    return names;
}

/* Keeps a number within its range, to a precision that reads well in the file. */
static double tidy(double value, double lowest, double highest)
{
    return isfinite(value) ? round(CLAMP(value, lowest, highest) * 1e4) / 1e4 : 0;
}

static HwLabelLook store_look(const HwLabelLook *look)
{
    double angle = tidy(remainder(look->angle, 360), -180, 180);
    return (HwLabelLook){
        .style = MIN(look->style, HW_N_LABEL_STYLES - 1),
        .font = hw_text_clean_name(look->font),
        .size = tidy(look->size, 0, HW_MAX_LABEL_SIZE),
        .color = look->color,
        .angle = angle == -180 ? 180 : angle,
        .spacing = tidy(look->spacing, -0.5, 10),
        .offset = {tidy(look->offset.x, -HW_MAX_OFFSET, HW_MAX_OFFSET),
                   tidy(look->offset.y, -HW_MAX_OFFSET, HW_MAX_OFFSET)},
    };
}

static HwProperty *store_properties(const HwProperty *properties, guint count)
{
    HwProperty *stored = g_new(HwProperty, count);
    for (guint i = 0; i < count; i++)
        stored[i] = (HwProperty){hw_text_clean_name(properties[i].key),
                                 hw_text_clean(properties[i].value, HW_MAX_TEXT_BYTES)};
    return stored;
}

double hw_label_largest_size(const HwLabelLook *look)
{
    return look->size > 0 ? look->size : look->style == HW_LABEL_PLACE ? 0.5 : 1;
}

/* How many cells a label may reach from its hex. The model knows no fonts, so this errs large. */
static int label_reach(const HwItem *label)
{
    const double widest_letter = 1.3, tallest_line = 2;
    int lines = 1, letters = 0, longest = 0;
    for (const char *each = label->text; *each; each = g_utf8_next_char(each)) {
        lines += *each == '\n';
        letters = *each == '\n' ? 0 : letters + (*each == '\t' ? 8 : 1);
        longest = MAX(longest, letters);
    }
    double em = hw_label_largest_size(&label->look);
    double radius =
        em * hypot(longest * (widest_letter + MAX(label->look.spacing, 0)), lines * tallest_line) /
        2;
    return (int)fmin(
        ceil((radius + hypot(label->look.offset.x, label->look.offset.y)) / HG_LINE_SPACING) + 1,
        HG_MAX_SIZE);
}

static HgRect find_bounds(const HwItem *item, const HgGrid *grid)
{
    HgRect bounds = hw_rect_of_cell(hg_grid_cell(grid, item->hex));
    for (guint i = 0; i < item->n_hexes; i++)
        bounds = hw_rect_union(bounds, hw_rect_of_cell(hg_grid_cell(grid, item->hexes[i])));
    return hw_rect_intersect(
        hw_rect_grow(bounds, item->kind == HW_ITEM_LABEL ? label_reach(item) : 1),
        hg_grid_cells(grid));
}

HwStoredItem *hw_stored_item_new(const HwItem *item, HwItemId id, const HgGrid *grid)
{
    static const HwLabelLook no_look;
    HwStoredItem *stored = g_new0(HwStoredItem, 1);
    HwItem *copy = &stored->item;

    *copy =
        (HwItem){.kind = item->kind, .id = id, .hex = item->hex, .secret = item->secret != FALSE};
    copy->look = store_look(item->kind == HW_ITEM_LABEL ? &item->look : &no_look);
    if (item->kind == HW_ITEM_LABEL) {
        copy->text = hw_text_clean(item->text, HW_MAX_NAME_BYTES);
    } else if (item->kind == HW_ITEM_NOTE) {
        copy->text = hw_text_clean(item->text, HW_MAX_TEXT_BYTES);
        copy->n_properties = item->n_properties;
        copy->properties = store_properties(item->properties, item->n_properties);
    } else {
        copy->text = hw_text_clean_name(item->text);
        copy->type = item->type;
    }
    if (item->kind == HW_ITEM_PATH) {
        copy->hex = item->hexes[0];
        copy->n_hexes = item->n_hexes;
        copy->hexes = g_memdup2(item->hexes, item->n_hexes * sizeof(HgHex));
    }

    stored->shared.references = 1;
    stored->cell = hg_grid_cell(grid, copy->hex);
    stored->bounds = find_bounds(copy, grid);
    return stored;
}

void hw_stored_item_free(gpointer stored)
{
    HwItem *item = &((HwStoredItem *)stored)->item;
    for (guint i = 0; i < item->n_properties; i++) {
        g_free((char *)item->properties[i].key);
        g_free((char *)item->properties[i].value);
    }
    g_free((HwProperty *)item->properties);
    g_free((HgHex *)item->hexes);
    g_free((char *)item->text);
    g_free((char *)item->look.font);
    g_free(stored);
}

gsize hw_stored_item_bytes(const HwStoredItem *stored)
{
    const HwItem *item = &stored->item;
    gsize bytes = sizeof *stored + strlen(item->text) + item->n_hexes * sizeof(HgHex);
    for (guint i = 0; i < item->n_properties; i++)
        bytes += sizeof(HwProperty) + strlen(item->properties[i].key) +
                 strlen(item->properties[i].value);
    return bytes;
}
