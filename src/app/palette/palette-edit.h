/* The palette dialog's edits, each one step of the history. Errors are shown over @widget. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

/* Changes of one @aspect of one type join into a step. @title is translated. */
gboolean hw_palette_edit_update(HwDocument *document, HwTypeId id, const HwType *type,
                                const char *title, const char *aspect, GError **error);
/* Adds a type under a free name. HW_NO_TYPE on failure. */
HwTypeId hw_palette_edit_add(GtkWidget *widget, HwDocument *document, HwKind kind);
/* Returns the new profile's index, or -1. */
int hw_palette_edit_add_profile(GtkWidget *widget, HwDocument *document);

/* These finish later, since they read a file or the whole map. */

void hw_palette_edit_replace(GtkWidget *widget, HwDocument *document, HwTypeId from, HwTypeId to,
                             gboolean delete_type);
void hw_palette_edit_load_picture(GtkWidget *widget, HwDocument *document, HwTypeId id,
                                  GFile *file);
void hw_palette_edit_import(GtkWidget *widget, HwDocument *document, GFile *map_file);
