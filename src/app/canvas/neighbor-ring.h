/* The selected hex's neighbors, as marks and in words. */
#pragma once

#include "model/map.h"
#include "model/marks.h"

/* Badges are left out when @hex_size, in pixels, has no room for them. */
void hw_add_neighbor_ring(HwMarks *marks, const HwMap *map, HgHex hex, gboolean diagonals,
                          double hex_size);
/* "0718, mountain, Khuzdul. Neighbors: NE 0819, E 0719, ...", for screen readers. */
char *hw_describe_hex(const HwMap *map, HgHex hex, gboolean diagonals);
/* "hills, forest, castle": what the hex holds, without its labels. */
char *hw_describe_contents(const HwMap *map, HgHex hex);
