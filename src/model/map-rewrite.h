/* Replacing many types in one pass over the map. */
#pragma once

#include "model/map.h"

/* A new table, by type ID, in which every type stands for itself. */
HwTypeId *hw_map_new_type_table(const HwMap *map);
/* Looks up each hex's base in @bases, and every other use of a type in @others. HW_NO_TYPE removes
 * the use. */
void hw_map_rewrite_types(HwMap *map, const HwTypeId *bases, const HwTypeId *others);
