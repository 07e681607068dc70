/* Where a piece can go: its reach in one move, and the cheapest route to a hex.
 * Time and memory follow the hexes that a search visits, not the map. Only cancelling fails. */
#pragma once

#include "base/job.h"
#include "model/hex-set.h"
#include "model/map.h"

/* A hex, and how a piece comes to it. */
typedef struct {
    HgHex hex;
    double cost; /* from the start */
    gboolean stops;
} HwArrival;

typedef struct HwReach HwReach;

/* What one move of @points reaches from @start, a hex on the board, which is reached at no cost. */
HwReach *hw_reach_new(const HwMap *map, int profile, HgHex start, double points, HwJob *job,
                      GError **error);
void hw_reach_free(HwReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwReach, hw_reach_free)

guint hw_reach_count(const HwReach *reach);
/* The cheapest arrival at @hex, or FALSE if it is out of reach. It counts as a stop only if no
 * affordable way in lets the piece go on. @arrival may be NULL. */
gboolean hw_reach_find(const HwReach *reach, HgHex hex, HwArrival *arrival);
HwHexSet *hw_reach_hexes(const HwReach *reach);
/* A new array of HwArrival, cheapest first, and equals by cell from the top left. */
GArray *hw_reach_list(const HwReach *reach);

typedef enum {
    HW_ROUTE_MANY_MOVES, /* goes on after a stop */
    HW_ROUTE_ONE_MOVE,   /* may stop only at its goal */
} HwRouteSpan;

/* A new array of HwArrival from @start to @goal, both on the board and both included. It is empty
 * if there is no route. */
GArray *hw_find_route(const HwMap *map, int profile, HgHex start, HgHex goal, HwRouteSpan span,
                      HwJob *job, GError **error);
