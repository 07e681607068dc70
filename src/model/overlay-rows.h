/* Overlays by the run, for readers: a short file can cover the largest map with them. */
#pragma once

#include "model/map.h"

/* Sets the overlays of @count cells from @start, which have none yet. No type may come twice. */
void hw_map_lay_overlay_run(HwMap *map, HgCell start, int count, const HwStack *overlays);
/* Lets the parts of the band of rows round @y that repeat sideways share their memory. It pays
 * once the band is written: when the next row is not packed together with @y. */
void hw_map_pack_overlay_row(HwMap *map, int y);
gboolean hw_overlay_rows_pack_together(int one, int other);
