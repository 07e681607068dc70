/* Painting terrain, overlays, regions and secrecy. */
#pragma once

#include "base/job.h"
#include "edit/area.h"
#include "model/map.h"

/* What brush, fill, line, erase and pick work on. Erasing terrain makes the hex void. */
typedef enum {
    HW_PAINT_TERRAIN,
    HW_PAINT_OVERLAY,
    HW_PAINT_REGION,
    HW_PAINT_SECRET,
} HwPaint;

typedef struct {
    HwPaint paint;
    HwTypeId type;   /* unused for secrecy */
    gboolean remove; /* the terrain, the overlay (all for HW_NO_TYPE), any region, or the secrecy */
    gboolean secret; /* of an overlay */
} HwInk;

HwLayer hw_paint_layer(HwPaint paint);
/* The terrain of that name: the map's, a stock one that is added, or HW_VOID for "void". The error
 * lists those that the map has. */
gboolean hw_map_find_terrain(HwMap *map, const char *name, HwTypeId *terrain, GError **error);

/* Only terrain takes on a void hex. A hex that is made void loses what lay on it, except for the
 * user's own words, labels and notes, and for layers that are locked or hidden. */
gboolean hw_map_paint_hex(HwMap *map, HgHex hex, const HwInk *ink, GError **error);
gboolean hw_map_paint_area(HwMap *map, const HwArea *area, const HwInk *ink, HwJob *job,
                           GError **error);
