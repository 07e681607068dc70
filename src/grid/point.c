/* Positions on a board. A flat board is a pointy one with x and y exchanged. */
#include "grid-private.h"

#include <math.h>

static gboolean is_pointy(const HgGrid *grid)
{
    return grid->layout.orientation == HG_POINTY;
}

HgPoint hg_grid_center(const HgGrid *grid, HgHex hex)
{
    if (is_pointy(grid))
        return (HgPoint){hex.q + (hex.r + grid->leading_shift) / 2.0, hex.r * HG_LINE_SPACING};
    return (HgPoint){hex.q * HG_LINE_SPACING, hex.r + (hex.q + grid->leading_shift) / 2.0};
}

HgPoint hg_grid_corner_point(const HgGrid *grid, HgCorner corner)
{
    HgPoint center = hg_grid_center(grid, corner.hex);
    HgPoint offset = hg_corner_offset(grid->layout.orientation, corner.index);
    return (HgPoint){center.x + offset.x, center.y + offset.y};
}

HgHex hg_grid_hex_at(const HgGrid *grid, HgPoint point)
{
    double line = (is_pointy(grid) ? point.y : point.x) / HG_LINE_SPACING;
    double along = (is_pointy(grid) ? point.x : point.y) - (line + grid->leading_shift) / 2;
    return is_pointy(grid) ? hg_hex_round(along, line) : hg_hex_round(line, along);
}

/* Of the six directions from @first on, the one whose hex has its center nearest to @point. */
static int nearest_direction(const HgGrid *grid, HgHex hex, HgPoint point, HgDirection first)
{
    int nearest = 0;
    double least = G_MAXDOUBLE;
    for (int i = 0; i < 6; i++) {
        HgPoint center = hg_grid_center(grid, hg_hex_step(hex, first + i));
        double distance = hypot(center.x - point.x, center.y - point.y);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

HgSide hg_grid_side_at(const HgGrid *grid, HgPoint point)
{
    HgHex hex = hg_grid_hex_at(grid, point);
    return hg_side(hex, nearest_direction(grid, hex, point, 0));
}

HgCorner hg_grid_corner_at(const HgGrid *grid, HgPoint point)
{
    HgHex hex = hg_grid_hex_at(grid, point);
    return hg_corner(hex, nearest_direction(grid, hex, point, HG_NEIGHBORS));
}

static HgRect transpose_rect(HgRect rect)
{
    return (HgRect){rect.y, rect.x, rect.height, rect.width};
}

static HgBox transpose_box(HgBox box)
{
    return (HgBox){box.top, box.left, box.bottom, box.right};
}

HgBox hg_grid_box(const HgGrid *grid, HgRect cells)
{
    HgRect rows = is_pointy(grid) ? cells : transpose_rect(cells);
    gboolean first_pushed = hg_grid_line_shifted(grid, rows.y);
    gboolean any_pushed = rows.height > 1 || first_pushed;
    gboolean all_pushed = rows.height <= 1 && first_pushed;
    HgBox box = {
        rows.x - 0.5 + 0.5 * all_pushed,
        rows.y * HG_LINE_SPACING - HG_SIDE_LENGTH,
        rows.x + rows.width - 0.5 + 0.5 * any_pushed,
        (rows.y + rows.height - 1) * HG_LINE_SPACING + HG_SIDE_LENGTH,
    };
    return is_pointy(grid) ? box : transpose_box(box);
}

static int clamp_index(double index, int count)
{
    return (int)fmin(fmax(index, 0), count);
}

HgRect hg_grid_cells_in(const HgGrid *grid, HgBox box)
{
    HgBox area = is_pointy(grid) ? box : transpose_box(box);
    HgRect board = is_pointy(grid) ? hg_grid_cells(grid) : transpose_rect(hg_grid_cells(grid));
    int left = clamp_index(ceil(area.left - 1), board.width);
    int right = clamp_index(floor(area.right + 0.5) + 1, board.width);
    int top = clamp_index(ceil((area.top - HG_SIDE_LENGTH) / HG_LINE_SPACING), board.height);
    int bottom =
        clamp_index(floor((area.bottom + HG_SIDE_LENGTH) / HG_LINE_SPACING) + 1, board.height);
    HgRect rows = {left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
    return is_pointy(grid) ? rows : transpose_rect(rows);
}
