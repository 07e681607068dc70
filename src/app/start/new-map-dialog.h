#pragma once

#include "model/map.h"

#include <gtk/gtk.h>

typedef void (*HwMapCreated)(GtkWindow *parent, const HwMap *map);

/* Starts from the preset at @preset of hg_preset_names(). */
void hw_new_map_dialog_show(GtkWindow *parent, int preset, HwMapCreated created);
