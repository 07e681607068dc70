/* Blocks of cells. One with no width or no height is empty. */
#pragma once

#include "grid/hexgrid.h"

static inline gboolean hw_rect_is_empty(HgRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean hw_rect_contains(HgRect rect, HgCell cell)
{
    return cell.x >= rect.x && cell.x < rect.x + rect.width && cell.y >= rect.y &&
           cell.y < rect.y + rect.height;
}

static inline HgRect hw_rect_of_cell(HgCell cell)
{
    return (HgRect){cell.x, cell.y, 1, 1};
}

static inline HgRect hw_rect_grow(HgRect rect, int margin)
{
    return (HgRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin};
}

static inline HgRect hw_rect_intersect(HgRect a, HgRect b)
{
    int left = MAX(a.x, b.x), right = MIN(a.x + a.width, b.x + b.width);
    int top = MAX(a.y, b.y), bottom = MIN(a.y + a.height, b.y + b.height);
    return (HgRect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

static inline HgRect hw_rect_union(HgRect a, HgRect b)
{
    if (hw_rect_is_empty(a) || hw_rect_is_empty(b))
        return hw_rect_is_empty(a) ? b : a;
    int left = MIN(a.x, b.x), right = MAX(a.x + a.width, b.x + b.width);
    int top = MIN(a.y, b.y), bottom = MAX(a.y + a.height, b.y + b.height);
    return (HgRect){left, top, right - left, bottom - top};
}
