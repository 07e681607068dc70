/* Lines and features from afar, as hairlines and dots that fade out as the hexes shrink. */
#include "render/passes.h"

#define SMALLEST_FOR_PATHS 3.0 /* pixels to a hex */
#define SMALLEST_FOR_SIDES 5.0

typedef struct {
    HwScene *scene;
    double opacity;
    HgBox board; /* round the cells that are drawn */
} Sketch;

/* In pixels from scene->whole. */
static HgPoint in_pixels(const HwScene *scene, HgPoint point)
{
    return hw_point_along(scene->fraction, point, scene->hex_size);
}

static inline void plot(const Sketch *sketch, HgPoint at, HwColor color)
{
    const double bias = 1 << 20; /* makes truncation round down */
    const HwPixels *pixels = &sketch->scene->pixels;
    int x = (int)(at.x + bias) + (int)(sketch->scene->whole.x - bias);
    int y = (int)(at.y + bias) + (int)(sketch->scene->whole.y - bias);
    if (x >= 0 && x < pixels->width && y >= 0 && y < pixels->height) {
        guint32 *pixel = pixels->data + y * pixels->stride + x;
        *pixel = hw_color_mix(*pixel, HW_RGB(color), sketch->opacity);
    }
}

static void plot_line(const Sketch *sketch, HgPoint from, HgPoint to, HwColor color)
{
    from = in_pixels(sketch->scene, from);
    HgPoint way = hw_point_along(in_pixels(sketch->scene, to), from, -1);
    int steps = (int)(MAX(fabs(way.x), fabs(way.y)) + 0.99);
    way = hw_point_scale(way, 1.0 / MAX(steps, 1));
    for (int i = 0; i < steps; i++)
        plot(sketch, hw_point_along(from, way, i), color);
}

static gboolean holds(HgBox box, HgPoint point)
{
    return hw_boxes_meet(box, (HgBox){point.x, point.y, point.x, point.y});
}

static void plot_side(HgSide side, const HwStack *types, gpointer data)
{
    const Sketch *sketch = data;
    HwScene *scene = sketch->scene;
    HgPoint center = hg_grid_center(scene->grid, side.hex), ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = hw_point_along(
            center, hg_corner_offset(scene->medium.orientation, ((int)side.direction + 5 + i) % 6),
            1);
    if (holds(sketch->board, ends[0]) && holds(sketch->board, ends[1]))
        plot_line(sketch, ends[0], ends[1], hw_scene_look(scene, types->types[0])->color);
}

static void plot_path(const Sketch *sketch, const HwItem *path)
{
    HwScene *scene = sketch->scene;
    HwColor color = hw_scene_look(scene, path->type)->color;

    HgBox near = hw_box_intersect(hw_box_grow(scene->visible, 1), sketch->board);
    HgPoint last = hg_grid_center(scene->grid, path->hexes[0]);
    for (guint i = 1; i < path->n_hexes; i++) {
        HgPoint next = hg_grid_center(scene->grid, path->hexes[i]);
        if (holds(near, next) && holds(sketch->board, last))
            plot_line(sketch, last, next, color);
        last = next;
    }
}

static void plot_feature(const Sketch *sketch, const HwItem *feature)
{
    HwScene *scene = sketch->scene;
    int size = (int)(0.42 * scene->hex_size);
    HgPoint center = in_pixels(scene, hg_grid_center(scene->grid, feature->hex));
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++)
            plot(sketch,
                 (HgPoint){center.x + x - (size - 1) / 2.0, center.y + y - (size - 1) / 2.0},
                 hw_scene_look(scene, feature->type)->color);
    }
}

static Sketch start_sketch(HwScene *scene, double opacity)
{
    return (Sketch){scene, opacity,
                    hw_box_grow(hg_grid_box(scene->grid, scene->options.cells), 0.01)};
}

static void plot_items(HwScene *scene, HwItemKind kind, HgRect cells, double opacity)
{
    Sketch sketch = start_sketch(scene, opacity);
    g_autoptr(GPtrArray) items = hw_map_items_near(scene->map, kind, cells);
    for (guint i = 0; i < items->len; i++) {
        const HwItem *item = g_ptr_array_index(items, i);
        if (kind == HW_ITEM_PATH && item->id != scene->options.hidden_item)
            plot_path(&sketch, item);
        else if (kind == HW_ITEM_FEATURE && hw_scene_shows_item(scene, item))
            plot_feature(&sketch, item);
    }
}

void hw_draw_far_details(HwScene *scene)
{
    HgRect cells = hw_scene_visible_cells(scene);
    double size = scene->hex_size;
    Sketch sides = start_sketch(scene, MIN(size / 12, 1));
    if (size >= SMALLEST_FOR_SIDES && hw_scene_shows(scene, HW_LAYER_SIDES))
        hw_map_foreach_side(scene->map, cells, plot_side, &sides);
    if (size >= SMALLEST_FOR_PATHS && hw_scene_shows(scene, HW_LAYER_PATHS))
        plot_items(scene, HW_ITEM_PATH, cells, MIN(0.25 + size / 16, 1));
    if (size >= SMALLEST_FOR_SIDES && hw_scene_shows(scene, HW_LAYER_FEATURES))
        plot_items(scene, HW_ITEM_FEATURE, cells, 0.85);
}
