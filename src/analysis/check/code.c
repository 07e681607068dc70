#include "analysis/check/code.h"

#include "analysis/check/table/name.h"

/* A language's template has these fields: @ABOUT, @COUNT, @NAMES, @EVEN, @ODD, @LINE, @TEST. */
typedef struct {
    const char *comment, *step, *conjunction, *template;
} Syntax;

static const Syntax syntaxes[HW_N_CODE_LANGUAGES] = {
    [HW_CODE_C] = {"//", "{%d, %d}", "&&",
                   "@ABOUT\n"
                   "#include <stdbool.h>\n\n"
                   "#define HEX_DIRECTIONS @COUNT\n\n"
                   "static const char *const hex_direction_names[HEX_DIRECTIONS] = {@NAMES};\n\n"
                   "static const int hex_steps[2][HEX_DIRECTIONS][2] = {\n"
                   "    {@EVEN}, // from an even @LINE\n"
                   "    {@ODD}, // from an odd @LINE\n"
                   "};\n\n"
                   "static inline bool hex_on_board(int row, int column)\n"
                   "{\n"
                   "    return @TEST;\n"
                   "}\n\n"
                   "// Returns false if the step leaves the board.\n"
                   "static inline bool hex_neighbor(int row, int column, int direction, int "
                   "*to_row, int *to_column)\n"
                   "{\n"
                   "    const int *step = hex_steps[@LINE & 1][direction];\n"
                   "    *to_row = row + step[0];\n"
                   "    *to_column = column + step[1];\n"
                   "    return hex_on_board(*to_row, *to_column);\n"
                   "}\n"},
    [HW_CODE_PYTHON] =
        {"#", "(%d, %d)", "and",
         "@ABOUT\n"
         "DIRECTIONS = (@NAMES)\n\n"
         "STEPS = (\n"
         "    (@EVEN),  # from an even @LINE\n"
         "    (@ODD),  # from an odd @LINE\n"
         ")\n\n\n"
         "def on_board(row: int, column: int) -> bool:\n"
         "    return @TEST\n\n\n"
         "def neighbor(row: int, column: int, direction: int) -> \"tuple[int, int] | None\":\n"
         "    \"\"\"Returns None if the step leaves the board.\"\"\"\n"
         "    row_step, column_step = STEPS[@LINE & 1][direction]\n"
         "    to = (row + row_step, column + column_step)\n"
         "    return to if on_board(*to) else None\n"},
    [HW_CODE_JAVASCRIPT] = {"//", "[%d, %d]", "&&",
                            "@ABOUT\n"
                            "const DIRECTIONS = [@NAMES];\n\n"
                            "const STEPS = [\n"
                            "  [@EVEN], // from an even @LINE\n"
                            "  [@ODD], // from an odd @LINE\n"
                            "];\n\n"
                            "function onBoard(row, column) {\n"
                            "  return @TEST;\n"
                            "}\n\n"
                            "// Returns [row, column], or null if the step leaves the board.\n"
                            "function neighbor(row, column, direction) {\n"
                            "  const [rowStep, columnStep] = STEPS[@LINE & 1][direction];\n"
                            "  const to = [row + rowStep, column + columnStep];\n"
                            "  return onBoard(...to) ? to : null;\n"
                            "}\n"},
    [HW_CODE_GDSCRIPT] = {"#", "[%d, %d]", "and",
                          "@ABOUT\n"
                          "const DIRECTIONS = [@NAMES]\n\n"
                          "const STEPS = [\n"
                          "\t[@EVEN],  # from an even @LINE\n"
                          "\t[@ODD],  # from an odd @LINE\n"
                          "]\n\n\n"
                          "static func on_board(row: int, column: int) -> bool:\n"
                          "\treturn @TEST\n\n\n"
                          "# Returns [row, column], or [] if the step leaves the board.\n"
                          "static func neighbor(row: int, column: int, direction: int) -> Array:\n"
                          "\tvar step: Array = STEPS[@LINE & 1][direction]\n"
                          "\tvar to_row: int = row + step[0]\n"
                          "\tvar to_column: int = column + step[1]\n"
                          "\treturn [to_row, to_column] if on_board(to_row, to_column) else []\n"},
};

gboolean hw_rule_line_is_odd(const HgGrid *grid, HgHex hex)
{
    const HgLayout *layout = hg_grid_layout(grid);
    HgCell cell = hg_grid_cell(grid, hex);
    return hg_grid_line_shifted(grid, layout->orientation == HG_POINTY ? cell.y : cell.x) ==
           (layout->shifted == HG_SHIFTED_ODD);
}

HgNumber hw_rule_step(const HgGrid *grid, gboolean odd, HgDirection direction)
{
    HgHex hex = hg_grid_hex(grid, (HgCell){0, 0});
    if (hw_rule_line_is_odd(grid, hex) != odd)
        hex = hg_grid_hex(grid, (HgCell){1, 1});
    HgNumber from = hg_grid_number(grid, hex),
             to = hg_grid_number(grid, hg_hex_step(hex, direction));
    return (HgNumber){to.row - from.row, to.column - from.column};
}

