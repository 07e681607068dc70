/* The pages of a tiled PDF, for a printer. */
#pragma once

#include "formats/format.h"

#include <gtk/gtk.h>

/* Takes @options, resolved against hw_print_options. The operation starts out on the paper that
 * they name, and tiles anew if the system's dialog gives it another. Fails if it is too large. */
GtkPrintOperation *hw_print_operation_new(const HwMap *map, HwOptions *options, const char *name,
                                          GError **error);
/* For the result of a run. If the user cancelled it, @error stays unset. */
gboolean hw_print_operation_succeeded(GtkPrintOperation *operation, GtkPrintOperationResult result,
                                      GError **error);
