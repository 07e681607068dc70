/* The hexes that a search has yet to visit, cheapest first.
 *
 * It is a radix heap: since a search never adds a cost below the last one taken, each entry moves
 * at most 64 times however many there are, and so a search takes linear time. */
#pragma once

#include "grid/hexgrid.h"

typedef struct {
    guint64 last_key;
    guint count;
    GArray *buckets[65]; /* by the highest bit in which a key differs from last_key */
} HwFrontier;

/* A frontier starts as zeros. */
void hw_frontier_clear(HwFrontier *frontier);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwFrontier, hw_frontier_clear)

/* A @cost that rounding put below the last one taken counts as that one. */
void hw_frontier_add(HwFrontier *frontier, HgHex hex, double cost);
/* Of equals, gives the newest. FALSE if there is none left. */
gboolean hw_frontier_take(HwFrontier *frontier, HgHex *hex);
