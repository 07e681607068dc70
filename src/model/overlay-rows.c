#include "model/overlay-rows.h"

#include "model/map-private.h"
#include "model/rect.h"

void hw_map_lay_overlay_run(HwMap *map, HgCell start, int count, const HwStack *overlays)
{
    HgRect cells = hg_grid_cells(map->grid);
    g_return_if_fail(hw_map_is_draft(map) && overlays->count <= HW_MAX_OVERLAYS);
    g_return_if_fail(hw_rect_contains(cells, start) && count <= cells.width - start.x);

    guint16 values[HG_MAX_SIZE];
    for (int level = 0; level < overlays->count; level++) {
        g_return_if_fail(hw_map_type_is(map, overlays->types[level], HW_KIND_TERRAIN));
        values[0] = overlays->types[level] | (overlays->secret[level] ? HW_STACK_SECRET_BIT : 0);
        for (int filled = 1; filled < count; filled *= 2)
            memcpy(values + filled, values, MIN(filled, count - filled) * sizeof *values);
        hw_plane_write(&map->planes[HW_PLANE_OVERLAYS + level], start, count, values);
    }
}

static void share_equal_chunks(HwPlane **plane, int top, int width)
{
    const HwChunk *before = NULL;
    for (int left = 0; left < width; left += HW_CHUNK_SIZE) {
        guint32 key = hw_chunk_key((HgCell){left, top});
        HwChunk *chunk = hw_trie_get(*plane, HW_CHUNK_DEPTH, key);
        if (chunk && before && memcmp(chunk->values, before->values, sizeof chunk->values) == 0) {
            *hw_trie_slot(plane, &hw_plane_kind, key) = hw_shared_ref(before);
            hw_trie_unref_leaf(chunk, &hw_plane_kind);
        } else if (chunk) {
            before = chunk;
        }
    }
}

void hw_map_pack_overlay_row(HwMap *map, int y)
{
    g_return_if_fail(hw_map_is_draft(map));
    for (int level = 0; level < HW_MAX_OVERLAYS && map->planes[HW_PLANE_OVERLAYS + level]; level++)
        share_equal_chunks(&map->planes[HW_PLANE_OVERLAYS + level], y,
                           hg_grid_cells(map->grid).width);
}

gboolean hw_overlay_rows_pack_together(int one, int other)
{
    return one / HW_CHUNK_SIZE == other / HW_CHUNK_SIZE;
}
