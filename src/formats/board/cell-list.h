/* Several values in one CSV cell: "forest | hills", or pairs, "E: river | E: bridge". A bar within
 * an entry is doubled, and so is a colon within a key. */
#pragma once

#include <glib.h>

void hw_cell_list_add(GString *cell, const char *entry);
/* An empty @value gives the key alone. */
void hw_cell_list_add_pair(GString *cell, const char *key, const char *value);
/* The entries that are not empty, trimmed. */
GStrv hw_cell_list_split(const char *cell);
/* Cuts @entry down to its key, and returns its value, which is "" if it has none. */
const char *hw_cell_list_cut_pair(char *entry);
