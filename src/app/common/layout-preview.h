/* A picture of a layout: the hexes in each of its four corners, with their IDs. */
#pragma once

#include "grid/hexgrid.h"

#include <gtk/gtk.h>

/* It fills the space that it gets, and asks for @width × @height. */
GtkWidget *hw_layout_preview_new(int width, int height);
/* @grid may be NULL to show nothing. */
void hw_layout_preview_set_grid(GtkWidget *preview, const HgGrid *grid);
