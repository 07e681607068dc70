/* What the reader and the writer must agree on. */
#pragma once

#include <glib.h>

#define HW_FORMULA_STARTS "=+-@"

/* Whether @cell's first character is an apostrophe that guards a number or formula. That of
 * "'Tis" is text. */
static inline gboolean hw_cell_is_guarded(const char *cell)
{
    if (cell[0] != '\'')
        return FALSE;
    char first = cell[strspn(cell, "'")];
    return first != '\0' && (g_ascii_isdigit(first) || strchr(HW_FORMULA_STARTS, first));
}
