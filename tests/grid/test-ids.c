#include "support/support.h"

static HgLayout layout_with(const char *pattern, int rows, int columns)
{
    HgLayout layout = {rows, columns};
    g_strlcpy(layout.pattern, pattern, sizeof layout.pattern);
    return layout;
}

static void assert_id(HgLayout layout, int row, int column, const char *expected)
{
    g_autoptr(HgGrid) grid = test_grid(&layout);
    HgHex hex = hg_grid_hex_numbered(grid, (HgNumber){row, column});
    g_assert_cmpstr(hg_grid_id(grid, hex).text, ==, expected);
    g_assert_true(hg_hex_equal(test_hex(grid, expected), hex));
}

static void test_patterns(void)
{
    static const char *const examples[][2] = {
        {"RRCC", "0718"}, {"CCRR", "1807"}, {"CC.RR", "18.07"}, {"R,C", "7,18"}, {"cR", "S7"},
        {"rCC", "H18"},   {"R C", "7 18"},  {"RxC", "7x18"},    {"c-r", "S-H"},  {"ccRR", "AS07"}};
    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++)
        assert_id(layout_with(examples[i][0], 31, 34), 7, 18, examples[i][1]);
}

static void test_negative_numbers(void)
{
    HgLayout layout = layout_with("RRCC", 31, 34);
    layout.first_row = layout.first_column = -5;
    assert_id(layout, -1, 18, "-0118");
    assert_id(layout, 1, -2, "01-02");
    assert_id(layout, -1, -2, "-01-02");
    g_strlcpy(layout.pattern, "R-C", sizeof layout.pattern);
    assert_id(layout, 1, -2, "1--2");
}

static void test_prefix_and_letters(void)
{
    HgLayout layout = layout_with("cR", 10, 800);
    assert_id(layout, 3, 25, "Z3");
    assert_id(layout, 3, 26, "AA3");
    assert_id(layout, 3, 27, "AB3");
    assert_id(layout, 3, 702, "AAA3");
    layout.columns = 60;
    layout.letters = HG_LETTERS_AA_BB;
    assert_id(layout, 3, 27, "BB3");
    assert_id(layout, 3, 53, "BBB3");
    layout.first_column = 1;
    g_strlcpy(layout.prefix, "N", sizeof layout.prefix);
    assert_id(layout, 3, 1, "NA3");
    assert_id(layout, 3, 14, "NN3");
}

static void test_runs_widen(void)
{
    HgLayout layout = layout_with("RRCC", 101, 100);
    g_autoptr(HgGrid) grid = test_grid(&layout);
    g_assert_cmpstr(hg_grid_layout(grid)->pattern, ==, "RRRCC");
    assert_id(layout, 7, 18, "00718");
    assert_id(layout, 100, 99, "10099");
    assert_id(layout_with("RR.CC", 101, 100), 7, 18, "07.18");
    assert_id(layout_with("RC", 4096, 4096), 4095, 3, "40950003");
    assert_id(layout_with("rc", 27, 26), 26, 1, "BAB");
}

static void test_reading(void)
{
    static const char *const not_ids[] = {
        "", "718", "07 18", "0718x", "Khuzdul", "-", "07-", "999999999999999999", "\xff"};
    g_autoptr(HgGrid) grid = test_preset_grid("divine-right");
    HgHex hex;
    for (gsize i = 0; i < G_N_ELEMENTS(not_ids); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(hg_grid_parse_id(grid, not_ids[i], &hex, &error));
        g_assert_error(error, HG_ERROR, HG_ERROR_NOT_AN_ID);
    }
    g_assert_true(hg_grid_parse_loose_id(grid, " 718 ", &hex, NULL));
    g_assert_cmpstr(hg_grid_id(grid, hex).text, ==, "0718");
    g_assert_true(hg_grid_parse_loose_id(grid, "5", &hex, NULL));
    g_assert_cmpstr(hg_grid_id(grid, hex).text, ==, "0005");

    g_autoptr(GError) error = NULL;
    g_assert_false(hg_grid_parse_id(grid, "3134", &hex, &error));
    g_assert_error(error, HG_ERROR, HG_ERROR_OFF_BOARD);
    test_assert_contains(error->message, "from 0000 to 3033 (rows 00 to 30, columns 00 to 33)");
}

