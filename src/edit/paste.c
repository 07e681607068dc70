/* Putting a clip down on a map. */
#include "edit/clip-private.h"

#include "edit/contents.h"
#include "edit/palette-import.h"
#include "edit/paths.h"

#include <math.h>

typedef struct {
    HwMap *map;
    const HwClip *clip;
    HgHex at;
    const HwArea *footprint;
    HwTypeId *types; /* the map's type for each of the source's, once it was needed */
    GError *error;
} Paste;

static HwTypeId adopt(Paste *paste, HwTypeId id)
{
    if (id && !paste->types[id] && !paste->error)
        paste->types[id] = hw_map_adopt_type(paste->map, paste->clip->source, id, &paste->error);
    return paste->types[id];
}

/* The values of the clip's block, row by row, in the map's types. NULL if all are zero. */
static guint16 *read_block(Paste *paste, HwRowKind kind)
{
    const HwArea *area = paste->clip->area;
    HgRect bounds = area->bounds;
    guint16 *block = NULL, row[HG_MAX_SIZE];
    for (HwSpan span = {0}; hw_area_next(area, &span);) {
        gsize start = (gsize)(span.start.y - bounds.y) * bounds.width + (span.start.x - bounds.x);
        hw_map_read_row(paste->clip->source, kind, span.start, span.count, row);
        for (int i = 0; i < span.count; i++) {
            if (!row[i])
                continue;
            if (!block)
                block = g_new0(guint16, (gsize)bounds.width * bounds.height);
            block[start + i] = kind == HW_ROW_SECRET ? row[i] : adopt(paste, row[i]);
        }
    }
    return block;
}

static void paste_plane(Paste *paste, HwRowKind kind, HwJob *job)
{
    g_autofree guint16 *block = read_block(paste, kind);
    HgRect from = paste->clip->area->bounds;
    HgCell sources[HG_MAX_SIZE];
    guint16 row[HG_MAX_SIZE];
    int reported_row = -1;

    for (HwSpan span = {0}; !paste->error && hw_area_next(paste->footprint, &span);) {
        if (span.start.y != reported_row)
            hw_job_step(job, (kind + hw_area_progress(paste->footprint, span)) / HW_N_ROW_KINDS,
                        &paste->error);
        reported_row = span.start.y;
        if (!block) {
            hw_map_fill_span(paste->map, kind, span, 0);
            continue;
        }
        hw_clip_trace_span(paste->clip, paste->footprint->grid, paste->at, span, sources);
        for (int i = 0; i < span.count; i++)
            row[i] = block[(gsize)(sources[i].y - from.y) * from.width + (sources[i].x - from.x)];
        hw_map_write_row(paste->map, kind, span.start, span.count, row);
    }
}

static HgHex place(const Paste *paste, HgHex hex)
{
    return hw_clip_place(paste->clip, hex, paste->at);
}

static gboolean adopt_stack(Paste *paste, HwStack *stack)
{
    for (int i = 0; i < stack->count; i++)
        stack->types[i] = adopt(paste, stack->types[i]);
    return !paste->error;
}

static void paste_overlays(HgHex hex, const HwStack *overlays, gpointer data)
{
    Paste *paste = data;
    HwStack adopted = *overlays;
    if (adopt_stack(paste, &adopted))
        hw_map_set_overlays(paste->map, place(paste, hex), &adopted);
}

static void paste_side(HgSide side, const HwStack *types, gpointer data)
{
    Paste *paste = data;
    HgHex near = place(paste, side.hex), far = place(paste, hg_side_across(side));
    HwStack adopted = *types;
    if ((hw_area_contains(paste->footprint, near) || hw_area_contains(paste->footprint, far)) &&
        adopt_stack(paste, &adopted) && hg_side_between(near, far, &side))
        hw_map_set_side(paste->map, side, &adopted);
}

static gboolean place_path_hex(HgHex *hex, gconstpointer data)
{
    const Paste *paste = data;
    *hex = place(paste, *hex);
    return hw_area_contains(paste->footprint, *hex);
}

