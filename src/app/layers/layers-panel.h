/* The side panel that shows, locks and hides from players each of the map's layers. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

#define HW_TYPE_LAYERS_PANEL (hw_layers_panel_get_type())
G_DECLARE_FINAL_TYPE(HwLayersPanel, hw_layers_panel, HW, LAYERS_PANEL, AdwBin)

GtkWidget *hw_layers_panel_new(HwDocument *document);
