/* A set of hexes that can be marked at any zoom for a bounded cost. */
#pragma once

#include "model/hex-set.h"
#include "model/marks.h"

typedef struct HwPatch HwPatch;

/* Takes time in proportion to the set, so it belongs off the main thread. */
HwPatch *hw_patch_new(const HgGrid *grid, const HwHexSet *hexes);
void hw_patch_free(HwPatch *patch);
/* Tints and outlines what is in @visible. Where that is too much, puts a dot on each block of
 * cells that holds a part, so that not even a single hex goes unseen. */
void hw_patch_add_marks(const HwPatch *patch, HgRect visible, HwMarkTone tone, HwMarks *marks);
