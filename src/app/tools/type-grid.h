/* The types that the current tool can paint, as the very hexes that it will paint. */
#pragma once

#include "edit/toolbox.h"

#include <adwaita.h>

#define HW_TYPE_TYPE_GRID (hw_type_grid_get_type())
G_DECLARE_FINAL_TYPE(HwTypeGrid, hw_type_grid, HW, TYPE_GRID, AdwBin)

GtkWidget *hw_type_grid_new(HwDocument *document, HwToolbox *toolbox);
/* Chooses the entry at @position, from 0, and takes up the brush if the tool paints no types. */
void hw_type_grid_choose(HwTypeGrid *self, guint position);
