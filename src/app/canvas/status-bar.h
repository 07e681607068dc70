#pragma once

#include "app/canvas/canvas.h"

/* Tells of the hex under the pointer, and holds the zoom buttons. */
GtkWidget *hw_status_bar_new(HwCanvas *canvas);
