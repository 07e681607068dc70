/* Controls that the palette dialog's forms share. */
#pragma once

#include <gtk/gtk.h>

/* Steps by a half, takes any decimals, and shows no trailing zeros. */
GtkWidget *hw_decimal_spin_new(double lowest, double highest);
/* Marks a field whose text was refused and says why, or with NULL takes the mark away. */
void hw_field_show_error(GtkWidget *field, const GError *error);
/* Gives the list these items, unless it has them, so that a selection in it stays. */
void hw_string_list_sync(GtkStringList *list, const GPtrArray *texts);
