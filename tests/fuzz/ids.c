/* ID patterns, which come as options, and a line each of IDs and names of sides and corners. */
#include "formats/board/layout-guess.h"
#include "targets.h"

static HgGrid *grid_of(const HwOptions *options)
{
    g_autoptr(HwOptions) resolved = hw_options_resolve(options, hw_board_read_options, NULL, NULL);
    HgLayout layout;
    if (!resolved || !hw_layout_from_options(&layout, "wargame", resolved, NULL))
        return NULL;
    layout.rows = hw_options_integer(options, "rows");
    layout.columns = hw_options_integer(options, "columns");
    layout.first_row_letter = hw_options_integer(options, "first-row-letter");
    layout.first_column_letter = hw_options_integer(options, "first-column-letter");
    return hg_grid_new(&layout, NULL);
}

static void assert_names_read_back(const HgGrid *grid, HgHex hex)
{
    g_autoptr(GError) error = NULL;
    HgHex found;
    hg_grid_parse_id(grid, hg_grid_id(grid, hex).text, &found, &error);
    g_assert_no_error(error);
    g_assert_true(hg_hex_equal(found, hex));
    hg_grid_parse_loose_id(grid, hg_grid_id(grid, hex).text, &found, &error);
    g_assert_no_error(error);
    g_assert_true(hg_hex_equal(found, hex));

    for (HgDirection direction = 0; direction < HG_NEIGHBORS; direction++) {
        HgSide side = hg_side(hex, direction), read;
        hg_grid_parse_side(grid, hg_grid_side_name(grid, side).text, &read, &error);
        g_assert_no_error(error);
        g_assert_true(hg_side_equal(read, side));
    }
}

static gboolean read_name(const HgGrid *grid, const char *text)
{
    HgHex hex;
    HgSide side;
    HgCorner corner;
    g_autoptr(GError) error = NULL;
    if (hg_grid_parse_side(grid, text, &side, NULL) ||
        hg_grid_parse_corner(grid, text, &corner, NULL))
        return TRUE;
    if (!hg_grid_parse_loose_id(grid, text, &hex, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return FALSE;
    }
    g_assert_true(hg_grid_contains(grid, hex));
    assert_names_read_back(grid, hex);
    return TRUE;
}

gboolean fuzz_ids(const char *target, GBytes *content, const HwOptions *options)
{
    g_autoptr(HgGrid) grid = grid_of(options);
    if (!grid)
        return FALSE;

    /* The corners, the edges' middles and the center. */
    HgRect cells = hg_grid_cells(grid);
    for (int i = 0; i < 9; i++) {
        HgCell cell = {(cells.width - 1) * (i % 3) / 2, (cells.height - 1) * (i / 3) / 2};
        assert_names_read_back(grid, hg_grid_hex(grid, cell));
    }

    gsize size;
    const char *data = g_bytes_get_data(content, &size);
    g_autofree char *text = g_strndup(data ? data : "", size);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    gboolean all_read = TRUE;
    for (char **line = lines; *line; line++)
        all_read &= read_name(grid, *line);
    return all_read;
}
