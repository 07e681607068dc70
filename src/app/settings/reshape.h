/* Resizing a document's map or changing its outline: off the main thread, and only after asking if
 * that would cut work away. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

typedef enum {
    HW_OUTLINE_RECTANGLE,
    HW_OUTLINE_HEXAGON,
    HW_OUTLINE_SELECTION, /* of which there must be one */
} HwOutline;

void hw_reshape_resize(GtkWidget *owner, HwDocument *document, HgGrowth growth, gboolean keep_ids);
void hw_reshape_outline(GtkWidget *owner, HwDocument *document, HwOutline outline);
