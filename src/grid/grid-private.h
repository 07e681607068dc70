#pragma once

#include "hexgrid.h"

/* One half of an ID pattern. */
typedef struct {
    HgAxis axis;
    gboolean lettered;
    int width;
} HgRun;

struct HgGrid {
    HgLayout layout;
    int leading_shift; /* 1 if the top row or left column is pushed */
    HgRun runs[2];
    char separator[HG_TEXT_SIZE];
};

/* Fills in runs and separator from the layout's pattern, widening it where needed. */
gboolean hg_grid_compile_pattern(HgGrid *grid, GError **error);
/* The lowest and highest printed numbers on the board. */
void hg_grid_number_range(const HgGrid *grid, HgNumber *lowest, HgNumber *highest);
/* The hex that holds a position given in fractional axial coordinates. */
HgHex hg_hex_round(double q, double r);

static inline gboolean hg_origin_is_bottom(HgOrigin origin)
{
    return origin == HG_BOTTOM_LEFT || origin == HG_BOTTOM_RIGHT;
}

static inline gboolean hg_origin_is_right(HgOrigin origin)
{
    return origin == HG_TOP_RIGHT || origin == HG_BOTTOM_RIGHT;
}
