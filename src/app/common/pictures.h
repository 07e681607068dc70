/* Widgets that show a type or a whole map. */
#pragma once

#include "render/render.h"

#include <gtk/gtk.h>

/* The one that all widgets share, on the main thread. */
HwRenderer *hw_app_renderer(void);

/* A square of @size pixels with one hex. */
GtkWidget *hw_swatch_new(int size);
/* @map may be NULL to show nothing. */
void hw_swatch_set_type(GtkWidget *swatch, const HwMap *map, HwTypeId type, HwSwatchStyle style);

/* The view that centers @box, in board units, in an area, as large as fits. */
HwView hw_view_fitting(HgBox box, double width, double height);
/* An ARGB32 image surface as a texture. It takes a reference, so the pixels must not change. */
GdkTexture *hw_texture_from_surface(cairo_surface_t *image);
/* The map, fitted into an image of that size. Any thread may call it with a renderer of its own. */
cairo_surface_t *hw_render_fitted(HwRenderer *renderer, const HwMap *map,
                                  const HwRenderOptions *options, int width, int height);
