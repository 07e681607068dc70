/* Rows of cells: finds the header among titles and comments, or guesses the plan without one. */
#include "analysis/check/table/reader.h"

#include <glib/gi18n.h>

#define HELD_ROWS 200
#define MAX_HEADER_ROW 40
#define NO_ROW (-1)

typedef struct {
    long line;
    int count;
    HwSpan cells[];
} HeldRow;

struct HwRows {
    HwReader *reader;
    GPtrArray *held; /* HeldRow */
    GStringChunk *texts;
    gboolean planned, open_ended;
    HwPlan plan;
    long n_skipped, first_skipped;
};

/* What the cells of one column hold. */
typedef struct {
    int hexes, markers, directions, lists, others;
    int plain_integers, largest;
} Profile;

typedef struct {
    int n_rows, width;
    gboolean same_widths;
    Profile columns[HW_MAX_RECORD_CELLS];
} Survey;

HwRows *hw_rows_new(HwReader *reader)
{
    HwRows *rows = g_new0(HwRows, 1);
    rows->reader = reader;
    rows->held = g_ptr_array_new_with_free_func(g_free);
    rows->texts = g_string_chunk_new(4096);
    return rows;
}

void hw_rows_free(HwRows *rows)
{
    g_ptr_array_unref(rows->held);
    g_string_chunk_free(rows->texts);
    g_free(rows);
}

static HwRecord held_record(const HwRows *rows, int index)
{
    const HeldRow *row = g_ptr_array_index(rows->held, index);
    return (HwRecord){row->cells, MIN(row->count, HW_MAX_RECORD_CELLS)};
}

static gboolean is_comment(HwRecord record)
{
    HwSpan first = hw_record_cell(record, 0);
    return hw_span_length(first) > 0 &&
           (*first.at == '#' || (hw_span_length(first) > 1 && strncmp(first.at, "//", 2) == 0));
}

static gboolean is_hex(const HwRows *rows, HwSpan cell)
{
    HwName name;
    return hw_name_parse(&rows->reader->namer, cell, NULL, &name) && hw_name_is_hex(name.kind);
}

static gboolean is_list(const HwRows *rows, HwSpan cell)
{
    HwSpan rest = hw_span_is_group(cell) ? hw_literal_inside(cell) : cell;
    int n_hexes = 0, n_items = 0;
    for (HwMember member; hw_literal_next(&rest, &member); n_items++) {
        HwName name;
        n_hexes += hw_span_is_group(member.value) ||
                   hw_name_parse(&rows->reader->namer, member.value, NULL, &name);
    }
    return n_items > 1 && n_hexes == n_items;
}

static int count_hexes(const HwRows *rows, HwRecord record)
{
    int count = 0;
    for (int i = 0; i < record.count && !is_comment(record); i++)
        count += is_hex(rows, record.cells[i]) || is_list(rows, record.cells[i]);
    return count;
}

static void profile_cell(const HwRows *rows, HwSpan cell, Profile *profile)
{
    const HwName any_hex = {HW_NAME_NUMBERED};
    HwName name;
    gboolean parsed = hw_name_parse(&rows->reader->namer, cell, &any_hex, &name) ||
                      hw_name_parse(&rows->reader->namer, cell, NULL, &name);
    if (parsed && hw_name_is_hex(name.kind)) {
        profile->hexes++;
        profile->plain_integers += name.kind == HW_NAME_INTEGER && name.number.column == 0;
        profile->largest = MAX(profile->largest, name.number.row);
    } else if (hw_reader_heading(rows->reader, cell).compass != HW_NO_COMPASS) {
        profile->directions++;
    } else if (parsed) {
        profile->markers += name.kind == HW_NAME_NONE;
    } else if (is_list(rows, cell)) {
        profile->lists++;
    } else {
        profile->others++;
    }
}

static void survey_rows(const HwRows *rows, int first, Survey *survey)
{
    *survey = (Survey){.same_widths = TRUE};
    for (int index = first; index < (int)rows->held->len; index++) {
        HwRecord record = held_record(rows, index);
        if (count_hexes(rows, record) == 0)
            continue;
        survey->same_widths &= survey->n_rows++ == 0 || record.count == survey->width;
        survey->width = MAX(survey->width, record.count);
        for (int i = 0; i < record.count; i++)
            profile_cell(rows, record.cells[i], &survey->columns[i]);
    }
}

