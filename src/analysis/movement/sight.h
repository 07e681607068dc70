/* What can be seen from a hex.
 *
 * Sight runs straight from center to center, like a thread on a board. It is blocked by a hex
 * between the ends whose base or an overlay blocks sight, and by such a type on a hexside that it
 * crosses. Where it runs along a hexside or through a corner, it is clear if it would be a hair to
 * the left or a hair to the right. So sight is always mutual. Void hexes block nothing. */
#pragma once

#include "base/job.h"
#include "model/hex-set.h"
#include "model/map.h"

/* A hex between the ends of a line of sight. */
typedef struct {
    HgHex hex;
    gboolean grazed; /* the line touches its edge only */
    gboolean blocks; /* its terrain blocks sight */
} HwSightHex;

typedef struct {
    gboolean clear;
    GArray *between; /* HwSightHex: those on the board, nearest first */
    GArray *walls;   /* HgSide: hexsides that block sight, crossed or touched */
} HwSight;

HwSight hw_sight_between(const HwMap *map, HgHex from, HgHex to);
void hw_sight_clear(HwSight *sight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwSight, hw_sight_clear)

#define HW_ANY_RANGE G_MAXINT

/* The hexes on the board within @range steps to which sight is clear, @from included. Costs only
 * as much as is seen. Only cancelling fails. */
HwHexSet *hw_field_of_view(const HwMap *map, HgHex from, int range, HwJob *job, GError **error);

gboolean hw_hex_blocks_sight(const HwMap *map, HgHex hex);
gboolean hw_side_blocks_sight(const HwMap *map, HgSide side);
