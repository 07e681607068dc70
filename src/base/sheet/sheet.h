/* Delimited text, read as spreadsheets save it and written so that none runs it. */
#pragma once

#include <glib.h>

#define HW_MAX_SHEET_COLUMNS 65536

/* Reading */

typedef struct HwSheet HwSheet;

/* A cell is UTF-8 without surrounding blanks or quotes, with \n for line ends. The guards that keep
 * a spreadsheet from reading text as a number or formula are gone: ="0718" and '0718 are 0718. */
typedef struct {
    const char *const *cells; /* valid until the next row is read */
    guint n_cells;
    guint n_filled;     /* without the empty cells at the end; at least 1 */
    guint blank_before; /* rows that were skipped just above this one */
    long line;          /* where the row starts, from 1 */
} HwSheetRow;

/* Takes any encoding of hw_text_decode(). A @separator of 0 takes that of a "sep=" line, or else
 * detects comma, semicolon, tab or pipe. A blank as @separator splits at each run of blanks.
 * @name is the file's, for errors. */
HwSheet *hw_sheet_new(GBytes *raw, const char *name, char separator, GError **error);
void hw_sheet_free(HwSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwSheet, hw_sheet_free)

char hw_sheet_separator(const HwSheet *sheet);
/* Reads the next row that is not blank. FALSE at the end, and also on failure, which sets @error.
 */
gboolean hw_sheet_next(HwSheet *sheet, HwSheetRow *row, GError **error);
void hw_sheet_rewind(HwSheet *sheet);
/* How much has been read, from 0 to 1. */
double hw_sheet_progress(const HwSheet *sheet);
/* "" beyond the row's end, and for a negative @column. */
const char *hw_sheet_cell(const HwSheetRow *row, int column);

/* Writing: start with `HwCsv csv = {.text = g_string_new(NULL)}`. The caller may drain the text
 * at any time. */

typedef struct {
    GString *text;
    gboolean in_row;
} HwCsv;

/* Quotes as needed, and puts an apostrophe before what a spreadsheet would run as a formula.
 * The reader gives back @cell (NULL counts as empty), but for surrounding blanks. */
void hw_csv_add(HwCsv *csv, const char *cell);
void hw_csv_end_row(HwCsv *csv);
