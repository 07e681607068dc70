/* What a map says of itself as a whole. */
#pragma once

#include "grid/hexgrid.h"
#include "model/palette.h"

#define HW_MAX_SCAN_BYTES (256 << 20)

/* Bottom first. */
typedef enum {
    HW_LAYER_TERRAIN,
    HW_LAYER_OVERLAYS,
    HW_LAYER_REGIONS,
    HW_LAYER_GRID,
    HW_LAYER_SIDES,
    HW_LAYER_PATHS,
    HW_LAYER_FEATURES,
    HW_LAYER_IDS,
    HW_LAYER_LABELS,
    HW_LAYER_NOTES,
    HW_LAYER_TRACING,
    HW_N_LAYERS,
} HwLayer;

/* A set of layers. */
typedef guint32 HwLayers;
#define HW_LAYER_BIT(layer) ((HwLayers)1 << (layer))
#define HW_ALL_LAYERS (HW_LAYER_BIT(HW_N_LAYERS) - 1)

typedef enum {
    HW_FURNITURE_TITLE = 1 << 0,
    HW_FURNITURE_LEGEND = 1 << 1,
    HW_FURNITURE_SCALE = 1 << 2,
    HW_FURNITURE_CENTER_DOTS = 1 << 3,
} HwFurniture;

typedef enum {
    HW_IDS_AT_TOP,
    HW_IDS_AT_BOTTOM,
    HW_IDS_AT_CENTER,
} HwIdPosition;

/* How the costs of a hex's base and overlays combine. */
typedef enum {
    HW_STACKING_HIGHEST,
    HW_STACKING_SUM,
} HwStacking;

/* A scan to draw from. The board's point (x, y) lies on its pixel origin + x * east + y * south. */
typedef struct {
    GBytes *picture; /* PNG or JPEG; NULL for no tracing */
    HgPoint origin, east, south;
    double opacity;
    gboolean over; /* over the map, rather than under it */
} HwTracing;

/* A plain value: copy it, change the copy, and give it to hw_map_set_settings(). */
typedef struct {
    const char *title, *subtitle;
    const char *theme;        /* "atlas", "wargame" or "ink" */
    HwTypeId default_terrain; /* of hexes that a resize adds */
    HwStacking stacking;
    HwFurniture furniture;
    HwIdPosition id_position;
    double scale_distance; /* from one hex to the next, in scale_unit */
    const char *scale_unit;
    HwLayers hidden, locked, secret;
    HwTracing tracing;
} HwSettings;

/* "terrain", "overlays", ..., in the enum's order and ended by NULL: never translated. */
const char *const *hw_layer_names(void);
/* Translated. */
const char *hw_layer_title(HwLayer layer);
