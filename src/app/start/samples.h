/* The sample maps that are built into the program. */
#pragma once

#include "model/map.h"

#include <gtk/gtk.h>

/* Safe on any thread. */
HwMap *hw_sample_load(const char *name, GError **error);
/* Appends a card for each, which activates app.sample. The pictures follow from another thread. */
void hw_samples_append_cards(GtkBox *box, int picture_width);