gboolean hw_rule_parse_step(const HgGrid *grid, const char *text, HgNumber *step)
{
    HwNamer namer = hw_namer(grid, NULL);
    HwName name;
    if (!hw_name_parse(&namer, hw_span(text), &(HwName){HW_NAME_PARITY}, &name) ||
        name.kind != HW_NAME_NUMBERED)
        return FALSE;
    *step = name.number;
    return TRUE;
}

static char *write_table(const HgGrid *grid, int n_directions)
{
    HgOrientation orientation = hg_grid_layout(grid)->orientation;
    GString *text = g_string_new(HW_RULE_HEADER);
    for (int odd = 1; odd >= 0; odd--) {
        for (int position = 0; position < n_directions; position++) {
            HgDirection direction = hg_direction_listed(orientation, n_directions, position);
            HgNumber step = hw_rule_step(grid, odd, direction);
            g_string_append_printf(text, "%s,%s,%d,%d\n", odd ? "odd" : "even",
                                   hg_direction_name(orientation, direction), step.row,
                                   step.column);
        }
    }
    return g_string_free(text, FALSE);
}

/* The test that a row and a column are on the board. A slant adds half a place with each line, so
 * there it bounds twice the place, less or plus the line. */
static char *write_test(const HgGrid *grid, const char *conjunction)
{
    const HgLayout *layout = hg_grid_layout(grid);
    gboolean pointy = layout->orientation == HG_POINTY;
    int sign = layout->slant == HG_SLANT_NONE ? 0 : layout->slant == HG_SLANT_RISING ? -1 : 1;
    int lowest = G_MAXINT, highest = G_MININT;
    for (int corner = 0; corner < 4; corner++) {
        int line = corner / 2, place = corner % 2 * ((pointy ? layout->columns : layout->rows) - 1);
        HgCell cell = pointy ? (HgCell){place, line} : (HgCell){line, place};
        HgNumber number = hg_grid_number(grid, hg_grid_hex(grid, cell));
        int along = pointy ? number.column : number.row,
            across = pointy ? number.row : number.column;
        int value = sign == 0 ? along : 2 * along + sign * across;
        lowest = MIN(lowest, value);
        highest = MAX(highest, value);
    }

    const char *line = pointy ? "row" : "column", *place = pointy ? "column" : "row";
    g_autofree char *term =
        sign == 0 ? g_strdup(place)
                  : g_strdup_printf("2 * %s %c %s", place, sign < 0 ? '-' : '+', line);
    int first = pointy ? layout->first_row : layout->first_column;
    int last = first + (pointy ? layout->rows : layout->columns) - 1;
    return g_strdup_printf("%s >= %d %s %s <= %d %s %s >= %d %s %s <= %d", line, first, conjunction,
                           line, last, conjunction, term, lowest, conjunction, term, highest);
}

static char *write_about(const HgLayout *layout, const char *comment)
{
    return g_strdup_printf(
        "%s Neighbors on a board of %d rows and %d columns: %s hexes, origin %s, %s %s shifted.\n"
        "%s Rows and columns are the printed numbers. A step is (row, column).\n",
        comment, layout->rows, layout->columns,
        hg_setting_names(HG_SETTING_ORIENTATION)[layout->orientation],
        hg_setting_names(HG_SETTING_ORIGIN)[layout->origin],
        hg_setting_names(HG_SETTING_SHIFTED)[layout->shifted],
        layout->orientation == HG_POINTY ? "rows" : "columns", comment);
}

static void fill_in(GString *code, const char *field, char *value)
{
    g_string_replace(code, field, value, 0);
    g_free(value);
}

char *hw_rule_code(const HgGrid *grid, HwCodeLanguage language, int n_directions)
{
    g_return_val_if_fail(language < HW_N_CODE_LANGUAGES, NULL);
    if (language == HW_CODE_TABLE)
        return write_table(grid, n_directions);

    const Syntax *syntax = &syntaxes[language];
    const HgLayout *layout = hg_grid_layout(grid);
    GString *names = g_string_new(NULL), *steps[2] = {g_string_new(NULL), g_string_new(NULL)};
    for (int position = 0; position < n_directions; position++) {
        HgDirection direction = hg_direction_listed(layout->orientation, n_directions, position);
        const char *comma = position > 0 ? ", " : "";
        g_string_append_printf(names, "%s\"%s\"", comma,
                               hg_direction_name(layout->orientation, direction));
        for (int odd = 0; odd < 2; odd++) {
            HgNumber step = hw_rule_step(grid, odd, direction);
            g_string_append(steps[odd], comma);
            g_string_append_printf(steps[odd], syntax->step, step.row, step.column);
        }
    }

    GString *code = g_string_new(syntax->template);
    fill_in(code, "@ABOUT", write_about(layout, syntax->comment));
    fill_in(code, "@COUNT", g_strdup_printf("%d", n_directions));
    fill_in(code, "@NAMES", g_string_free(names, FALSE));
    fill_in(code, "@EVEN", g_string_free(steps[0], FALSE));
    fill_in(code, "@ODD", g_string_free(steps[1], FALSE));
    fill_in(code, "@LINE", g_strdup(layout->orientation == HG_POINTY ? "row" : "column"));
    fill_in(code, "@TEST", write_test(grid, syntax->conjunction));
    return g_string_free(code, FALSE);
}
