/* Putting a scan under or over the map, and fitting it. Each change is a step of the history. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(HwTracingDialog, hw_tracing_dialog, HW, TRACING_DIALOG, AdwWindow)

/* Returns the window, which frees itself when it is closed. */
GtkWidget *hw_tracing_dialog_show(GtkWidget *parent, HwDocument *document);
/* Makes the file the map's scan, as choosing or dropping it does. */
void hw_tracing_dialog_open(GtkWidget *dialog, GFile *file);
