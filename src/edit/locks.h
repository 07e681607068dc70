/* Locked and hidden layers take no edits. */
#pragma once

#include "model/map.h"

/* Fails with a sentence that names the first of @layers that is locked or hidden. */
gboolean hw_map_check_editable(const HwMap *map, HwLayers layers, GError **error);
HwLayers hw_map_editable_layers(const HwMap *map);
