/* Cutting and reshaping paths. */
#pragma once

#include "edit/area.h"
#include "model/map.h"

/* Says whether a hex of a path is kept, and may move it. */
typedef gboolean (*HwPathFilter)(HgHex *hex, gconstpointer data);

/* Adds a path like @path for each stretch of two or more hexes that @filter keeps. */
gboolean hw_map_add_stretches(HwMap *map, const HwItem *path, HwPathFilter filter,
                              gconstpointer data, GError **error);
/* Takes the area's hexes out of the path, which may fall into pieces. */
gboolean hw_map_cut_path(HwMap *map, HwItemId id, const HwArea *area, GError **error);
/* Pulls the point at @index to @target. The farther it goes, the more of the path bends along. An
 * end that is pulled back along the path shortens it. */
gboolean hw_map_move_path_point(HwMap *map, HwItemId id, guint index, HgHex target, GError **error);
