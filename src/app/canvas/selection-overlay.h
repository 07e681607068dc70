#pragma once

#include "model/hex-set.h"
#include "render/render.h"

/* Tints and outlines the selected hexes within the clip, at a cost that follows its pixels.
 * @scale is the target's pixels in a logical one. */
void hw_draw_selection(cairo_t *cr, const HgGrid *grid, const HwHexSet *selection, HwView view,
                       int scale);
