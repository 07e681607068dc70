/* Writing labels. Text that is empty or all blanks removes a label, or adds none. */
#pragma once

#include "model/map.h"

/* Keeps the label's look. */
gboolean hw_map_retext_label(HwMap *map, HwItemId id, const char *text, GError **error);
/* Adds a label like @model. @id (nullable) gets its ID, or HW_NO_ITEM. */
gboolean hw_map_write_label(HwMap *map, const HwItem *model, HwItemId *id, GError **error);
/* Leaves the hex with this one label, in the look of its first, or with none. */
gboolean hw_map_set_label(HwMap *map, HgHex hex, const char *text, GError **error);
