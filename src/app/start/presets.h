/* The preset layouts, as cards with pictures. */
#pragma once

#include "grid/hexgrid.h"

#include <gtk/gtk.h>

/* A button of @type, plain or toggle, for the preset at @index of hg_preset_names(). */
GtkWidget *hw_preset_card_new(GType type, int index, int picture_width);
/* A flat button of @type with a picture over a title and a line of detail. */
GtkWidget *hw_card_new(GType type, GtkWidget *picture, const char *title, const char *detail);
