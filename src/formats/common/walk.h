/* A board hex by hex, with what lies on each, for the formats that are tables of hexes. */
#pragma once

#include "formats/format.h"

typedef struct {
    const HwItem *const *items;
    guint count;
} HwItemRun;

typedef struct {
    HgHex hex;
    HwTypeId terrain;
    HwItemRun labels, features, notes;
} HwBoardHex;

typedef gboolean (*HwBoardHexFunc)(const HwBoardHex *hex, gpointer data, GError **error);

/* Visits the hexes that are on the board, row by row from the top left, until @visit fails or the
 * job is cancelled. Warns of the items that it passes over because their hexes are void. */
gboolean hw_board_walk(const HwMap *map, HwBoardHexFunc visit, gpointer data, HwJob *job,
                       GError **error);

/* The hex of the cell at @index, counted row by row from the top left. */
HgHex hw_hex_at_index(const HgGrid *grid, int index);
int hw_index_of_hex(const HgGrid *grid, HgHex hex);
/* The direction at @position when the six are listed clockwise from north, and its name. */
HgDirection hw_listed_direction(const HgGrid *grid, int position);
const char *hw_listed_direction_name(const HgGrid *grid, int position);

/* The position of the direction from a hex to its neighbor. */
int hw_listed_position(const HgGrid *grid, HgHex from, HgHex to);

/* --profile: whose costs are written. */
extern const HwOption hw_option_cost_profile;
