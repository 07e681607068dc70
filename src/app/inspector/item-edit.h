/* Changes that the inspector makes to items. A locked layer or a limit shows as a toast at @widget.
 */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

gboolean hw_check_unlocked(GtkWidget *widget, const HwMap *map, HwLayer layer);
/* Adds the item if it has no ID. Changes in a row with the same @key, if not NULL, are one step. */
gboolean hw_commit_item(GtkWidget *widget, HwDocument *document, const HwItem *item,
                        const char *key);
gboolean hw_commit_item_removal(GtkWidget *widget, HwDocument *document, const HwItem *item);
