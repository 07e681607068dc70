/* A set of hexes that can be marked at any zoom for a bounded cost. */
#pragma once

#include "model/hex-set.h"
#include "model/marks.h"

typedef struct HwShading HwShading;

/* Takes time in proportion to the set, so it belongs off the main thread. */
HwShading *hw_shading_new(const HgGrid *grid, const HwHexSet *hexes);
void hw_shading_free(HwShading *shading);
/* Tints and outlines what is in @visible. Where that is too much, puts a dot on each block of
 * cells that holds a part, so that not even a single hex goes unseen. */
void hw_shading_add_marks(const HwShading *shading, HgRect visible, HwMarkTone tone,
                          HwMarks *marks);
/* The same, but close up it dims the rest of the board and leaves the set as it is. */
void hw_shading_add_spotlight(const HwShading *shading, HgRect visible, HwMarkTone tone,
                              HwMarks *marks);
