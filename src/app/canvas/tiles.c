#include "app/canvas/tiles.h"

#include "app/canvas/selection-overlay.h"
#include "app/common/pictures.h"
#include "model/rect.h"

enum {
    TILE = 128,      /* logical pixels */
    SPARE_TILES = 3, /* kept round the view */
    /* Lines a power of two apart would compete for the same few places in the processor's cache. */
    STRIDE_PADDING = 64,
};

typedef struct {
    HgCell place;
    GskRenderNode *node;
} Tile;

struct HwTiles {
    GHashTable *set; /* of Tile, by place */
    HgPoint origin;  /* of the board, in logical pixels from the top left of tile (0, 0) */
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
    gsk_render_node_unref(((Tile *)tile)->node);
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
    HwView view = {tiles->hex_size, tiles->origin};
    HgPoint low = hw_view_to_target(view, (HgPoint){box.left, box.top});
    HgPoint high = hw_view_to_target(view, (HgPoint){box.right, box.bottom});
    HgRect block = tiles_under((HgBox){low.x - 2, low.y - 2, high.x + 2, high.y + 2});
    g_hash_table_foreach_remove(tiles->set, is_inside, &block);
}

static void draw_block(const HwTiles *tiles, guchar *pixels, int stride, HgRect block,
                       const HwFrame *frame)
{
    int side = TILE * frame->scale;
    cairo_rectangle_int_t area = {0, 0, block.width * side, block.height * side};
    cairo_surface_t *image = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32,
                                                                 area.width, area.height, stride);
    HwView view = {frame->view.hex_size * frame->scale,
                   {(tiles->origin.x - block.x * TILE) * frame->scale,
                    (tiles->origin.y - block.y * TILE) * frame->scale}};

    hw_render_raster(hw_app_renderer(), image, area, frame->map, view, &frame->options);
    if (frame->selection) {
        cairo_t *cr = cairo_create(image);
        hw_draw_selection(cr, hw_map_grid(frame->map), frame->selection, view, frame->scale);
        cairo_destroy(cr);
    }
    cairo_surface_destroy(image);
}

/* Draws a block in one call, which spares the renderer its setup for each tile. The tiles share
 * its pixels. */
static void add_block(HwTiles *tiles, HgRect block, const HwFrame *frame)
{
    int side = TILE * frame->scale, stride = 4 * block.width * side + STRIDE_PADDING;
    /* GTK may read whole strides of the last tile. */
    gsize tile_bytes = (gsize)stride * side, size = tile_bytes * block.height + stride;
    guchar *data = g_malloc(size);
    draw_block(tiles, data, stride, block, frame);
    g_autoptr(GBytes) pixels = g_bytes_new_take(data, size);

    for (int i = 0; i < block.width * block.height; i++) {
        HgCell offset = {i % block.width, i / block.width};
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(
            pixels, offset.y * tile_bytes + (gsize)offset.x * side * 4, tile_bytes);
        Tile *tile = g_new(Tile, 1);
        *tile = (Tile){{block.x + offset.x, block.y + offset.y},
                       hw_tile_node_new(frame->form, part, stride, side, frame->scale)};
        g_hash_table_add(tiles->set, tile);
    }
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

void hw_tiles_snapshot(HwTiles *tiles, GtkSnapshot *snapshot, const HwFrame *frame)
{
    if (tiles->hex_size != frame->view.hex_size || tiles->scale != frame->scale)
        hw_tiles_forget_all(tiles);
    tiles->hex_size = frame->view.hex_size;
    tiles->scale = frame->scale;
    /* Tiles that start at the view's corner waste the least outside it. */
    if (g_hash_table_size(tiles->set) == 0)
        tiles->origin = frame->view.origin;

    HgPoint origin = {frame->view.origin.x - tiles->origin.x,
                      frame->view.origin.y - tiles->origin.y};
    HgRect visible = tiles_under(
        (HgBox){-origin.x, -origin.y, frame->width - origin.x, frame->height - origin.y});
    HgRect kept = hw_rect_grow(visible, SPARE_TILES);
    g_hash_table_foreach_remove(tiles->set, is_outside, &kept);

    for (int i = 0; i < visible.width * visible.height; i++) {
        HgCell place = {visible.x + i % visible.width, visible.y + i / visible.width};
        if (!find_tile(tiles, place))
            add_block(tiles, missing_block(tiles, place, visible), frame);
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)(origin.x + place.x * TILE),
                                                              (float)(origin.y + place.y * TILE)));
        gtk_snapshot_append_node(snapshot, find_tile(tiles, place)->node);
        gtk_snapshot_restore(snapshot);
    }
}
