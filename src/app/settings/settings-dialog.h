/* A map's look, size, outline and numbering. Each change is a step of the document's history. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

/* Returns the window, which frees itself when it is closed. */
GtkWidget *hw_settings_dialog_show(GtkWidget *parent, HwDocument *document);
