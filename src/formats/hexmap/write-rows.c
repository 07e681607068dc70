/* What hexes hold, as a line of runs for each row. */
#include "formats/hexmap/write-private.h"

/* A run at its longest: a full stack of secret overlays, a count and a blank. */
#define MAX_RUN_BYTES (HW_MAX_OVERLAYS * (sizeof(HwCode) + 2) + 8)

static char *put_code(char *out, const HwCode *code)
{
    memcpy(out, code, sizeof *code);
    return out + code->length;
}

static char *end_run(char *out, int count)
{
    if (count > 1) {
        *out++ = HW_CODE_REPEAT;
        int digits = 1 + (count >= 10) + (count >= 100) + (count >= 1000);
        for (int place = digits - 1; place >= 0; place--, count /= 10)
            out[place] = (char)('0' + count % 10);
        out += digits;
    }
    *out = ' ';
    return out + 1;
}

/* These return the end of the line, past its last blank. */

static char *format_values(char *out, const guint16 *values, int width, const HwCode *codes)
{
    /* Finding the runs first needs no branch, where each run's end would be a mispredicted one. */
    guint16 ends[HG_MAX_SIZE];
    int n_runs = 0;
    for (int x = 1; x < width; x++) {
        ends[n_runs] = x;
        n_runs += values[x] != values[x - 1];
    }
    ends[n_runs++] = width;

    for (int run = 0, start = 0; run < n_runs; start = ends[run++])
        out = end_run(put_code(out, &codes[values[start]]), ends[run] - start);
    return out;
}

static gboolean stacks_equal(const HwStack *a, const HwStack *b)
{
    return a->count == b->count && memcmp(a->types, b->types, a->count * sizeof *a->types) == 0 &&
           memcmp(a->secret, b->secret, a->count * sizeof *a->secret) == 0;
}

static char *put_stack(char *out, const HwStack *stack, const HwCode *codes)
{
    if (stack->count == 0)
        *out++ = HW_CODE_NOTHING;
    for (int i = 0; i < stack->count; i++) {
        if (i > 0)
            *out++ = HW_CODE_STACK;
        out = put_code(out, &codes[stack->types[i]]);
        if (stack->secret[i])
            *out++ = HW_CODE_SECRET;
    }
    return out;
}

static char *format_overlays(HwMapWriter *writer, char *out, int y, const HwTypeId *lowest,
                             int width)
{
    HwStack run = {0};
    int count = 0;
    for (int x = 0; x < width; x++, count++) {
        HwStack stack = {0};
        if (lowest[x])
            stack = hw_map_overlays(writer->map, hg_grid_hex(writer->grid, (HgCell){x, y}));
        if (count > 0 && !stacks_equal(&stack, &run)) {
            out = end_run(put_stack(out, &run, writer->codes), count);
            count = 0;
        }
        run = stack;
    }
    return end_run(put_stack(out, &run, writer->codes), count);
}

static void write_row(HwMapWriter *writer, int y, char *line, char *end)
{
    end[-1] = '\0';
    hw_hexmap_open_entry(writer, "row");
    hw_xml_set(writer->xml, "from",
               hg_grid_id(writer->grid, hg_grid_hex(writer->grid, (HgCell){0, y})).text);
    hw_xml_write_text(writer->xml, line);
    hw_xml_close(writer->xml);
}

static gboolean is_blank(const guint16 *values, int width)
{
    static const guint16 zeros[HG_MAX_SIZE];
    return memcmp(values, zeros, width * sizeof *values) == 0;
}

static void write_plane(HwMapWriter *writer, const char *name, HwRowKind kind, const HwCode *codes,
                        char *line)
{
    HgRect cells = hg_grid_cells(writer->grid);
    guint16 values[HG_MAX_SIZE];
    hw_hexmap_open_section(writer, name);
    for (int y = 0; y < cells.height && hw_hexmap_write_step(writer, y, cells.height); y++) {
        hw_map_read_row(writer->map, kind, (HgCell){0, y}, cells.width, values);
        if (kind == HW_ROW_TERRAIN || !is_blank(values, cells.width))
            write_row(writer, y, line, format_values(line, values, cells.width, codes));
    }
    hw_hexmap_close_section(writer);
}

static void write_overlays(HwMapWriter *writer, char *line)
{
    HgRect cells = hg_grid_cells(writer->grid);
    HwTypeId lowest[HG_MAX_SIZE];
    hw_hexmap_open_section(writer, "overlays");
    for (int y = 0; y < cells.height && hw_hexmap_write_step(writer, y, cells.height); y++) {
        hw_map_read_overlay_row(writer->map, (HgCell){0, y}, cells.width, lowest);
        if (!is_blank(lowest, cells.width))
            write_row(writer, y, line, format_overlays(writer, line, y, lowest, cells.width));
    }
    hw_hexmap_close_section(writer);
}

void hw_hexmap_write_rows(HwMapWriter *writer)
{
    static const HwCode secret_codes[] = {{{HW_CODE_NOTHING}, 1}, {HW_CODE_SECRET_HEX, 1}};
    g_autofree char *line = g_malloc(hg_grid_cells(writer->grid).width * MAX_RUN_BYTES);
    write_plane(writer, "terrain", HW_ROW_TERRAIN, writer->codes, line);
    write_overlays(writer, line);
    write_plane(writer, "regions", HW_ROW_REGION, writer->codes, line);
    write_plane(writer, "secrets", HW_ROW_SECRET, secret_codes, line);
}
