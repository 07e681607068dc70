/* Taking types from another map. They are matched by kind and name, and costs by the name of the
 * movement profile. */
#pragma once

#include "model/map.h"

/* The type of @map that stands for @id of @source, added if need be. HW_NO_TYPE on failure. */
HwTypeId hw_map_adopt_type(HwMap *map, const HwMap *source, HwTypeId id, GError **error);

typedef struct {
    guint added, updated; /* types */
} HwPaletteImport;

/* Adds the types and profiles that @map lacks, and gives the types that both have the look and
 * costs of @source's. Nothing is removed, so no hex loses its type. @result may be NULL. */
gboolean hw_map_import_palette(HwMap *map, const HwMap *source, HwPaletteImport *result,
                               GError **error);
