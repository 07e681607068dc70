/* A picture with a tile for each terrain, overlay and feature that a map uses, for tile engines.
 * An overlay or feature is its symbol on a clear ground, for a layer above the base. */
#pragma once

#include "base/job.h"
#include "render/render.h"

#define HW_MAX_ATLAS_SIDE 16384 /* pixels; the largest texture that is usual */

typedef struct {
    HwTypeId type;
    HwSwatchStyle style;
} HwTile;

typedef struct {
    GArray *tiles; /* HwTile, row by row: bases, overlays, features, each in the palette's order */
    int tile_width,
        tile_height;   /* a hex's box: even across flats, a multiple of 4 across corners */
    int columns, rows; /* at least 1; no margin or spacing */
    int *indices[2];   /* private */
} HwTileset;

/* @hex_size is in pixels across flats. Fails if the picture would be too large. */
HwTileset *hw_tileset_new(const HwMap *map, int hex_size, GError **error);
void hw_tileset_free(HwTileset *tileset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwTileset, hw_tileset_free)

/* From 0, or -1 if the map does not use the type so. Features are HW_SWATCH_OVERLAY. */
int hw_tileset_index(const HwTileset *tileset, HwTypeId type, HwSwatchStyle style);
gboolean hw_tileset_write_png(const HwTileset *tileset, const HwMap *map, GOutputStream *stream,
                              HwJob *job, GError **error);
