#pragma once

#include <gtk/gtk.h>

/* What a window shows while it has no map: presets, samples and recent maps. */
GtkWidget *hw_start_page_new(void);
