/* A map drawn on pixels, for tests to look at. */
#pragma once

#include "render/render.h"
#include "support/support.h"

typedef struct {
    cairo_surface_t *image;
    int width, height;
    HwView view;
} Snapshot;

typedef enum {
    BY_RASTER,
    BY_VECTOR,
    N_METHODS
} Method;

/* One for the whole program, as loading fonts is slow. */
HwRenderer *shared_renderer(void);
/* All plains, pointy, with RRCC IDs from 0000 at the top left. */
HwMap *small_map(int rows, int columns);
void set_theme(HwMap *map, const char *theme);
/* Those layers alone, on a clear ground. */
HwRenderOptions bare_options(const HwMap *map, HwLayers layers);

/* Clear, and large enough for the extents and a border of two pixels. */
Snapshot snapshot_blank(const HwMap *map, const HwRenderOptions *options, double hex_size);
Snapshot snapshot_take(const HwMap *map, const HwRenderOptions *options, double hex_size,
                       Method method);
void snapshot_clear(Snapshot *snapshot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Snapshot, snapshot_clear)

guint32 *snapshot_row(const Snapshot *snapshot, int y);
/* The pixel at a point of the board. */
guint32 snapshot_at(const Snapshot *snapshot, HgPoint point);
/* The box round the pixels that are not clear, in board units. It is inside out if there are none.
 */
HgBox snapshot_ink(const Snapshot *snapshot);
/* The largest difference in any channel. */
int pixel_distance(guint32 a, guint32 b);

HgPoint center_of(const HwMap *map, const char *id);
HgPoint between(HgPoint from, HgPoint to, double fraction);
