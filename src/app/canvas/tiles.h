/* The canvas's picture, kept in squares so that panning and painting draw only what is new. */
#pragma once

#include "app/canvas/tile-node.h"
#include "model/hex-set.h"
#include "render/render.h"

#include <gtk/gtk.h>

typedef struct HwTiles HwTiles;

/* What one frame shows. */
typedef struct {
    const HwMap *map;
    const HwHexSet *selection; /* nullable */
    HwRenderOptions options;
    HwView view; /* in logical pixels; the origin is whole */
    int scale;   /* device pixels in a logical one */
    int width, height;
    HwTileForm form;
} HwFrame;

HwTiles *hw_tiles_new(void);
void hw_tiles_free(HwTiles *tiles);
void hw_tiles_forget_all(HwTiles *tiles);
/* @box is in board units. */
void hw_tiles_forget(HwTiles *tiles, HgBox box);
/* Draws the tiles in view that are missing, and forgets those far out of view. */
void hw_tiles_snapshot(HwTiles *tiles, GtkSnapshot *snapshot, const HwFrame *frame);
