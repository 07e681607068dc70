/* Lines and figures made of hexes. */
#pragma once

#include "edit/area.h"

/* Appends to an array of HgHex the line after @from, up to @to. Where it runs on a hexside along
 * the board's edge, it takes the hex within the grid. */
void hw_append_line(GArray *hexes, const HgGrid *grid, HgHex from, HgHex to);
/* The block that has these two hexes in opposite corners. */
HgRect hw_block_between(const HgGrid *grid, HgHex a, HgHex b);
/* The hexes that a closed line of HgPoint runs through, and those whose centers it encloses. */
HwArea *hw_area_new_lasso(const HgGrid *grid, const GArray *points);
/* The largest regular hexagon of hexes that fits in the middle of the board. */
HwArea *hw_area_new_hexagon(const HgGrid *grid);
