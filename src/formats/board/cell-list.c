#include "formats/board/cell-list.h"

static void append_doubling(GString *out, const char *text, char doubled)
{
    for (; *text; text++) {
        if (*text == doubled)
            g_string_append_c(out, doubled);
        g_string_append_c(out, *text);
    }
}

/* Ends @text at its first single @mark, undoes the doubling before it, and returns the rest. */
static char *cut_at(char *text, char mark)
{
    char *out = text;
    for (; *text && !(text[0] == mark && text[1] != mark); text++) {
        text += *text == mark;
        *out++ = *text;
    }
    char *rest = *text ? text + 1 : text;
    *out = '\0';
    return rest;
}

void hw_cell_list_add(GString *cell, const char *entry)
{
    if (cell->len > 0)
        g_string_append(cell, " | ");
    append_doubling(cell, entry, '|');
}

void hw_cell_list_add_pair(GString *cell, const char *key, const char *value)
{
    g_autoptr(GString) entry = g_string_new(NULL);
    append_doubling(entry, key, ':');
    if (*value)
        g_string_append_printf(entry, ": %s", value);
    hw_cell_list_add(cell, entry->str);
}

GStrv hw_cell_list_split(const char *cell)
{
    GPtrArray *entries = g_ptr_array_new();
    g_autofree char *copy = g_strdup(cell);
    for (char *rest = copy; *rest;) {
        char *entry = rest;
        rest = cut_at(entry, '|');
        if (*g_strstrip(entry))
            g_ptr_array_add(entries, g_strdup(entry));
    }
    g_ptr_array_add(entries, NULL);
    return (GStrv)g_ptr_array_free(entries, FALSE);
}

const char *hw_cell_list_cut_pair(char *entry)
{
    char *value = cut_at(entry, ':');
    g_strchomp(entry);
    return g_strchug(value);
}
