/* What was last chosen for exporting and printing, kept in hexwright/export.ini under the user's
 * configuration folder. It is a convenience, so a file that cannot be read or written is ignored.
 */
#pragma once

#include <glib.h>

/* NULL if nothing is remembered. */
char *hw_export_recall(const char *group, const char *key);
/* @keys end with NULL. A NULL among the @values forgets its key. */
void hw_export_remember(const char *group, const char *const *keys, const char *const *values);
