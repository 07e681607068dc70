/* The words that reader and writer share. Each list follows its enum, or the bits of its flags, and
 * is ended by NULL. Files depend on them: add words, and change none. */
#pragma once

#include "model/map.h"

#define HW_CODE_NOTHING '-'
#define HW_CODE_SECRET_HEX "x"
#define HW_CODE_REPEAT '*'
#define HW_CODE_STACK '+'
#define HW_CODE_SECRET '?'
#define HW_MAX_CODE_LENGTH 8

#define HW_COST_IMPASSABLE "impassable"
#define HW_COST_NO_EFFECT "none"
#define HW_COST_STOP ":stop"

extern const char *const hw_hexmap_type_elements[];
extern const char *const hw_hexmap_type_flags[];
extern const char *const hw_hexmap_furniture[];
extern const char *const hw_hexmap_id_positions[];
extern const char *const hw_hexmap_stackings[];
/* By HwItemKind: an item's element, and the element round them all. */
extern const char *const hw_hexmap_item_elements[];
extern const char *const hw_hexmap_item_sections[];
