#pragma once

#include "app/canvas/canvas.h"

/* The printed numbers of the rows or columns in view, to lie beside or above the canvas. */
GtkWidget *hw_ruler_new(HwCanvas *canvas, HgAxis axis);
