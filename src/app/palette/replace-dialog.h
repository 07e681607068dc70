/* Asks what is to take a type's place. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

/* With @delete_type it also leaves the palette, and unasked if the map does not use it. */
void hw_replace_dialog_show(GtkWidget *parent, HwDocument *document, HwTypeId id,
                            gboolean delete_type);
