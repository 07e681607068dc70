/* What hexes hold, from a line of runs for each row. */
#include "formats/hexmap/read-private.h"

#include "model/overlay-rows.h"

#include <glib/gi18n.h>

#define MAX_ROW_BYTES (4 << 20)
#define ASCII 128

struct HwCodeTable {
    guint16 short_codes[ASCII][ASCII]; /* of one or two characters, as nearly all are */
    GHashTable *long_codes;
};

HwCodeTable *hw_code_table_new(void)
{
    HwCodeTable *table = g_new0(HwCodeTable, 1);
    table->long_codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return table;
}

void hw_code_table_free(HwCodeTable *table)
{
    g_hash_table_unref(table->long_codes);
    g_free(table);
}

gboolean hw_code_table_add(HwCodeTable *table, const char *code, guint16 value)
{
    if (strlen(code) > 2)
        return g_hash_table_insert(table->long_codes, g_strdup(code), GUINT_TO_POINTER(value));
    guint16 *slot = &table->short_codes[(guchar)code[0]][(guchar)code[1]];
    gboolean was_free = *slot == 0;
    *slot = value;
    return was_free;
}

/* Reads the code at *@text and moves past it. Returns 0 if it is not in the table. */
static inline guint16 take_code(const HwCodeTable *table, const char **text)
{
    const char *start = *text;
    gsize length = 0;
    while (g_ascii_isalnum(start[length]))
        length++;
    *text += length;
    if (length == 0 || length > HW_MAX_CODE_LENGTH)
        return 0;
    if (length <= 2)
        return table->short_codes[(guchar)start[0]][length == 2 ? (guchar)start[1] : 0];

    char code[HW_MAX_CODE_LENGTH + 1] = {0};
    memcpy(code, start, length);
    return GPOINTER_TO_UINT(g_hash_table_lookup(table->long_codes, code));
}

/* Reads the end of a run. Returns its count, or 0 if it is malformed. */
static inline int take_count(const char **text)
{
    const char *at = *text;
    int count = *at != HW_CODE_REPEAT;
    if (count == 0) {
        for (at++; g_ascii_isdigit(*at) && count <= HG_MAX_SIZE * 1000; at++)
            count = count * 10 + *at - '0';
    }
    *text = at;
    return *at == '\0' || g_ascii_isspace(*at) ? count : 0;
}

/* A row being read, run by run. */
typedef struct {
    HwMapReader *reader;
    const HwCodeTable *codes;
    const char *run, *rest;
    HgCell cell; /* of the run's first hex */
    int width;
} Row;

static inline gboolean start_run(Row *row)
{
    while (g_ascii_isspace(*row->rest))
        row->rest++;
    row->run = row->rest;
    return *row->rest != '\0';
}

static gboolean reject_run(const Row *row, const char *cause)
{
    const HgGrid *grid = row->reader->grid;
    int length = (int)MIN(strcspn(row->run, HW_BLANKS), 80);
    return hw_xml_fail(row->reader->xml, HW_ERROR_DAMAGED, _("“%.*s” at %s: %s"), length, row->run,
                       hg_grid_id(grid, hg_grid_hex(grid, row->cell)).text, cause);
}

static gboolean reject_code(const Row *row)
{
    return reject_run(row, _("no type in the palette has this code"));
}

/* Returns the run's count, or 0 after an error. */
static inline int end_run(Row *row)
{
    int count = take_count(&row->rest);
    if (count == 0)
        return reject_run(row, _("a run is a code, or a code and a count, such as fo*12"));
    if (count > row->width - row->cell.x)
        return hw_xml_fail(row->reader->xml, HW_ERROR_DAMAGED,
                           _("The row has more hexes than the grid's %d columns"), row->width);
    return count;
}

static void read_values(Row *row, HwRowKind kind)
{
    /* Most runs are short. Filling a fixed block past their end spares a mispredicted branch. */
    enum {
        BLOCK = 8
    };
    guint16 values[HG_MAX_SIZE + BLOCK];
    while (start_run(row)) {
        guint16 value = 0;
        if (*row->rest == HW_CODE_NOTHING) {
            row->rest++;
        } else if (!(value = take_code(row->codes, &row->rest))) {
            reject_code(row);
            return;
        }
        int count = end_run(row);
        if (count == 0)
            return;
        for (int done = 0; done < count; done += BLOCK) {
            for (int i = 0; i < BLOCK; i++)
                values[row->cell.x + done + i] = value;
        }
        row->cell.x += count;
    }
    hw_map_write_row(row->reader->map, kind, (HgCell){0, row->cell.y}, row->cell.x, values);
}

