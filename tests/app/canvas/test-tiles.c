/* However the tiles came to be, they show what the renderer draws in one go. */
#include "app/canvas/tiles.h"
#include "app/common/pictures.h"
#include "model/rect.h"
#include "support/support.h"

enum {
    WIDTH = 300,
    HEIGHT = 270,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static cairo_surface_t *blank_image(const HwFrame *frame)
{
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, frame->width * frame->scale,
                                      frame->height * frame->scale);
}

static cairo_surface_t *draw_by_tiles(HwTiles *tiles, const HwFrame *frame)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    hw_tiles_snapshot(tiles, snapshot, frame);
    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);

    cairo_surface_t *image = blank_image(frame);
    cairo_surface_set_device_scale(image, frame->scale, frame->scale);
    cairo_t *cr = cairo_create(image);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    gsk_render_node_unref(node);
    cairo_surface_flush(image);
    return image;
}

static void assert_tiles_show(HwTiles *tiles, const HwFrame *frame)
{
    int scale = frame->scale;
    cairo_rectangle_int_t area = {0, 0, frame->width * scale, frame->height * scale};
    HwView view = {frame->view.hex_size * scale,
                   {frame->view.origin.x * scale, frame->view.origin.y * scale}};
    g_autoptr(cairo_surface_t) tiled = draw_by_tiles(tiles, frame);
    g_autoptr(cairo_surface_t) whole = blank_image(frame);
    hw_render_raster(hw_app_renderer(), whole, area, frame->map, view, &frame->options);

    const guint8 *found = cairo_image_surface_get_data(tiled);
    const guint8 *expected = cairo_image_surface_get_data(whole);
    int worst = 0;
    for (int i = 0; i < 4 * area.width * area.height; i++)
        worst = MAX(worst, ABS(found[i] - expected[i]));
    g_assert_cmpint(worst, <=, 1);
}

static void pan_paint_and_zoom(HwTileForm form, int scale)
{
    HgLayout layout = test_layout(0);
    g_autoptr(HwMap) map = test_random_map(&layout, 3);
    HwTiles *tiles = hw_tiles_new();
    HwFrame frame = {map,
                     .options = hw_render_options_default(map),
                     .view = {40, {-37, 21}},
                     .scale = scale,
                     .width = WIDTH,
                     .height = HEIGHT,
                     .form = form};
    frame.options.furniture = frame.options.paper = FALSE;
    assert_tiles_show(tiles, &frame);

    frame.view.origin = (HgPoint){-150, -90};
    assert_tiles_show(tiles, &frame);

    HgCell cell = {6, 6};
    HgHex hex = hg_grid_hex(hw_map_grid(map), cell);
    g_autoptr(HwMap) painted = hw_map_draft(map);
    hw_map_set_terrain(painted, hex, hw_map_ensure_type(painted, HW_KIND_TERRAIN, "new", NULL));
    frame.map = painted;
    hw_tiles_forget(tiles, hg_grid_box(hw_map_grid(map), hw_rect_grow(hw_rect_of_cell(cell), 2)));
    assert_tiles_show(tiles, &frame);

    frame.view = (HwView){23.5, {11, 60}};
    assert_tiles_show(tiles, &frame);
    hw_tiles_free(tiles);
}

static void test_tiles_show_the_map(void)
{
    for (int scale = 1; scale <= 2; scale++) {
        pan_paint_and_zoom(HW_TILE_TEXTURE, scale);
        pan_paint_and_zoom(HW_TILE_CAIRO, scale);
    }
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    g_test_add_func("/canvas/tiles-show-the-map", test_tiles_show_the_map);
    return g_test_run();
}
