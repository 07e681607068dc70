#include "base/error.h"
#include "base/sheet/sheet-private.h"
#include "base/sheet/sheet.h"
#include "base/text.h"

#include <glib/gi18n.h>

/* In order of preference: commas also stand within cells, as in "7,18" and "0,5". */
#define SEPARATORS "\t;|,"
#define SAMPLE_ROWS 64

struct HwSheet {
    GBytes *text;
    char *name;
    char separator;
    const char *start, *end, *next;
    long start_line, line;
    guint stray_quotes;
    GString *row;     /* the cells, each ended by NUL */
    GPtrArray *cells; /* into row */
};

static gboolean at_line_end(const HwSheet *sheet)
{
    return sheet->next == sheet->end || *sheet->next == '\n' || *sheet->next == '\r';
}

static void pass_line_end(HwSheet *sheet)
{
    if (sheet->next == sheet->end)
        return;
    if (*sheet->next++ == '\r' && sheet->next < sheet->end && *sheet->next == '\n')
        sheet->next++;
    sheet->line++;
}

static void pass_line(HwSheet *sheet)
{
    while (!at_line_end(sheet))
        sheet->next++;
    pass_line_end(sheet);
}

static gboolean looks_at(const HwSheet *sheet, const char *text)
{
    size_t length = strlen(text);
    return (size_t)(sheet->end - sheet->next) >= length &&
           g_ascii_strncasecmp(sheet->next, text, length) == 0;
}

static void pass_blanks(HwSheet *sheet)
{
    while (sheet->next < sheet->end &&
           (*sheet->next == ' ' || (*sheet->next == '\t' && sheet->separator != '\t')))
        sheet->next++;
}

static gboolean read_quoted(HwSheet *sheet, GError **error)
{
    long first_line = sheet->line;
    for (sheet->next++; sheet->next < sheet->end;) {
        if (at_line_end(sheet)) {
            pass_line_end(sheet);
            g_string_append_c(sheet->row, '\n');
            continue;
        }
        char character = *sheet->next++;
        if (character == '"') {
            if (!looks_at(sheet, "\""))
                return TRUE;
            sheet->next++;
        }
        g_string_append_c(sheet->row, character);
    }
    return hw_fail_at(error, HW_ERROR_DAMAGED, sheet->name, first_line,
                      _("A quotation mark opens here and is never closed"));
}

static void read_bare(HwSheet *sheet)
{
    const char *first = sheet->next;
    char other_separator = sheet->separator == ' ' ? '\t' : '\n';
    while (!at_line_end(sheet) && *sheet->next != sheet->separator &&
           *sheet->next != other_separator)
        sheet->stray_quotes += *sheet->next++ == '"';
    g_string_append_len(sheet->row, first, sheet->next - first);
}

/* The bytes of the blank at @text's start, no-break spaces included. */
static gsize blank_size(const char *text)
{
    if (text[0] == '\xC2')
        return text[1] == '\xA0' ? 2 : 0;
    return g_ascii_isspace(text[0]) ? 1 : 0;
}

static void trim(GString *row, gsize start)
{
    gsize first = start, last = row->len;
    while (first < last && blank_size(row->str + first) > 0)
        first += blank_size(row->str + first);
    while (last > first) {
        const char *previous = g_utf8_prev_char(row->str + last);
        if (blank_size(previous) == 0)
            break;
        last = previous - row->str;
    }
    g_string_truncate(row, last);
    if (first > start)
        g_string_erase(row, (gssize)start, (gssize)(first - start));
}

static void drop_guard(GString *row, gsize start)
{
    const char *cell = row->str + start;
    if (hw_cell_is_guarded(cell)) {
        g_string_erase(row, (gssize)start, 1);
    } else if (cell[0] == '=' && cell[1] == '"' &&
               strchr(cell + 2, '"') == row->str + row->len - 1) {
        g_string_truncate(row, row->len - 1);
        g_string_erase(row, (gssize)start, 2);
    }
}

static gboolean read_cell(HwSheet *sheet, GError **error)
{
    gsize start = sheet->row->len;
    pass_blanks(sheet);
    if (!at_line_end(sheet) && *sheet->next == '=' && looks_at(sheet, "=\""))
        sheet->next++;
    gboolean quoted = !at_line_end(sheet) && *sheet->next == '"';
    if (quoted && !read_quoted(sheet, error))
        return FALSE;

    gsize quoted_end = sheet->row->len;
    read_bare(sheet);
    trim(sheet->row, start);
    sheet->stray_quotes += quoted && sheet->row->len > quoted_end;
    drop_guard(sheet->row, start);
    g_string_append_c(sheet->row, '\0');
    return TRUE;
}

