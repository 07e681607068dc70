/* The land that no number of moves reaches from a hex. Land is a hex whose base is not water. */
#pragma once

#include "base/job.h"
#include "model/hex-set.h"
#include "model/map.h"

/* Unreachable hexes that touch, and are so for the same reason. */
typedef struct {
    guint first, count;  /* its part of the report's hexes */
    gboolean impassable; /* its own terrain keeps the piece out; otherwise it is cut off */
} HwLostArea;

typedef struct {
    HwHexSet *set;
    GArray *hexes; /* HgHex: the same, area after area */
    GArray *areas; /* HwLostArea: those cut off before the impassable, each largest first */
} HwUnreachable;

/* @start is on the board. Only cancelling fails. */
HwUnreachable *hw_find_unreachable(const HwMap *map, int profile, HgHex start, HwJob *job,
                                   GError **error);
void hw_unreachable_free(HwUnreachable *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwUnreachable, hw_unreachable_free)
