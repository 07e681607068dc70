#include "base/sheet/sheet-private.h"
#include "base/sheet/sheet.h"
#include "base/text.h"

static gboolean would_run(const char *cell)
{
    double number;
    if (cell[0] == '\0' || !strchr(HW_FORMULA_STARTS, cell[0]))
        return FALSE;
    return cell[0] != '-' || !hw_parse_double(cell, &number);
}

static const char *skip_blanks(const char *cell)
{
    while (g_ascii_isspace(*cell) || g_str_has_prefix(cell, "\u00A0"))
        cell = g_utf8_next_char(cell);
    return cell;
}

void hw_csv_add(HwCsv *csv, const char *cell)
{
    cell = skip_blanks(cell ? cell : "");
    if (csv->in_row)
        g_string_append_c(csv->text, ',');
    csv->in_row = TRUE;

    /* Other separators are quoted too: where one of them is in force, it would start a new cell. */
    gboolean quoted = strpbrk(cell, ",;\t|\"\r\n") || g_ascii_strncasecmp(cell, "sep=", 4) == 0;
    if (quoted)
        g_string_append_c(csv->text, '"');
    if (would_run(cell) || hw_cell_is_guarded(cell))
        g_string_append_c(csv->text, '\'');
    if (!quoted) {
        g_string_append(csv->text, cell);
        return;
    }
    for (; *cell; cell++) {
        if (*cell == '"')
            g_string_append_c(csv->text, '"');
        g_string_append_c(csv->text, *cell);
    }
    g_string_append_c(csv->text, '"');
}

void hw_csv_end_row(HwCsv *csv)
{
    g_string_append_c(csv->text, '\n');
    csv->in_row = FALSE;
}