static gboolean may_hold_hexes(const Profile *profile)
{
    return profile->hexes + profile->markers + profile->lists >=
           profile->others + profile->directions;
}

static gboolean holds_hexes(const Profile *profile)
{
    return may_hold_hexes(profile) && profile->hexes + profile->lists > 0;
}

/* With a header */

static gboolean plan_from_row(const HwRows *rows, int index, const gboolean *usable, HwPlan *plan)
{
    HwRecord record = held_record(rows, index);
    HwHeading headings[HW_MAX_RECORD_CELLS];
    for (int i = 0; i < record.count; i++)
        headings[i] = hw_reader_heading(rows->reader, record.cells[i]);
    return hw_plan_from_headings(headings, record.count, usable, plan);
}

/* How many of a row's cells are words that a header would have. */
static int rate_header(const HwRows *rows, int index)
{
    HwRecord record = held_record(rows, index);
    int rating = 0;
    gboolean starts = TRUE;
    for (int i = 0; i < record.count; i++) {
        HwSpan cell = record.cells[i];
        if (starts && is_hex(rows, cell))
            return 0;
        starts &= hw_span_length(cell) == 0;
        int number;
        if (!hw_name_parse_integer(cell, &number) || number == i || number == i - 1)
            rating += hw_reader_heading(rows->reader, cell).role != HW_ROLE_OTHER;
        else
            rating -= HG_NEIGHBORS;
    }
    HwPlan plan;
    if (!plan_from_row(rows, index, NULL, &plan) ||
        (is_comment(record) && plan.hex.cell == HW_NO_CELL && hw_span_length(record.cells[0]) > 1))
        return 0;
    return record.count > 1 ? rating : 0;
}

static int find_header(const HwRows *rows)
{
    int best = NO_ROW, best_rating = 0;
    for (int index = 0; index < MIN((int)rows->held->len, MAX_HEADER_ROW); index++) {
        int rating = rate_header(rows, index);
        if (rating > best_rating) {
            best = index;
            best_rating = rating;
        }
    }
    return best;
}

static gboolean plan_under_header(HwRows *rows, int header)
{
    Survey survey;
    gboolean usable[HW_MAX_RECORD_CELLS];
    survey_rows(rows, header + 1, &survey);
    for (int i = 0; i < HW_MAX_RECORD_CELLS; i++) {
        const Profile *profile = &survey.columns[i];
        HwHeading heading =
            hw_reader_heading(rows->reader, hw_record_cell(held_record(rows, header), i));
        usable[i] =
            heading.role == HW_ROLE_NEIGHBOR ? may_hold_hexes(profile) : holds_hexes(profile);
    }
    if (!plan_from_row(rows, header, usable, &rows->plan))
        return FALSE;
    if (rows->plan.hex.cell == HW_NO_CELL)
        return rows->plan.n_neighbors >= HG_NEIGHBORS;

    /* Under "id, neighbors", a list runs on into cells without headings. */
    HwField last = rows->plan.neighbors[rows->plan.n_neighbors - 1];
    rows->open_ended = rows->plan.n_neighbors == 1 && rows->plan.direction_cell == HW_NO_CELL &&
                       last.compass == HW_NO_COMPASS && last.column_cell == HW_NO_CELL;
    HwRecord headings = held_record(rows, header);
    for (int i = last.cell + 1; i < headings.count; i++)
        rows->open_ended &= hw_span_length(headings.cells[i]) == 0;
    return TRUE;
}

/* Without a header */

/* Whether the cells, taken two by two, are a row and a column and then those of hexes near it. */
static gboolean holds_halves(const HwRows *rows, int first, const int *cells, int count)
{
    int near = 0, far = 0;
    for (int index = first; index < (int)rows->held->len; index++) {
        HwRecord record = held_record(rows, index);
        for (int i = 2; i + 1 < count; i += 2) {
            int values[4];
            const int places[] = {cells[0], cells[1], cells[i], cells[i + 1]};
            gboolean complete = TRUE;
            for (int j = 0; j < 4; j++)
                complete &= hw_name_parse_integer(hw_record_cell(record, places[j]), &values[j]);
            if (!complete || (values[2] == -1 && values[3] == -1))
                continue;
            gboolean is_near = ABS(values[0] - values[2]) <= 2 && ABS(values[1] - values[3]) <= 2;
            near += is_near;
            far += !is_near;
        }
    }
    return count >= 4 && count % 2 == 0 && near > 2 * far;
}