static void test_bad_layouts(void)
{
    HgLayout layouts[] = {
        layout_with("RR", 5, 5),    layout_with("RRrr", 5, 5),
        layout_with("RCR", 5, 5),   layout_with("R1C", 5, 5),
        layout_with("xRC", 5, 5),   layout_with("cxR", 5, 5),
        layout_with("R\nC", 5, 5),  layout_with("RC", 0, 5),
        layout_with("RC", 5, 4097), {5, 5, .first_row = G_MAXINT},
        {5, 5, .prefix = "\x01"},   {5, 700, .pattern = "cR", .letters = HG_LETTERS_AA_BB},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(hg_grid_new(&layouts[i], &error));
        g_assert_error(error, HG_ERROR, HG_ERROR_LAYOUT);
    }
}

static void test_letters_survive_cropping(void)
{
    HgLayout layout = layout_with("cR", 9, 9);
    g_autoptr(HgGrid) grid = test_grid(&layout);
    HgHex moved;
    g_autoptr(HgGrid) cropped = hg_grid_resize(grid, (HgGrowth){.west = -2}, TRUE, &moved, NULL);
    g_assert_cmpstr(hg_grid_id(cropped, hg_hex_add(test_hex(grid, "E5"), moved)).text, ==, "E5");

    g_autoptr(GError) error = NULL;
    g_assert_null(hg_grid_resize(grid, (HgGrowth){.west = 1}, TRUE, NULL, &error));
    test_assert_contains(error->message, "before A");
}

static void test_every_id_reads_back(void)
{
    static const char *const patterns[] = {"RRCC", "CR", "CC.RR", "R-C", "cR",
                                           "Rc",   "rc", "r c",   "rrC"};
    g_autoptr(GRand) random = g_rand_new_with_seed(718);
    for (int round = 0; round < 4 * TEST_N_LAYOUTS; round++) {
        HgLayout layout = test_layout(round % TEST_N_LAYOUTS);
        layout.columns += g_rand_int_range(random, 0, 2) * 20;
        layout.slant = g_rand_int_range(random, 0, 3);
        layout.letters = g_rand_int_range(random, 0, 2);
        g_strlcpy(layout.prefix,
                  (const char *[]){"", "B", "1", "Ü-"}[g_rand_int_range(random, 0, 4)],
                  sizeof layout.prefix);
        g_strlcpy(layout.pattern, patterns[g_rand_int_range(random, 0, G_N_ELEMENTS(patterns))],
                  sizeof layout.pattern);

        g_autoptr(HgGrid) grid = test_grid(&layout);
        for (int i = 0; i < layout.rows * layout.columns; i++) {
            HgHex hex = hg_grid_hex(grid, (HgCell){i % layout.columns, i / layout.columns});
            g_autofree char *lowered = g_ascii_strdown(hg_grid_id(grid, hex).text, -1);
            g_assert_true(hg_hex_equal(test_hex(grid, lowered), hex));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ids/patterns", test_patterns);
    g_test_add_func("/ids/negative-numbers", test_negative_numbers);
    g_test_add_func("/ids/prefix-and-letters", test_prefix_and_letters);
    g_test_add_func("/ids/runs-widen", test_runs_widen);
    g_test_add_func("/ids/reading", test_reading);
    g_test_add_func("/ids/bad-layouts", test_bad_layouts);
    g_test_add_func("/ids/letters-survive-cropping", test_letters_survive_cropping);
    g_test_add_func("/ids/every-id-reads-back", test_every_id_reads_back);
    return g_test_run();
}
