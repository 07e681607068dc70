#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

/* Fills @list with a row for each thing in the hex, with buttons to edit it, hide it from players
 * or remove it. */
void hw_contents_fill(GtkBox *list, HwDocument *document, HgHex hex);