static gboolean first_cells_repeat(const HwRows *rows, int first, int cell)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    int repeats = 0;
    for (int index = first; index < (int)rows->held->len; index++)
        repeats +=
            !g_hash_table_add(seen, (char *)hw_record_cell(held_record(rows, index), cell).at);
    return repeats > 0;
}

/* Whether the rows hold neighbors only, like those of an array that a hex's index looks up. */
static gboolean lacks_hex_column(const HwRows *rows, int first, const Survey *survey,
                                 const int *cells, int count)
{
    const HgLayout *layout = hg_grid_layout(rows->reader->table->grid);
    const Profile *leading = &survey->columns[cells[0]];
    if (count < HG_NEIGHBORS || count % HG_NEIGHBORS != 0 ||
        survey->n_rows < MIN(layout->rows * layout->columns / 2, HELD_ROWS / 2))
        return FALSE;
    return survey->same_widths || leading->hexes < survey->n_rows ||
           first_cells_repeat(rows, first, cells[0]);
}

/* Directions numbered 0 to 5, as one of three or five columns. Returns the index in @cells. */
static int find_numbered_directions(const Survey *survey, const int *cells, int count)
{
    if (count != 3 && count != 5)
        return HW_NO_CELL;
    const int places[] = {count / 2, count - 1};
    for (int i = 0; i < 2; i++) {
        const Profile *profile = &survey->columns[cells[places[i]]];
        const Profile *other = &survey->columns[cells[places[!i]]];
        if (profile->plain_integers == survey->n_rows && profile->largest <= HG_DIRECTIONS &&
            (count == 5 || other->largest > HG_DIRECTIONS || other->plain_integers < other->hexes))
            return places[i];
    }
    return HW_NO_CELL;
}

static gboolean starts_with_parity(const HwRows *rows, int first, int cell)
{
    HwName name;
    return hw_name_parse(&rows->reader->namer, hw_record_cell(held_record(rows, first), cell), NULL,
                         &name) &&
           name.kind == HW_NAME_PARITY;
}

static gboolean guess_plan(HwRows *rows, int first)
{
    Survey survey;
    survey_rows(rows, first, &survey);

    HwPlan *plan = &rows->plan;
    *plan = hw_plan_empty();
    int cells[HW_MAX_RECORD_CELLS], count = 0;
    for (int i = 0; i < survey.width; i++) {
        const Profile *profile = &survey.columns[i];
        if (profile->directions > profile->hexes + profile->others)
            plan->direction_cell = i;
        else if (count > 0 ? may_hold_hexes(profile)
                           : profile->hexes + profile->markers > profile->others)
            cells[count++] = i;
    }
    while (count % HG_NEIGHBORS != 1 && count > 2 &&
           survey.columns[cells[count - 1]].markers == 0 &&
           !holds_hexes(&survey.columns[cells[count - 1]]))
        count--;
    if (count < 2)
        return FALSE;

    gboolean is_rule = starts_with_parity(rows, first, cells[0]);
    int numbered = plan->direction_cell != HW_NO_CELL ? HW_NO_CELL
                   : is_rule                          ? (count == 4 ? 1 : HW_NO_CELL)
                             : find_numbered_directions(&survey, cells, count);
    if (numbered != HW_NO_CELL) {
        plan->direction_cell = cells[numbered];
        memmove(cells + numbered, cells + numbered + 1, (--count - numbered) * sizeof *cells);
    }

    int step_value;
    gboolean halves =
        is_rule
            ? hw_name_parse_integer(hw_record_cell(held_record(rows, first), cells[1]), &step_value)
            : holds_halves(rows, first, cells, count);
    int next = 0;
    if (is_rule || halves || !lacks_hex_column(rows, first, &survey, cells, count)) {
        plan->hex.cell = cells[next++];
        if (halves && !is_rule)
            plan->hex.column_cell = cells[next++];
    }
    int most = plan->direction_cell == HW_NO_CELL ? HW_MAX_FIELDS : 1;
    for (; next + halves < count && plan->n_neighbors < most; next += 1 + halves)
        plan->neighbors[plan->n_neighbors++] =
            (HwField){cells[next], halves ? cells[next + 1] : HW_NO_CELL, FALSE, HW_NO_COMPASS};
    rows->open_ended = !halves && most > 1 && cells[count - 1] == survey.width - 1;
    return plan->n_neighbors > 0;
}

