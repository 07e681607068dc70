#pragma once

#include <gtk/gtk.h>

/* A button for each tool, driven by the action win.tool. */
GtkWidget *hw_tool_strip_new(void);
