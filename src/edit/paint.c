#include "edit/paint.h"

#include "base/error.h"
#include "edit/contents.h"
#include "edit/locks.h"
#include "model/stock.h"

#include <glib/gi18n.h>

HwLayer hw_paint_layer(HwPaint paint)
{
    return paint == HW_PAINT_OVERLAY  ? HW_LAYER_OVERLAYS
           : paint == HW_PAINT_REGION ? HW_LAYER_REGIONS
                                      : HW_LAYER_TERRAIN;
}

gboolean hw_map_find_terrain(HwMap *map, const char *name, HwTypeId *terrain, GError **error)
{
    HwType stock;
    *terrain = hw_map_find_type(map, HW_KIND_TERRAIN, name);
    if (*terrain || g_ascii_strcasecmp(name, "void") == 0)
        return TRUE;
    if (hw_stock_find(HW_KIND_TERRAIN, name, &stock))
        return (*terrain = hw_map_add_type(map, &stock, error)) != HW_NO_TYPE;

    g_autoptr(GString) names = g_string_new("void");
    for (HwTypeId id = HW_NO_TYPE;
         (id = hw_palette_next(hw_map_palette(map), HW_KIND_TERRAIN, id));)
        g_string_append_printf(names, ", %s", hw_map_type(map, id)->name);
    return hw_fail(error, HW_ERROR_INVALID, _("There is no terrain “%s”. The terrains are: %s"),
                   name, names->str);
}

static gboolean paint_overlay(HwMap *map, HgHex hex, const HwInk *ink, GError **error)
{
    HwStack overlays = hw_map_overlays(map, hex);
    int index = hw_stack_find(&overlays, ink->type);
    if (ink->remove && !ink->type) {
        overlays.count = 0;
    } else if (ink->remove) {
        if (index >= 0)
            hw_stack_remove(&overlays, index);
    } else if (index < 0 && overlays.count == HW_MAX_OVERLAYS) {
        return hw_fail(error, HW_ERROR_TOO_LARGE, _("%s has %d overlays, which is all a hex holds"),
                       hg_grid_id(hw_map_grid(map), hex).text, HW_MAX_OVERLAYS);
    } else {
        index = index < 0 ? overlays.count++ : index;
        overlays.types[index] = ink->type;
        overlays.secret[index] = ink->secret;
    }
    hw_map_set_overlays(map, hex, &overlays);
    return TRUE;
}

static gboolean paint_span(HwMap *map, HwSpan span, const HwInk *ink, GError **error)
{
    guint16 value = ink->remove ? 0 : ink->paint == HW_PAINT_SECRET ? TRUE : ink->type;
    if (ink->paint == HW_PAINT_TERRAIN) {
        hw_map_fill_span(map, HW_ROW_TERRAIN, span, value);
        return TRUE;
    }

    guint16 row[HG_MAX_SIZE];
    hw_map_read_row(map, HW_ROW_TERRAIN, span.start, span.count, row);
    if (ink->paint != HW_PAINT_OVERLAY) {
        for (int i = 0; i < span.count; i++)
            row[i] = row[i] == HW_VOID ? 0 : value;
        hw_map_write_row(map, ink->paint == HW_PAINT_REGION ? HW_ROW_REGION : HW_ROW_SECRET,
                         span.start, span.count, row);
        return TRUE;
    }

    for (int i = 0; i < span.count; i++) {
        HgHex hex = hg_grid_hex(hw_map_grid(map), (HgCell){span.start.x + i, span.start.y});
        if ((row[i] != HW_VOID || ink->remove) && !paint_overlay(map, hex, ink, error))
            return FALSE;
    }
    return TRUE;
}

gboolean hw_map_paint_area(HwMap *map, const HwArea *area, const HwInk *ink, HwJob *job,
                           GError **error)
{
    const HwLayers words = HW_LAYER_BIT(HW_LAYER_LABELS) | HW_LAYER_BIT(HW_LAYER_NOTES);
    const HwLayers terrain = HW_LAYER_BIT(HW_LAYER_TERRAIN);
    if (ink->paint == HW_PAINT_TERRAIN && (ink->remove || ink->type == HW_VOID) &&
        !hw_map_clear_area(map, area, (hw_map_editable_layers(map) & ~words) | terrain,
                           HW_SIDES_ENCLOSED, error))
        return FALSE;

    int reported_row = -1;
    for (HwSpan span = {0}; hw_area_next(area, &span); reported_row = span.start.y) {
        if (span.start.y != reported_row && !hw_job_step(job, hw_area_progress(area, span), error))
            return FALSE;
        if (!paint_span(map, span, ink, error))
            return FALSE;
    }
    return TRUE;
}

gboolean hw_map_paint_hex(HwMap *map, HgHex hex, const HwInk *ink, GError **error)
{
    g_autoptr(HwArea) area = hw_area_new_hex(hw_map_grid(map), hex);
    return hw_map_paint_area(map, area, ink, NULL, error);
}
