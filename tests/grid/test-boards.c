/* Worked examples: the two boards that define the grid, and faults known from other hex tools. */
#include "support/support.h"

#include <math.h>

static void assert_neighbors(const HgGrid *grid, const char *id, const char *expected)
{
    HgOrientation orientation = hg_grid_layout(grid)->orientation;
    g_autoptr(GString) found = g_string_new(NULL);
    for (int position = 0; position < HG_NEIGHBORS; position++) {
        HgDirection direction = hg_direction_listed(orientation, HG_NEIGHBORS, position);
        HgHex neighbor;
        gboolean present = hg_grid_neighbor(grid, test_hex(grid, id), direction, &neighbor);
        g_string_append_printf(found, "%s%s %s", position ? " " : "",
                               hg_direction_name(orientation, direction),
                               present ? hg_grid_id(grid, neighbor).text : "-");
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void assert_ids(const HgGrid *grid, GArray *hexes, const char *expected)
{
    g_autofree char *ids = test_sorted_ids(grid, hexes);
    g_assert_cmpstr(ids, ==, expected);
    g_array_unref(hexes);
}

static void assert_steps(const char *preset, const HgNumber odd[6], const HgNumber even[6])
{
    g_autoptr(HgGrid) grid = test_preset_grid(preset);
    for (int row = 0; row < hg_grid_layout(grid)->rows; row++) {
        for (HgDirection direction = 0; direction < HG_NEIGHBORS; direction++) {
            HgNumber to = hg_grid_number(
                grid, hg_hex_step(hg_grid_hex_numbered(grid, (HgNumber){row, 5}), direction));
            HgNumber step = (row % 2 ? odd : even)[direction];
            g_assert_cmpint(to.row - row, ==, step.row);
            g_assert_cmpint(to.column - 5, ==, step.column);
        }
    }
}

static void test_divine_right(void)
{
    g_autoptr(HgGrid) grid = test_preset_grid("divine-right");
    assert_neighbors(grid, "0718", "NE 0819 E 0719 SE 0619 SW 0618 W 0717 NW 0818");
    assert_neighbors(grid, "0810", "NE 0910 E 0811 SE 0710 SW 0709 W 0809 NW 0909");
    assert_neighbors(grid, "0000", "NE 0100 E 0001 SE - SW - W - NW -");
    assert_steps("divine-right", (HgNumber[]){{1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, 0}},
                 (HgNumber[]){{1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}});

    HgPoint center = hg_grid_center(grid, test_hex(grid, "0718"));
    g_assert_cmpfloat(center.x, ==, 18.5);
    g_assert_cmpfloat_with_epsilon(center.y, 19.918584, 1e-6);
}

static void test_minefield(void)
{
    assert_steps("minefield", (HgNumber[]){{-1, 1}, {0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, 0}},
                 (HgNumber[]){{-1, 0}, {0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}});
}

static void test_wargames(void)
{
    g_autoptr(HgGrid) wargame = test_preset_grid("wargame");
    g_autoptr(HgGrid) traveller = test_preset_grid("traveller");
    assert_neighbors(wargame, "0202", "N 0201 NE 0302 SE 0303 S 0203 SW 0103 NW 0102");
    assert_neighbors(traveller, "0202", "N 0201 NE 0302 SE 0303 S 0203 SW 0103 NW 0102");
    g_assert_cmpstr(hg_grid_id(wargame, hg_grid_hex(wargame, (HgCell){29, 21})).text, ==, "3022");
    g_assert_cmpstr(hg_grid_id(traveller, hg_grid_hex(traveller, (HgCell){7, 9})).text, ==, "0810");
}

static void test_direction_names(void)
{
    static const char *const clockwise[] = {"N NE ENE E ESE SE S SW WSW W WNW NW ",
                                            "N NNE NE E SE SSE S SSW SW W NW NNW "};
    for (HgOrientation orientation = HG_POINTY; orientation <= HG_FLAT; orientation++) {
        g_autoptr(HgGrid) grid = test_grid(&(HgLayout){3, 3, orientation});
        g_autoptr(GString) names = g_string_new(NULL);
        HgPoint from = hg_grid_center(grid, (HgHex){0, 0});
        for (int position = 0; position < HG_DIRECTIONS; position++) {
            HgDirection direction = hg_direction_listed(orientation, HG_DIRECTIONS, position);
            HgPoint to = hg_grid_center(grid, hg_hex_step((HgHex){0, 0}, direction));
            double length = direction < HG_NEIGHBORS ? 1 : sqrt(3), bearing = position * G_PI / 6;
            g_assert_cmpfloat_with_epsilon(to.x - from.x, length * sin(bearing), 1e-9);
            g_assert_cmpfloat_with_epsilon(to.y - from.y, -length * cos(bearing), 1e-9);
            g_string_append_printf(names, "%s ", hg_direction_name(orientation, direction));
        }
        g_assert_cmpstr(names->str, ==, clockwise[orientation]);
    }
}

static void test_turn_and_mirror(void)
{
    static const char *const shape[][3] = {{"0718", "0718", "0718"},
                                           {"0719", "0619", "0717"},
                                           {"0720", "0519", "0716"},
                                           {"0819", "0719", "0818"}};
    g_autoptr(HgGrid) grid = test_preset_grid("divine-right");
    HgHex center = test_hex(grid, "0718");
    for (gsize i = 0; i < G_N_ELEMENTS(shape); i++) {
        HgHex hex = test_hex(grid, shape[i][0]);
        g_assert_cmpstr(hg_grid_id(grid, hg_hex_turn(hex, center, 1)).text, ==, shape[i][1]);
        g_assert_cmpstr(
            hg_grid_id(grid, hg_hex_mirror(hex, center, HG_POINTY, HG_MIRROR_EAST_WEST)).text, ==,
            shape[i][2]);
    }
}

static void test_line_and_sight(void)
{
    g_autoptr(HgGrid) grid = test_preset_grid("divine-right");
    HgHex from = test_hex(grid, "0718"), to = test_hex(grid, "1224");
    g_autoptr(GArray) line = hg_hex_line(from, to);
    g_autofree char *ids = test_sorted_ids(grid, line);
    g_assert_true(
        g_regex_match_simple("^0718 0819 0820 0920 (0921|1021) 1022 1122 1123 1224$", ids, 0, 0));
    assert_ids(grid, hg_hex_line(to, from), ids);

    HgHex sides[2];
    sides[0] = hg_hex_line_at(from, test_hex(grid, "0918"), 1, &sides[1]);
    assert_ids(grid, g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HgHex)), sides, 2),
               "0818 0819");
}