/* Reading */

static void extend_plan(HwPlan *plan, HwRecord record)
{
    while (record.count > 0 && hw_span_length(record.cells[record.count - 1]) == 0)
        record.count--;
    for (int cell = plan->neighbors[plan->n_neighbors - 1].cell + 1;
         cell < record.count && plan->n_neighbors < HW_MAX_FIELDS; cell++)
        plan->neighbors[plan->n_neighbors++] = (HwField){cell, HW_NO_CELL, FALSE, HW_NO_COMPASS};
}

static gboolean names_neighbor(const HwRows *rows, HwRecord record)
{
    int count = 0;
    for (int i = 0; i < rows->plan.n_neighbors; i++)
        count += is_hex(rows, hw_record_cell(record, rows->plan.neighbors[i].cell));
    return count >= MIN(rows->plan.n_neighbors, 2);
}

static gboolean read_record(HwRows *rows, HwRecord record, GError **error)
{
    HwReader *reader = rows->reader;
    if (is_comment(record))
        return TRUE;

    HwName hex;
    if (hw_reader_parse_hex(reader, &rows->plan, record, &hex)) {
        if (rows->open_ended)
            extend_plan(&rows->plan, record);
        return hw_reader_add_record(reader, &rows->plan, record, hex, error);
    }
    if (names_neighbor(rows, record))
        return hw_reader_fail_name(reader, hw_record_cell(record, rows->plan.hex.cell), error);
    if (rows->n_skipped++ == 0)
        rows->first_skipped = reader->line;
    return TRUE;
}

/* The first row that starts with a hex or a marker and names a second hex. Failing that, the first
 * that names two, or else one. */
static int find_first_data(const HwRows *rows)
{
    int best = NO_ROW, best_rating = 0;
    for (int index = 0; index < (int)rows->held->len; index++) {
        HwRecord record = held_record(rows, index);
        HwName name;
        int rating = MIN(count_hexes(rows, record), 2);
        rating += rating == 2 && hw_name_parse(&rows->reader->namer, record.cells[0], NULL, &name);
        if (rating > best_rating) {
            best = index;
            best_rating = rating;
        }
    }
    return best;
}

static gboolean make_plan(HwRows *rows, GError **error)
{
    int first = find_header(rows);
    if (first != NO_ROW && plan_under_header(rows, first)) {
        first++;
    } else {
        first = find_first_data(rows);
        /* Rows such as "0000, x" come before it, and are no titles. */
        while (first > 0 && held_record(rows, first - 1).count == held_record(rows, first).count &&
               is_hex(rows, held_record(rows, first - 1).cells[0]))
            first--;
        if (first == NO_ROW || !guess_plan(rows, first)) {
            g_ptr_array_set_size(rows->held, 0);
            return TRUE;
        }
    }

    rows->planned = TRUE;
    for (guint index = first; index < rows->held->len; index++) {
        const HeldRow *row = g_ptr_array_index(rows->held, index);
        rows->reader->line = row->line;
        if (!read_record(rows, (HwRecord){row->cells, row->count}, error))
            return FALSE;
    }
    return TRUE;
}

gboolean hw_rows_add(HwRows *rows, HwRecord record, GError **error)
{
    if (rows->planned)
        return read_record(rows, record, error);

    HeldRow *row = g_malloc(sizeof *row + record.count * sizeof *row->cells);
    row->line = rows->reader->line;
    row->count = record.count;
    for (int i = 0; i < record.count; i++)
        row->cells[i] = hw_span(g_string_chunk_insert_len(rows->texts, record.cells[i].at,
                                                          (gssize)hw_span_length(record.cells[i])));
    g_ptr_array_add(rows->held, row);
    return rows->held->len < HELD_ROWS || make_plan(rows, error);
}

gboolean hw_rows_finish(HwRows *rows, GError **error)
{
    if (!rows->planned && !make_plan(rows, error))
        return FALSE;
    if (rows->n_skipped > 0)
        hw_table_note(rows->reader->table,
                      ngettext("%ld line names no hex and was skipped: line %ld.",
                               "%ld lines name no hex and were skipped, from line %ld on.",
                               rows->n_skipped),
                      rows->n_skipped, rows->first_skipped);
    return TRUE;
}
