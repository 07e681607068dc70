/* The hexes' colors from afar, by a look-up for each pixel.
 *
 * The centers of the plain lines make a rectangular lattice, and those of the pushed lines another.
 * A pixel belongs to the nearer of its nearest centers in the two. Squared distances add up by
 * axis, so a table for the columns of pixels and one for the rows decide it, in either orientation.
 */
#include "render/passes.h"

enum {
    PLAIN,
    PUSHED,
    LATTICES
};

typedef gint32 Leads __attribute__((vector_size(16), aligned(4), may_alias));

/* For each pixel along x or y. */
typedef struct {
    int *cells[LATTICES]; /* from the first visible cell, plus 1; 0 for none */
    gint32 *lead;         /* by how much the pushed lattice is nearer */
} Axis;

typedef struct {
    HwScene *scene;
    HgRect cells;
    Axis x, y;
    int width;
    HwTypeId *terrain, *overlays, *regions;
    HwColor *plain_colors; /* by terrain; 0 until known */
    HwColor *cell_colors;  /* of one row, after the background */
    int colored_row;
    HwColor *strips[LATTICES]; /* a row of cells, spread over the pixels */
    int strip_rows[LATTICES];
} Lookup;

static void fill_axis(Axis *axis, const HwScene *scene, gboolean is_x, int length, HgRect cells)
{
    gboolean runs_along_lines = is_x == (scene->medium.orientation == HG_POINTY);
    int first = is_x ? cells.x : cells.y, count = is_x ? cells.width : cells.height;
    int first_pushed = hg_grid_line_shifted(scene->grid, 0) ? 0 : 1;
    double whole = is_x ? scene->whole.x : scene->whole.y;
    double fraction = is_x ? scene->fraction.x : scene->fraction.y;

    axis->lead = g_new(gint32, (gsize)length);
    for (int lattice = 0; lattice < LATTICES; lattice++)
        axis->cells[lattice] = g_new(int, (gsize)length);
    for (int i = 0; i < length; i++) {
        double at = (i - whole + 0.5 - fraction) / scene->hex_size, away[LATTICES];
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            double cell, line = lattice == PUSHED ? first_pushed : 1 - first_pushed;
            if (runs_along_lines) {
                cell = floor(at - 0.5 * lattice + 0.5);
                away[lattice] = at - 0.5 * lattice - cell;
            } else {
                cell = line + 2 * floor((at / HG_LINE_SPACING - line) / 2 + 0.5);
                away[lattice] = at - cell * HG_LINE_SPACING;
            }
            axis->cells[lattice][i] =
                cell >= first && cell < first + count ? (int)cell - first + 1 : 0;
        }
        axis->lead[i] = (gint32)((away[PLAIN] * away[PLAIN] - away[PUSHED] * away[PUSHED]) * 65536);
    }
}

static void clear_axis(Axis *axis)
{
    g_free(axis->lead);
    for (int lattice = 0; lattice < LATTICES; lattice++)
        g_free(axis->cells[lattice]);
}

static void color_row(Lookup *lookup, int row)
{
    HgRect cells = lookup->cells;
    const HwTypeId *terrain = lookup->terrain, *overlays = lookup->overlays;
    const HwTypeId *regions = lookup->regions;
    HwColor *colors = lookup->cell_colors + 1, *plain = lookup->plain_colors;
    hw_scene_read_row(lookup->scene, (HgCell){cells.x, cells.y + row - 1}, cells.width,
                      lookup->terrain, lookup->overlays, lookup->regions);

    for (int i = 0; i < cells.width; i++) {
        HwColor color = plain[terrain[i]];
        if (G_UNLIKELY(!color || overlays[i] | regions[i]) && terrain[i]) {
            color = hw_scene_ground_color(lookup->scene, terrain[i], overlays[i], regions[i]);
            if (!(overlays[i] | regions[i]))
                plain[terrain[i]] = color;
        }
        colors[i] = color;
    }
    lookup->colored_row = row;
}

static const HwColor *get_strip(Lookup *lookup, int lattice, int row)
{
    HwColor *strip = lookup->strips[lattice];
    if (lookup->strip_rows[lattice] == row)
        return strip;
    if (row > 0 && row != lookup->colored_row)
        color_row(lookup, row);

    const int *cells = lookup->x.cells[lattice];
    const HwColor *colors = lookup->cell_colors;
    for (int x = 0, width = lookup->width; x < width; x++)
        strip[x] = colors[row > 0 ? cells[x] : 0];
    lookup->strip_rows[lattice] = row;
    return strip;
}

static void draw_scanline(Lookup *lookup, int y, guint32 *out, int width)
{
    const gint32 *leads = lookup->x.lead, lead = lookup->y.lead[y];
    const gint32 widest_lead = 65536 / 4;
    /* In the middle of a pointy row, only that row can be seen. */
    if (lookup->scene->medium.orientation == HG_POINTY && ABS(lead) > widest_lead) {
        int lattice = lead > 0 ? PUSHED : PLAIN;
        memcpy(out, get_strip(lookup, lattice, lookup->y.cells[lattice][y]), width * sizeof *out);
        return;
    }

    const HwColor *plain = get_strip(lookup, PLAIN, lookup->y.cells[PLAIN][y]);
    const HwColor *pushed = get_strip(lookup, PUSHED, lookup->y.cells[PUSHED][y]);
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        HwQuad is_pushed = (HwQuad)(*(const Leads *)(leads + x) > -lead);
        *(HwQuad *)(out + x) = (*(const HwQuad *)(pushed + x) & is_pushed) |
                               (*(const HwQuad *)(plain + x) & ~is_pushed);
    }
    for (; x < width; x++)
        out[x] = leads[x] > -lead ? pushed[x] : plain[x];
}

void hw_draw_far_ground(HwScene *scene, HwColor background)
{
    const HwPixels *pixels = &scene->pixels;
    HgRect cells = hw_scene_visible_cells(scene);
    gsize n_cells = (gsize)cells.width + 1;
    g_autofree HwTypeId *rows = g_new(HwTypeId, 3 * n_cells);
    g_autofree HwColor *cell_colors = g_new(HwColor, n_cells);
    g_autofree HwColor *strips = g_new(HwColor, 2 * (gsize)pixels->width);
    g_autofree HwColor *plain_colors =
        g_new0(HwColor, hw_palette_id_limit(hw_map_palette(scene->map)));
    Lookup lookup = {
        .scene = scene,
        .cells = cells,
        .width = pixels->width,
        .terrain = rows,
        .overlays = rows + n_cells,
        .regions = rows + 2 * n_cells,
        .plain_colors = plain_colors,
        .cell_colors = cell_colors,
        .strips = {strips, strips + pixels->width},
        .strip_rows = {-1, -1},
    };
    cell_colors[0] = plain_colors[HW_VOID] = background;
    fill_axis(&lookup.x, scene, TRUE, pixels->width, cells);
    fill_axis(&lookup.y, scene, FALSE, pixels->height, cells);

    for (int y = 0; y < pixels->height; y++)
        draw_scanline(&lookup, y, pixels->data + y * pixels->stride, pixels->width);
    clear_axis(&lookup.x);
    clear_axis(&lookup.y);
}