static void test_picking(void)
{
    g_autoptr(HgGrid) grid = test_preset_grid("divine-right");
    HgPoint center = hg_grid_center(grid, test_hex(grid, "0718"));
    double across_flats = 32 * sqrt(3);
    for (int corner = 0; corner < 6; corner++) {
        HgPoint inside = {center.x + 29 * sin(corner * G_PI / 3) / across_flats,
                          center.y + 29 * cos(corner * G_PI / 3) / across_flats};
        g_assert_cmpstr(hg_grid_id(grid, hg_grid_hex_at(grid, inside)).text, ==, "0718");
    }
    g_assert_cmpstr(hg_grid_id(grid, hg_grid_hex_at(grid, (HgPoint){center.x + 26 / across_flats,
                                                                    center.y - 28 / across_flats}))
                        .text,
                    ==, "0819");
}

static void test_ring_at_the_edge(void)
{
    g_autoptr(HgGrid) grid = test_preset_grid("divine-right");
    GArray *ring = hg_hex_ring(test_hex(grid, "0000"), 2);
    hg_grid_clip(grid, ring);
    assert_ids(grid, ring, "0002 0101 0200 0201");
}

static void test_hexsides(void)
{
    g_autoptr(HgGrid) grid = test_preset_grid("divine-right");
    g_assert_true(hg_side_equal(hg_side(test_hex(grid, "0718"), HG_POINTY_E),
                                hg_side(test_hex(grid, "0719"), HG_POINTY_W)));
    g_assert_cmpstr(hg_grid_side_name(grid, hg_side(test_hex(grid, "0719"), HG_POINTY_W)).text, ==,
                    "0718:E");

    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 31 * 34 * HG_NEIGHBORS; i++) {
        HgHex hex = hg_grid_hex(grid, (HgCell){i % 34, i / 34 % 31}), neighbor;
        if (hg_grid_neighbor(grid, hex, i / (31 * 34), &neighbor))
            g_hash_table_add(names,
                             g_strdup(hg_grid_side_name(grid, hg_side(hex, i / (31 * 34))).text));
    }
    g_assert_cmpuint(g_hash_table_size(names), ==, 3033);
}

static void test_growing(void)
{
    g_autoptr(HgGrid) grid =
        test_grid(&(HgLayout){31, 34, HG_POINTY, HG_BOTTOM_LEFT, HG_SHIFTED_ODD, 5, 5});
    HgHex moved;
    g_autoptr(HgGrid) kept =
        hg_grid_resize(grid, (HgGrowth){.south = 1, .west = 1}, TRUE, &moved, NULL);
    g_assert_cmpstr(hg_grid_id(kept, hg_hex_add(test_hex(grid, "0718"), moved)).text, ==, "0718");
    assert_neighbors(kept, "0718", "NE 0819 E 0719 SE 0619 SW 0618 W 0717 NW 0818");
    g_assert_true(hg_grid_contains(kept, test_hex(kept, "0404")));

    g_autoptr(HgGrid) renumbered =
        hg_grid_resize(grid, (HgGrowth){.south = 1, .west = 2}, FALSE, &moved, NULL);
    g_assert_cmpstr(hg_grid_id(renumbered, hg_hex_add(test_hex(grid, "0718"), moved)).text, ==,
                    "0820");
    assert_neighbors(renumbered, "0820", "NE 0921 E 0821 SE 0721 SW 0720 W 0819 NW 0920");
}

static void test_slanted_numbers(void)
{
    HgLayout layout = {12, 8, HG_FLAT, .first_row = 1, .pattern = "cR", .slant = HG_SLANT_RISING};
    g_autoptr(HgGrid) rising = test_grid(&layout);
    assert_ids(rising, hg_hex_ring(test_hex(rising, "C5"), 1), "B4 B5 C4 C6 D5 D6");
    layout.slant = HG_SLANT_FALLING;
    g_autoptr(HgGrid) falling = test_grid(&layout);
    assert_ids(falling, hg_hex_ring(test_hex(falling, "C5"), 1), "B5 B6 C4 C6 D4 D5");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards/divine-right", test_divine_right);
    g_test_add_func("/boards/minefield", test_minefield);
    g_test_add_func("/boards/wargames", test_wargames);
    g_test_add_func("/boards/direction-names", test_direction_names);
    g_test_add_func("/boards/turn-and-mirror", test_turn_and_mirror);
    g_test_add_func("/boards/line-and-sight", test_line_and_sight);
    g_test_add_func("/boards/picking", test_picking);
    g_test_add_func("/boards/ring-at-the-edge", test_ring_at_the_edge);
    g_test_add_func("/boards/hexsides", test_hexsides);
    g_test_add_func("/boards/growing", test_growing);
    g_test_add_func("/boards/slanted-numbers", test_slanted_numbers);
    return g_test_run();
}
