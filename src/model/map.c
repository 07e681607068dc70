/* A map's life, settings and palette. */
#include "model/map-private.h"

#include "model/palette-private.h"
#include "model/settings-private.h"
#include "model/stock.h"

static HwMap *assemble(const HgGrid *grid, HwPalette *palette, HwSettings *settings)
{
    HwMap *map = g_new0(HwMap, 1);
    map->shared.references = 1;
    map->grid = hg_grid_ref(grid);
    map->palette = palette;
    map->settings = settings;
    return map;
}

HwMap *hw_map_new_bare(const HgGrid *grid)
{
    const HwSettings settings = {.theme = "atlas", .scale_distance = 10, .scale_unit = "km"};
    return assemble(grid, hw_palette_new(), hw_settings_store(&settings));
}

HwMap *hw_map_new(const HgGrid *grid)
{
    HwMap *map = hw_map_new_bare(grid);
    hw_map_set_profile(map, HW_STOCK_FLEET, &(HwProfile){"fleet", FALSE, 2}, NULL);
    for (guint i = 0; i < hw_stock_count(); i++) {
        HwType type = hw_stock_type(i);
        hw_map_add_type(map, &type, NULL);
    }

    HgRect cells = hg_grid_cells(grid);
    map->settings->default_terrain = hw_map_find_type(map, HW_KIND_TERRAIN, "plains");
    map->planes[HW_ROW_TERRAIN] =
        hw_plane_new_filled((HgCell){cells.width, cells.height}, map->settings->default_terrain);
    return map;
}

HwMap *hw_map_new_like(const HwMap *model, const HgGrid *grid)
{
    return assemble(grid, hw_palette_ref(model->palette), hw_settings_ref(model->settings));
}

HwMap *hw_map_draft(const HwMap *map)
{
    HwMap *draft = hw_map_new_like(map, map->grid);
    for (int i = 0; i < HW_N_PLANES; i++)
        draft->planes[i] = hw_shared_ref(map->planes[i]);
    for (HwItemKind kind = 0; kind < HW_N_ITEM_KINDS; kind++) {
        draft->items[kind] = hw_shared_ref(map->items[kind]);
        draft->buckets[kind] = hw_shared_ref(map->buckets[kind]);
        draft->item_counts[kind] = map->item_counts[kind];
    }
    draft->last_item_id = map->last_item_id;
    return draft;
}

HwMap *hw_map_ref(const HwMap *map)
{
    return hw_shared_ref(map);
}

void hw_map_unref(HwMap *map)
{
    if (!g_atomic_int_dec_and_test(&map->shared.references))
        return;
    for (int i = 0; i < HW_N_PLANES; i++)
        hw_trie_unref(map->planes[i], &hw_plane_kind);
    for (HwItemKind kind = 0; kind < HW_N_ITEM_KINDS; kind++) {
        hw_trie_unref(map->items[kind], &hw_items_kind);
        hw_trie_unref(map->buckets[kind], &hw_buckets_kind);
    }
    hg_grid_unref(map->grid);
    hw_palette_unref(map->palette);
    hw_settings_unref(map->settings);
    g_free(map);
}

const HgGrid *hw_map_grid(const HwMap *map)
{
    return map->grid;
}

void hw_map_set_numbering(HwMap *map, const HgGrid *grid)
{
    const HgLayout *old_layout = hg_grid_layout(map->grid), *layout = hg_grid_layout(grid);
    g_return_if_fail(hw_map_is_draft(map));
    g_return_if_fail(layout->rows == old_layout->rows && layout->columns == old_layout->columns &&
                     layout->orientation == old_layout->orientation &&
                     hg_grid_line_shifted(grid, 0) == hg_grid_line_shifted(map->grid, 0));

    HgGrid *old_grid = map->grid;
    map->grid = hg_grid_ref(grid);
    hg_grid_unref(old_grid);
}

const HwSettings *hw_map_settings(const HwMap *map)
{
    return map->settings;
}

void hw_map_set_settings(HwMap *map, const HwSettings *settings)
{
    g_return_if_fail(hw_map_is_draft(map));
    g_return_if_fail(!settings->default_terrain ||
                     hw_map_type_is(map, settings->default_terrain, HW_KIND_TERRAIN));

    HwSettings *stored = hw_settings_store(settings);
    if (hw_settings_equal(stored, map->settings)) {
        hw_settings_unref(stored);
        return;
    }
    hw_settings_unref(map->settings);
    map->settings = stored;
}

const HwPalette *hw_map_palette(const HwMap *map)
{
    return map->palette;
}

const HwType *hw_map_type(const HwMap *map, HwTypeId id)
{
    return hw_palette_type(map->palette, id);
}

HwTypeId hw_map_find_type(const HwMap *map, HwKind kind, const char *name)
{
    return hw_palette_find(map->palette, kind, name);
}

HwTypeId hw_map_add_type(HwMap *map, const HwType *type, GError **error)
{
    g_return_val_if_fail(hw_map_is_draft(map) && type->kind < HW_N_KINDS, HW_NO_TYPE);
    return hw_palette_put(hw_palette_own(&map->palette), HW_NO_TYPE, type, error);
}

HwTypeId hw_map_ensure_type(HwMap *map, HwKind kind, const char *name, GError **error)
{
    HwTypeId id = hw_map_find_type(map, kind, name);
    if (id)
        return id;

    HwType type;
    if (!hw_stock_find(kind, name, &type))
        type = hw_type_default(kind, name, hw_distinct_color(hw_palette_id_limit(map->palette)));
    return hw_map_add_type(map, &type, error);
}

gboolean hw_map_update_type(HwMap *map, HwTypeId id, const HwType *type, GError **error)
{
    g_return_val_if_fail(hw_map_is_draft(map) && hw_map_type_is(map, id, type->kind), FALSE);
    if (hw_type_equal(hw_map_type(map, id), type))
        return TRUE;
    return hw_palette_put(hw_palette_own(&map->palette), id, type, error) != HW_NO_TYPE;
}

void hw_map_remove_type(HwMap *map, HwTypeId id, HwTypeId replacement)
{
    g_return_if_fail(hw_map_is_draft(map) && hw_map_type(map, id) && replacement != id);
    hw_map_replace_type(map, id, replacement);
    hw_palette_remove(hw_palette_own(&map->palette), id);

    if (map->settings->default_terrain == id) {
        HwSettings settings = *map->settings;
        settings.default_terrain =
            replacement ? replacement : hw_palette_next(map->palette, HW_KIND_TERRAIN, HW_NO_TYPE);
        hw_map_set_settings(map, &settings);
    }
}

gboolean hw_map_set_profile(HwMap *map, int index, const HwProfile *profile, GError **error)
{
    g_return_val_if_fail(
        hw_map_is_draft(map) && index >= 0 && index <= hw_palette_n_profiles(map->palette), FALSE);
    return hw_palette_put_profile(hw_palette_own(&map->palette), index, profile, error);
}

void hw_map_remove_profile(HwMap *map, int index)
{
    int count = hw_palette_n_profiles(map->palette);
    g_return_if_fail(hw_map_is_draft(map) && index >= 0 && index < count && count > 1);
    hw_palette_remove_profile(hw_palette_own(&map->palette), index);
}
