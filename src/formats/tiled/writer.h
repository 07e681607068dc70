/* What the parts of the Tiled export share. */
#pragma once

#include "formats/common/tileset.h"
#include "formats/tiled/output.h"

typedef struct {
    const HwMap *map;
    HwJob *job;
    TiledOutput *output;
    const HwTileset *tileset;
    TiledGeometry geometry;
    int profile;
    int n_layers, n_objects; /* written so far */
} TiledWriter;

/* Attributes and content may follow, and then hw_tiled_end(). */
void hw_tiled_begin_layer(TiledWriter *writer, const char *element, const char *json_type,
                          const char *name);
/* A type's cost and look, among properties. */
void hw_tiled_put_type_properties(TiledWriter *writer, const HwType *type);

/* How many objects and object layers hw_tiled_write_objects() writes. */
void hw_tiled_count_objects(const HwMap *map, int *n_objects, int *n_layers);
gboolean hw_tiled_write_objects(TiledWriter *writer, GError **error);
