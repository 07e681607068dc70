#pragma once

#include "app/canvas/canvas.h"

/* The whole map, small, with a frame round what the canvas shows; a click or drag goes there.
 * It stays out of the way while the whole map is in view. */
GtkWidget *hw_minimap_new(HwCanvas *canvas);
