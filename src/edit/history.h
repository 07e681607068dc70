/* The revisions of a map that undo and redo move between. Private to the document. */
#pragma once

#include "model/hex-set.h"
#include "model/map.h"

typedef struct {
    HwHexSet *hexes; /* nullable */
    gboolean has_hex;
    HgHex hex;
} HwSelected;

/* A revision, and the edit that led to it. It owns all that it points to. */
typedef struct {
    HwMap *map;
    char *title;
    gsize bytes;
    gboolean resized;
    HgHex moved; /* what a resize added to every hex */
    gboolean selects;
    HwSelected before, after; /* if the edit moved the selection too */
} HwRevision;

typedef struct {
    GQueue revisions;
    GList *current;
    gsize bytes, budget;
} HwHistory;

void hw_history_init(HwHistory *history, const HwMap *map, gsize budget);
void hw_history_clear(HwHistory *history);
/* Takes what @revision owns. Drops all that could be redone, and the oldest revisions that pass the
 * budget, but never the one before this. */
void hw_history_push(HwHistory *history, const HwRevision *revision);
/* Drops the current revision, which must not be the oldest, and all after it. */
void hw_history_pop(HwHistory *history);
