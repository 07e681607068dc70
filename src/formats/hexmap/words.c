#include "formats/hexmap/words.h"

const char *const hw_hexmap_type_elements[] = {"terrain-type", "feature-type", "side-type",
                                               "path-type",    "region-type",  NULL};
const char *const hw_hexmap_type_flags[] = {"water",      "blocks-sight", "crossing",
                                            "colors-hex", "secret",       NULL};
const char *const hw_hexmap_furniture[] = {"title", "legend", "scale", "center-dots", NULL};
const char *const hw_hexmap_id_positions[] = {"top", "bottom", "center", NULL};
const char *const hw_hexmap_stackings[] = {"highest", "sum", NULL};
const char *const hw_hexmap_item_elements[] = {"path", "feature", "label", "note", NULL};
const char *const hw_hexmap_item_sections[] = {"paths", "features", "labels", "notes", NULL};

G_STATIC_ASSERT(G_N_ELEMENTS(hw_hexmap_type_elements) == HW_N_KINDS + 1);
G_STATIC_ASSERT(G_N_ELEMENTS(hw_hexmap_item_elements) == HW_N_ITEM_KINDS + 1);
