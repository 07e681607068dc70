#include "app/canvas/tiles.h"

#include "app/canvas/selection-overlay.h"
#include "app/common/pictures.h"
#include "model/rect.h"

enum {
    TILE = 128,      /* logical pixels */
    SPARE_TILES = 3, /* kept round the view */
};

typedef struct {
    HgCell place;
    GdkTexture *texture;
} Tile;

struct HwTiles {
    GHashTable *set; /* of Tile, by place. Tile (0, 0) starts at the board's origin. */
    double hex_size;
    int scale;
};

static guint hash_tile(gconstpointer tile)
{
    return (guint)((const Tile *)tile)->place.x * 8191 + (guint)((const Tile *)tile)->place.y;
}

static gboolean tiles_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(&((const Tile *)a)->place, &((const Tile *)b)->place, sizeof(HgCell)) == 0;
}

static void free_tile(gpointer tile)
{
    g_object_unref(((Tile *)tile)->texture);
    g_free(tile);
}

HwTiles *hw_tiles_new(void)
{
    HwTiles *tiles = g_new0(HwTiles, 1);
    tiles->set = g_hash_table_new_full(hash_tile, tiles_equal, free_tile, NULL);
    return tiles;
}

void hw_tiles_free(HwTiles *tiles)
{
    g_hash_table_unref(tiles->set);
    g_free(tiles);
}

void hw_tiles_forget_all(HwTiles *tiles)
{
    g_hash_table_remove_all(tiles->set);
}

static const Tile *find_tile(const HwTiles *tiles, HgCell place)
{
    return g_hash_table_lookup(tiles->set, &(Tile){place});
}

/* The tiles that a box of logical pixels touches. */
static HgRect tiles_under(HgBox pixels)
{
    int left = (int)floor(pixels.left / TILE), top = (int)floor(pixels.top / TILE);
    return (HgRect){left, top, (int)ceil(pixels.right / TILE) - left,
                    (int)ceil(pixels.bottom / TILE) - top};
}

static gboolean is_inside(gpointer tile, gpointer value, gpointer block)
{
    return hw_rect_contains(*(HgRect *)block, ((Tile *)tile)->place);
}

static gboolean is_outside(gpointer tile, gpointer value, gpointer block)
{
    return !is_inside(tile, value, block);
}

void hw_tiles_forget(HwTiles *tiles, HgBox box)
{
    double size = tiles->hex_size;
    HgRect block = tiles_under((HgBox){box.left * size - 2, box.top * size - 2,
                                       box.right * size + 2, box.bottom * size + 2});
    g_hash_table_foreach_remove(tiles->set, is_inside, &block);
}

/* Renders a block in one call, which spares the renderer its setup for each tile. */
static void render_block(HwTiles *tiles, HgRect block, const HwScene *scene)
{
    int side = TILE * scene->scale;
    cairo_rectangle_int_t area = {0, 0, block.width * side, block.height * side};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    HwView view = {scene->view.hex_size * scene->scale,
                   {-(double)block.x * side, -(double)block.y * side}};

    hw_render_raster(hw_app_renderer(), image, area, scene->map, view, &scene->options);
    if (scene->selection) {
        cairo_t *cr = cairo_create(image);
        hw_draw_selection(cr, hw_map_grid(scene->map), scene->selection, view, scene->scale);
        cairo_destroy(cr);
    }
    cairo_surface_flush(image);

    gsize stride = cairo_image_surface_get_stride(image), row_bytes = (gsize)side * 4;
    for (int i = 0; i < block.width * block.height; i++) {
        HgCell offset = {i % block.width, i / block.width};
        const guchar *from =
            cairo_image_surface_get_data(image) + offset.y * stride * side + offset.x * row_bytes;
        guchar *pixels = g_malloc(row_bytes * side);
        for (int y = 0; y < side; y++)
            memcpy(pixels + y * row_bytes, from + y * stride, row_bytes);

        g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, row_bytes * side);
        Tile *tile = g_new(Tile, 1);
        *tile = (Tile){{block.x + offset.x, block.y + offset.y},
                       gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, bytes, row_bytes)};
        g_hash_table_add(tiles->set, tile);
    }
    cairo_surface_destroy(image);
}

static gboolean row_is_missing(const HwTiles *tiles, HgRect block, int y)
{
    for (int x = block.x; x < block.x + block.width; x++) {
        if (find_tile(tiles, (HgCell){x, y}))
            return FALSE;
    }
    return TRUE;
}

/* The largest block of missing tiles that grows east, then south, from @start. */
static HgRect missing_block(const HwTiles *tiles, HgCell start, HgRect visible)
{
    HgRect block = hw_rect_of_cell(start);
    while (block.x + block.width < visible.x + visible.width &&
           !find_tile(tiles, (HgCell){block.x + block.width, block.y}))
        block.width++;
    while (block.y + block.height < visible.y + visible.height &&
           row_is_missing(tiles, block, block.y + block.height))
        block.height++;
    return block;
}

void hw_tiles_snapshot(HwTiles *tiles, GtkSnapshot *snapshot, const HwScene *scene)
{
    HgPoint origin = scene->view.origin;
    HgRect visible = tiles_under(
        (HgBox){-origin.x, -origin.y, scene->width - origin.x, scene->height - origin.y});
    HgRect kept = hw_rect_grow(visible, SPARE_TILES);

    if (tiles->hex_size != scene->view.hex_size || tiles->scale != scene->scale)
        hw_tiles_forget_all(tiles);
    tiles->hex_size = scene->view.hex_size;
    tiles->scale = scene->scale;
    g_hash_table_foreach_remove(tiles->set, is_outside, &kept);

    for (int i = 0; i < visible.width * visible.height; i++) {
        HgCell place = {visible.x + i % visible.width, visible.y + i / visible.width};
        if (!find_tile(tiles, place))
            render_block(tiles, missing_block(tiles, place, visible), scene);
        graphene_rect_t bounds = GRAPHENE_RECT_INIT((float)(origin.x + place.x * TILE),
                                                    (float)(origin.y + place.y * TILE), TILE, TILE);
        gtk_snapshot_append_texture(snapshot, find_tile(tiles, place)->texture, &bounds);
    }
}
