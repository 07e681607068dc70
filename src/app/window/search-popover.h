#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

/* Finds IDs, labels and notes as one types. Choosing one selects its hex and focuses @canvas. */
GtkWidget *hw_search_popover_new(HwDocument *document, GtkWidget *canvas);
