/* The panel beside the tools: the current tool's options, its palette, and a hint. */
#pragma once

#include "app/tools/type-grid.h"

#define HW_TYPE_TOOL_PANEL (hw_tool_panel_get_type())
G_DECLARE_FINAL_TYPE(HwToolPanel, hw_tool_panel, HW, TOOL_PANEL, GtkBox)

GtkWidget *hw_tool_panel_new(HwDocument *document, HwToolbox *toolbox);
HwTypeGrid *hw_tool_panel_types(HwToolPanel *self);
