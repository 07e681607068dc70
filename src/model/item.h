/* What lies on a map one by one: labels, features, notes and paths. */
#pragma once

#include "grid/hexgrid.h"
#include "model/palette.h"

#define HW_MAX_ITEMS 2000000
#define HW_MAX_PATH_HEXES 100000
#define HW_MAX_PROPERTIES 1000 /* in a note */
#define HW_MAX_LABEL_SIZE 100.0
#define HW_MAX_OFFSET 100.0

/* Names an item within one map and its later revisions. Never stored in a file. */
typedef guint32 HwItemId;
#define HW_NO_ITEM ((HwItemId)0)

typedef enum {
    HW_ITEM_PATH,
    HW_ITEM_FEATURE,
    HW_ITEM_LABEL,
    HW_ITEM_NOTE,
    HW_N_ITEM_KINDS,
} HwItemKind;

typedef enum {
    HW_LABEL_PLACE,
    HW_LABEL_REGION,
    HW_LABEL_WATER,
    HW_N_LABEL_STYLES,
} HwLabelStyle;

/* Zeros give the theme's look for a place. Lengths are in hexes, like an HgPoint's. */
typedef struct {
    HwLabelStyle style;
    const char *font; /* a family; "" for the style's */
    double size;      /* the font's em; 0 for the style's, which is never above 1 */
    HwColor color;    /* 0 for the style's */
    double angle;     /* degrees clockwise */
    double spacing;   /* added between letters, in ems */
    HgPoint offset;   /* from where the style puts it in its hex */
} HwLabelLook;

/* The label's own size, or the most that a theme may give its style. */
double hw_label_largest_size(const HwLabelLook *look);

typedef struct {
    const char *key, *value;
} HwProperty;

/* A plain value: fill one in, or copy one and change the copy, and give it to the map, which copies
 * all it points to and cleans the texts. Those of a stored item are never NULL. */
typedef struct {
    HwItemKind kind;
    HwItemId id; /* set by the map */
    HgHex hex;   /* of a path: its first, set by the map */
    gboolean secret;
    HwTypeId type;    /* feature, path */
    const char *text; /* a label's or note's; a path's name; a feature's number, as it is printed */

    HwLabelLook look; /* label */

    const HwProperty *properties; /* note */
    guint n_properties;

    const HgHex *hexes; /* path: two or more, each touching the next */
    guint n_hexes;
} HwItem;

/* Whether the item is anchored at @hex or, being a path, runs through it. */
gboolean hw_item_is_at(const HwItem *item, HgHex hex);
/* Compares all but the IDs of two stored items. */
gboolean hw_item_equal(const HwItem *a, const HwItem *b);
/* "place", "region", "water", ended by NULL: never translated. */
const char *const *hw_label_style_names(void);
