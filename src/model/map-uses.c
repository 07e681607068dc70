/* Where types are used: counting the uses, and replacing them. */
#include "model/map-private.h"

#include "model/map-rewrite.h"

static void count_value(HgCell cell, guint16 value, gpointer counts)
{
    ((guint *)counts)[value & ~HW_STACK_SECRET_BIT]++;
}

guint *hw_map_count_terrain(const HwMap *map)
{
    guint *counts = g_new0(guint, hw_palette_id_limit(map->palette));
    HgRect cells = hg_grid_cells(map->grid);
    HwTypeId row[HG_MAX_SIZE];
    for (int y = 0; y < cells.height; y++) {
        hw_map_read_row(map, HW_ROW_TERRAIN, (HgCell){0, y}, cells.width, row);
        for (int x = 0; x < cells.width; x++)
            counts[row[x]]++;
    }
    return counts;
}

guint *hw_map_count_uses(const HwMap *map)
{
    guint *counts = hw_map_count_terrain(map);
    HgRect with_margin = hg_grid_cells(map->grid);
    with_margin.width += 2;
    with_margin.height += 2;

    hw_plane_foreach(map->planes[HW_ROW_REGION], with_margin, count_value, counts);
    for (int plane = HW_PLANE_OVERLAYS; plane < HW_N_PLANES; plane++)
        hw_plane_foreach(map->planes[plane], with_margin, count_value, counts);

    for (HwItemKind kind = HW_ITEM_PATH; kind <= HW_ITEM_FEATURE; kind++) {
        g_autoptr(GPtrArray) items = hw_map_items(map, kind);
        for (guint i = 0; i < items->len; i++)
            counts[((const HwItem *)g_ptr_array_index(items, i))->type]++;
    }
    return counts;
}

static void rewrite_rows(HwMap *map, HwRowKind kind, const HwTypeId *table)
{
    HgRect cells = hg_grid_cells(map->grid);
    HwTypeId row[HG_MAX_SIZE];
    for (int y = 0; map->planes[kind] && y < cells.height; y++) {
        hw_map_read_row(map, kind, (HgCell){0, y}, cells.width, row);
        for (int x = 0; x < cells.width; x++)
            row[x] = table[row[x]];
        hw_map_write_row(map, kind, (HgCell){0, y}, cells.width, row);
    }
}

typedef struct {
    HwMap *map;
    const HwTypeId *table;
} Rewrite;

static HwStack rewrite_stack(const HwStack *stack, const HwTypeId *table)
{
    HwStack result = *stack;
    for (int i = result.count - 1; i >= 0; i--) {
        result.types[i] = table[result.types[i]];
        if (!result.types[i])
            hw_stack_remove(&result, i);
    }
    return result;
}

static void rewrite_overlays(HgHex hex, const HwStack *overlays, gpointer data)
{
    const Rewrite *rewrite = data;
    HwStack result = rewrite_stack(overlays, rewrite->table);
    hw_map_set_overlays(rewrite->map, hex, &result);
}

static void rewrite_side(HgSide side, const HwStack *types, gpointer data)
{
    const Rewrite *rewrite = data;
    HwStack result = rewrite_stack(types, rewrite->table);
    hw_map_set_side(rewrite->map, side, &result);
}

static void rewrite_items(HwMap *map, const HwMap *before, HwItemKind kind, const HwTypeId *table)
{
    g_autoptr(GPtrArray) items = hw_map_items(before, kind);
    for (guint i = 0; i < items->len; i++) {
        HwItem item = *(const HwItem *)g_ptr_array_index(items, i);
        if (table[item.type] == item.type)
            continue;
        item.type = table[item.type];
        if (item.type)
            hw_map_update_item(map, &item, NULL);
        else
            hw_map_remove_item(map, item.id);
    }
}

HwTypeId *hw_map_new_type_table(const HwMap *map)
{
    guint limit = hw_palette_id_limit(map->palette);
    HwTypeId *table = g_new0(HwTypeId, limit);
    for (guint id = 0; id < limit; id++)
        table[id] = id;
    return table;
}

void hw_map_rewrite_types(HwMap *map, const HwTypeId *bases, const HwTypeId *others)
{
    g_autoptr(HwMap) before = hw_map_draft(map);
    Rewrite rewrite = {map, others};

    rewrite_rows(map, HW_ROW_TERRAIN, bases);
    rewrite_rows(map, HW_ROW_REGION, others);
    hw_map_foreach_overlay(before, hg_grid_cells(map->grid), rewrite_overlays, &rewrite);
    hw_map_foreach_side(before, hg_grid_cells(map->grid), rewrite_side, &rewrite);
    rewrite_items(map, before, HW_ITEM_PATH, others);
    rewrite_items(map, before, HW_ITEM_FEATURE, others);
}

void hw_map_replace_type(HwMap *map, HwTypeId from, HwTypeId to)
{
    const HwType *type = hw_map_type(map, from);
    g_return_if_fail(type && (!to || hw_map_type_is(map, to, type->kind)));

    g_autofree HwTypeId *table = hw_map_new_type_table(map);
    table[from] = to;
    hw_map_rewrite_types(map, table, table);
}