static gboolean take_stack(Row *row, HwStack *stack)
{
    if (*row->rest == HW_CODE_NOTHING) {
        row->rest++;
        return TRUE;
    }
    for (;; row->rest++) {
        HwTypeId type = take_code(row->codes, &row->rest);
        if (!type)
            return reject_code(row);
        if (stack->count == HW_MAX_OVERLAYS || hw_stack_find(stack, type) >= 0)
            return reject_run(row, _("a hex has too many overlays, or the same one twice"));
        stack->secret[stack->count] = *row->rest == HW_CODE_SECRET;
        row->rest += stack->secret[stack->count];
        stack->types[stack->count++] = type;
        if (*row->rest != HW_CODE_STACK)
            return TRUE;
    }
}

static void read_stacks(Row *row)
{
    while (start_run(row)) {
        HwStack stack = {0};
        int count = take_stack(row, &stack) ? end_run(row) : 0;
        if (count == 0)
            return;
        hw_map_lay_overlay_run(row->reader->map, row->cell, count, &stack);
        row->cell.x += count;
    }
}

static HgId first_id(const HgGrid *grid, int y)
{
    return hg_grid_id(grid, hg_grid_hex(grid, (HgCell){0, y}));
}

static gboolean locate_row(HwMapReader *reader, bool *seen, HgCell *cell)
{
    HgHex hex;
    if (!hw_hexmap_parse_hex(reader, hw_xml_need_string(reader->xml, "from"), &hex))
        return FALSE;
    *cell = hg_grid_cell(reader->grid, hex);
    if (cell->x != 0)
        return hw_xml_fail(reader->xml, HW_ERROR_DAMAGED,
                           _("A row starts at its western end, which here is %s"),
                           first_id(reader->grid, cell->y).text);
    if (seen[cell->y])
        return hw_xml_fail(reader->xml, HW_ERROR_DAMAGED, _("There is a second row from %s"),
                           first_id(reader->grid, cell->y).text);
    return seen[cell->y] = TRUE;
}

/* With @kind NULL, they are rows of overlays. */
static void read_rows(HwMapReader *reader, const HwCodeTable *codes, const HwRowKind *kind)
{
    HwXml *xml = reader->xml;
    HgRect cells = hg_grid_cells(reader->grid);
    bool seen[HG_MAX_SIZE] = {FALSE};
    int last_y = 0;
    for (int depth = hw_xml_depth(xml); hw_hexmap_next(reader, depth, "row");) {
        Row row = {reader, codes, .width = cells.width};
        if (!locate_row(reader, seen, &row.cell))
            return;
        if (!kind && row.cell.y > last_y && !hw_overlay_rows_pack_together(last_y, row.cell.y))
            hw_map_pack_overlay_row(reader->map, last_y);
        last_y = MAX(last_y, row.cell.y);
        row.rest = hw_xml_text(xml, MAX_ROW_BYTES);
        if (kind)
            read_values(&row, *kind);
        else
            read_stacks(&row);
        if (row.cell.x < row.width)
            hw_xml_fail(xml, HW_ERROR_DAMAGED, _("The row ends after %d of the grid's %d columns"),
                        row.cell.x, row.width);
    }
    for (int y = 0; kind && *kind == HW_ROW_TERRAIN && y < cells.height && hw_xml_ok(xml); y++) {
        if (!seen[y])
            hw_xml_fail(xml, HW_ERROR_DAMAGED, _("The terrain lacks the row from %s"),
                        first_id(reader->grid, y).text);
    }
}

void hw_hexmap_read_terrain(HwMapReader *reader)
{
    read_rows(reader, reader->terrain_codes, &(HwRowKind){HW_ROW_TERRAIN});
}

void hw_hexmap_read_overlays(HwMapReader *reader)
{
    read_rows(reader, reader->terrain_codes, NULL);
}

void hw_hexmap_read_regions(HwMapReader *reader)
{
    read_rows(reader, reader->region_codes, &(HwRowKind){HW_ROW_REGION});
}

void hw_hexmap_read_secrets(HwMapReader *reader)
{
    HwCodeTable *codes = hw_code_table_new();
    hw_code_table_add(codes, HW_CODE_SECRET_HEX, TRUE);
    read_rows(reader, codes, &(HwRowKind){HW_ROW_SECRET});
    hw_code_table_free(codes);
}
