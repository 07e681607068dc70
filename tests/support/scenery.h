/* Short ways to set up a board for the movement tests. @ids are separated by blanks. */
#pragma once

#include "support/support.h"

HgHex hex_of(const HwMap *map, const char *id);
/* For the first profile. */
void set_cost(HwMap *map, HwKind kind, const char *name, HwPassage passage, double points);
void allow_diagonals(HwMap *map, double factor);
void set_stacking(HwMap *map, HwStacking stacking);
void put_on_side(HwMap *map, const char *type, const char *id, const char *other_id);
void lay_path(HwMap *map, const char *type, const char *ids);
/* A new array of the HgHex that are on the board. */
GArray *board_hexes(const HwMap *map);
