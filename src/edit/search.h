/* Finding places by what a user types. */
#pragma once

#include "base/job.h"
#include "model/map.h"

typedef enum {
    HW_FOUND_ID,
    HW_FOUND_LABEL,
    HW_FOUND_REGION,
    HW_FOUND_PATH, /* by its name */
    HW_FOUND_PROPERTY,
    HW_FOUND_NOTE,
} HwFoundKind;

typedef struct {
    HwFoundKind kind;
    HgHex hex;     /* of a region: one well within it */
    HwItemId item; /* HW_NO_ITEM for an ID or a region */
    char *text;    /* what matched, or an ID's label or terrain: one line, shortened if long */
} HwFound;

/* A new array of at most @limit HwFound, which frees their texts: the hex of that ID, then texts
 * that are the query, that start with it, that have a word that does, and that hold it anywhere.
 * Letter case and accents do not count. A property is found by its key, its value or "key=value".
 * Takes time in proportion to the map's texts, and is safe on any thread. NULL if cancelled. */
GArray *hw_map_search(const HwMap *map, const char *query, guint limit, HwJob *job, GError **error);
/* Translated: "Label", "Note", ... */
const char *hw_found_kind_title(HwFoundKind kind);
