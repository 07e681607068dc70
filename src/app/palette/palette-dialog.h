/* The window that edits a map's types, their costs and its movement profiles. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

/* Each edit is a step of @document's history at once. @select may be HW_NO_TYPE. The window, which
 * is returned, frees itself. */
GtkWindow *hw_palette_dialog_show(GtkWidget *parent, HwDocument *document, HwTypeId select);
