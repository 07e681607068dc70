/* Locked and hidden layers take no edits. */
#pragma once

#include "model/map.h"

/* These fail with a sentence that names the first of @layers that stands in the way. */
gboolean hw_map_check_unlocked(const HwMap *map, HwLayers layers, GError **error);
/* Neither locked nor hidden. */
gboolean hw_map_check_editable(const HwMap *map, HwLayers layers, GError **error);
HwLayers hw_map_editable_layers(const HwMap *map);