static gboolean read_row(HwSheet *sheet, HwSheetRow *row, GError **error)
{
    row->line = sheet->line;
    row->n_cells = row->n_filled = 0;
    g_string_truncate(sheet->row, 0);
    for (;; sheet->next++) {
        if (++row->n_cells > HW_MAX_SHEET_COLUMNS)
            return hw_fail_at(error, HW_ERROR_TOO_LARGE, sheet->name, row->line,
                              _("The row has more than %d cells"), HW_MAX_SHEET_COLUMNS);
        if (!read_cell(sheet, error))
            return FALSE;
        if (at_line_end(sheet))
            break;
    }
    pass_line_end(sheet);

    g_ptr_array_set_size(sheet->cells, (int)row->n_cells);
    char *cell = sheet->row->str;
    for (guint i = 0; i < row->n_cells; i++, cell += strlen(cell) + 1) {
        sheet->cells->pdata[i] = cell;
        if (*cell)
            row->n_filled = i + 1;
    }
    row->cells = (const char *const *)sheet->cells->pdata;
    return TRUE;
}

gboolean hw_sheet_next(HwSheet *sheet, HwSheetRow *row, GError **error)
{
    row->blank_before = 0;
    while (sheet->next < sheet->end) {
        if (!read_row(sheet, row, error))
            return FALSE;
        if (row->n_filled > 0)
            return TRUE;
        row->blank_before++;
    }
    return FALSE;
}

/* A separator is likely if it splits many rows, into equally many cells, and leaves no quotation
 * mark or other separator dangling. */
static int rate_separator(HwSheet *sheet, char separator)
{
    guint widths[SAMPLE_ROWS];
    int n_split = 0, most_alike = 0, faults = 0;
    HwSheetRow row;

    sheet->separator = separator;
    hw_sheet_rewind(sheet);
    for (int i = 0; i < SAMPLE_ROWS && hw_sheet_next(sheet, &row, NULL); i++) {
        if (row.n_cells < 2)
            continue;
        int alike = 0;
        widths[n_split++] = row.n_cells;
        for (int other = 0; other < n_split; other++)
            alike += widths[other] == row.n_cells;
        most_alike = MAX(most_alike, alike);

        size_t length = strlen(row.cells[0]);
        faults += sheet->stray_quotes > 0 ||
                  (length > 0 && strchr(SEPARATORS, row.cells[0][length - 1]) != NULL);
        sheet->stray_quotes = 0;
    }
    return 2 * n_split + most_alike - 2 * faults;
}

static char detect_separator(HwSheet *sheet)
{
    char best = ',';
    int best_rating = 0;
    for (const char *each = SEPARATORS; *each; each++) {
        int rating = rate_separator(sheet, *each);
        if (rating > best_rating) {
            best = *each;
            best_rating = rating;
        }
    }
    return best;
}

/* Passes Excel's "sep=;" line and returns its separator, or 0 if there is none. */
static char take_declaration(HwSheet *sheet)
{
    const size_t length = strlen("sep=");
    if (!looks_at(sheet, "sep=") || sheet->next + length == sheet->end)
        return 0;
    char separator = sheet->next[length];
    if (separator == '"' || (!g_ascii_ispunct(separator) && separator != '\t' && separator != ' '))
        return 0;
    pass_line(sheet);
    sheet->start = sheet->next;
    sheet->start_line = sheet->line;
    return separator;
}

HwSheet *hw_sheet_new(GBytes *raw, const char *name, char separator, GError **error)
{
    GBytes *text = hw_text_decode(raw, error);
    if (!text) {
        hw_locate_error(error, name, 0);
        return NULL;
    }

    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    HwSheet *sheet = g_new0(HwSheet, 1);
    sheet->text = text;
    sheet->name = g_strdup(name);
    sheet->start = size > 0 ? data : "";
    sheet->end = sheet->start + size;
    sheet->start_line = 1;
    sheet->row = g_string_new(NULL);
    sheet->cells = g_ptr_array_new();
    hw_sheet_rewind(sheet);

    char declared = take_declaration(sheet);
    if (!separator)
        separator = declared;
    if (!separator)
        separator = detect_separator(sheet);
    sheet->separator = separator;
    hw_sheet_rewind(sheet);
    return sheet;
}

void hw_sheet_free(HwSheet *sheet)
{
    g_bytes_unref(sheet->text);
    g_free(sheet->name);
    g_string_free(sheet->row, TRUE);
    g_ptr_array_unref(sheet->cells);
    g_free(sheet);
}

char hw_sheet_separator(const HwSheet *sheet)
{
    return sheet->separator;
}

void hw_sheet_rewind(HwSheet *sheet)
{
    sheet->next = sheet->start;
    sheet->line = sheet->start_line;
    sheet->stray_quotes = 0;
}

double hw_sheet_progress(const HwSheet *sheet)
{
    if (sheet->start == sheet->end)
        return 1;
    return (double)(sheet->next - sheet->start) / (double)(sheet->end - sheet->start);
}

const char *hw_sheet_cell(const HwSheetRow *row, int column)
{
    return column >= 0 && (guint)column < row->n_cells ? row->cells[column] : "";
}
