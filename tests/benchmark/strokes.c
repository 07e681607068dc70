/* Brush strokes, each a line of hexes somewhere on the map. */
#include "probe.h"

enum {
    STROKE_HEXES = 20,
    STROKES = 1000,
    DRAWN_STROKES = 40,
};

typedef struct {
    HwPointer points[STROKE_HEXES];
} Stroke;

/* Takes a terrain that the map does not use, and another each time, so that each stroke counts. */
static Stroke prepare_stroke(const ProbeView *view, GRand *random, int index)
{
    static const char *const inks[] = {"farmland", "conifers", "jungle", "scrub", "steppe"};
    const HwMap *map = hw_document_map(view->document);
    HwToolSettings settings = *hw_toolbox_settings(view->toolbox);
    settings.tool = HW_TOOL_BRUSH;
    settings.types[HW_KIND_TERRAIN] =
        hw_map_find_type(map, HW_KIND_TERRAIN, inks[index % G_N_ELEMENTS(inks)]);
    hw_toolbox_set_settings(view->toolbox, &settings);

    const HgGrid *grid = hw_map_grid(map);
    int limit = hg_grid_cells(grid).width - STROKE_HEXES;
    int x = g_rand_int_range(random, STROKE_HEXES, limit),
        y = g_rand_int_range(random, STROKE_HEXES, limit);
    HgHex hex = hg_grid_hex(grid, (HgCell){x, y});
    Stroke stroke = {0};
    for (int i = 0; i < STROKE_HEXES; i++, hex = hg_hex_step(hex, index % HG_NEIGHBORS))
        stroke.points[i].point = hg_grid_center(grid, hex);
    return stroke;
}

static void drag_to(const ProbeView *view, const Stroke *stroke, int step)
{
    (step == 0 ? hw_toolbox_press : hw_toolbox_move)(view->toolbox, &stroke->points[step]);
}

static void release(const ProbeView *view, const Stroke *stroke)
{
    hw_toolbox_release(view->toolbox, &stroke->points[STROKE_HEXES - 1]);
}

void probe_painting(const HwMap *map)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    ProbeView view = probe_view_open(map);
    double frames[DRAWN_STROKES];

    hw_canvas_zoom_to(view.canvas, HW_NATURAL_HEX_SIZE, NULL);
    for (int i = 0; i < DRAWN_STROKES; i++) {
        Stroke stroke = prepare_stroke(&view, random, i);
        hw_canvas_center_on(view.canvas, stroke.points[STROKE_HEXES / 2].point);
        probe_view_draw(&view);

        double start = probe_cpu_seconds();
        for (int step = 0; step < STROKE_HEXES; step++) {
            drag_to(&view, &stroke, step);
            probe_view_draw(&view);
        }
        frames[i] = (probe_cpu_seconds() - start) / STROKE_HEXES;
        release(&view, &stroke);
    }
    probe_report("paint", probe_median(frames, DRAWN_STROKES));
    probe_view_close(&view);
}

void probe_strokes(const HwMap *map)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    ProbeView view = probe_view_open(map);
    double commits[STROKES], undos[STROKES], heap = probe_heap_bytes();

    for (int i = 0; i < STROKES; i++) {
        Stroke stroke = prepare_stroke(&view, random, i);
        for (int step = 0; step < STROKE_HEXES; step++)
            drag_to(&view, &stroke, step);
        double start = probe_cpu_seconds();
        release(&view, &stroke);
        commits[i] = probe_cpu_seconds() - start;
    }
    probe_report("history", probe_heap_bytes() - heap);

    for (int i = 0; i < STROKES; i++) {
        g_assert(hw_document_undo_title(view.document));
        double start = probe_cpu_seconds();
        hw_document_undo(view.document);
        undos[i] = probe_cpu_seconds() - start;
    }
    g_assert(hw_document_map(view.document) == map);
    probe_report("commit", probe_median(commits, STROKES));
    probe_report("undo", probe_median(undos, STROKES));
    probe_view_close(&view);
}