static HgPoint step_length(const HgGrid *grid, HgHex step)
{
    HgPoint from = hg_grid_center(grid, (HgHex){0, 0}), to = hg_grid_center(grid, step);
    return (HgPoint){to.x - from.x, to.y - from.y};
}

/* Splits a vector into the source's two axial steps, and adds up what those become. */
static HgPoint place_vector(const Paste *paste, HgPoint vector)
{
    const HgGrid *source = paste->clip->area->grid, *grid = paste->footprint->grid;
    HgPoint q = step_length(source, (HgHex){1, 0}), r = step_length(source, (HgHex){0, 1});
    HgPoint new_q = step_length(grid, paste->clip->transform.q);
    HgPoint new_r = step_length(grid, paste->clip->transform.r);
    double determinant = q.x * r.y - q.y * r.x;
    double along_q = (vector.x * r.y - vector.y * r.x) / determinant;
    double along_r = (q.x * vector.y - q.y * vector.x) / determinant;
    return (HgPoint){along_q * new_q.x + along_r * new_r.x, along_q * new_q.y + along_r * new_r.y};
}

/* Level text stays level. Turned text follows what it names, and does not end up upside down. */
static HwLabelLook place_look(const Paste *paste, HwLabelLook look)
{
    const double degree = G_PI / 180;
    HgPoint offset = place_vector(paste, look.offset);
    /* Rounding noise must not turn a zero into -0 in the file. */
    look.offset =
        (HgPoint){fabs(offset.x) < 5e-5 ? 0 : offset.x, fabs(offset.y) < 5e-5 ? 0 : offset.y};
    if (look.angle == 0)
        return look;

    HgPoint baseline =
        place_vector(paste, (HgPoint){cos(look.angle * degree), sin(look.angle * degree)});
    if (fabs(look.angle) <= 90 && baseline.x < -1e-9)
        baseline = (HgPoint){-baseline.x, -baseline.y};
    look.angle =
        fabs(baseline.y) < 1e-9 && baseline.x > 0 ? 0 : atan2(baseline.y, baseline.x) / degree;
    return look;
}

static void paste_items(Paste *paste, HwItemKind kind)
{
    g_autoptr(GPtrArray) items = hw_map_items_in(paste->clip->source, kind, paste->clip->area);
    for (guint i = 0; i < items->len && !paste->error; i++) {
        HwItem item = *(const HwItem *)g_ptr_array_index(items, i);
        item.type = adopt(paste, item.type);
        item.hex = place(paste, item.hex);
        if (kind == HW_ITEM_LABEL)
            item.look = place_look(paste, item.look);
        if (paste->error)
            return;
        if (kind == HW_ITEM_PATH)
            hw_map_add_stretches(paste->map, &item, place_path_hex, paste, &paste->error);
        else if (hw_area_contains(paste->footprint, item.hex))
            hw_map_add_item(paste->map, &item, &paste->error);
    }
}

gboolean hw_map_paste(HwMap *map, const HwClip *clip, HgHex at, const HwArea *footprint, HwJob *job,
                      GError **error)
{
    const HwLayers overwritten = HW_LAYER_BIT(HW_LAYER_TERRAIN) | HW_LAYER_BIT(HW_LAYER_REGIONS);
    if (!hw_map_clear_area(map, footprint, HW_ALL_LAYERS & ~overwritten, HW_SIDES_ENCLOSED, error))
        return FALSE;

    g_autofree HwTypeId *types =
        g_new0(HwTypeId, hw_palette_id_limit(hw_map_palette(clip->source)));
    Paste paste = {map, clip, at, footprint, types};
    for (HwRowKind kind = 0; kind < HW_N_ROW_KINDS; kind++)
        paste_plane(&paste, kind, job);
    if (!paste.error) {
        hw_map_foreach_overlay_in(clip->source, clip->area, paste_overlays, &paste);
        hw_map_foreach_side_in(clip->source, clip->area, HW_SIDES_TOUCHING, paste_side, &paste);
    }
    for (HwItemKind kind = 0; kind < HW_N_ITEM_KINDS; kind++)
        paste_items(&paste, kind);

    if (paste.error)
        g_propagate_error(error, paste.error);
    return !paste.error;
}
