/* Laws that hold in every layout, checked against centers worked out from the printed numbers. */
#include "support/support.h"

#include <math.h>

#define ROUNDS 40

typedef void (*Law)(const HgGrid *grid, GRand *random);

/* Where a player would lay the hex, going only by the board's settings. */
static HgPoint place(const HgLayout *layout, HgNumber number)
{
    double down = number.row - layout->first_row, across = number.column - layout->first_column;
    if (layout->origin == HG_BOTTOM_LEFT || layout->origin == HG_BOTTOM_RIGHT)
        down = layout->rows - 1 - down;
    if (layout->origin == HG_TOP_RIGHT || layout->origin == HG_BOTTOM_RIGHT)
        across = layout->columns - 1 - across;

    int line = layout->orientation == HG_POINTY ? number.row : number.column;
    double push = (line % 2 != 0) == (layout->shifted == HG_SHIFTED_ODD) ? 0.5 : 0;
    return layout->orientation == HG_POINTY ? (HgPoint){across + push, down * sqrt(3) / 2}
                                            : (HgPoint){across * sqrt(3) / 2, down + push};
}

static double gap(HgPoint a, HgPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static HgPoint place_hex(const HgGrid *grid, HgHex hex)
{
    return place(hg_grid_layout(grid), hg_grid_number(grid, hex));
}

static HgHex any_hex(GRand *random)
{
    int q = g_rand_int_range(random, -15, 15);
    return (HgHex){q, g_rand_int_range(random, -15, 15)};
}

static HgHex any_hex_on(const HgGrid *grid, GRand *random)
{
    int x = g_rand_int_range(random, 0, hg_grid_layout(grid)->columns);
    return hg_grid_hex(grid, (HgCell){x, g_rand_int_range(random, 0, hg_grid_layout(grid)->rows)});
}

static void neighbors_are_one_apart(const HgGrid *grid, GRand *random)
{
    const HgLayout *layout = hg_grid_layout(grid);
    HgHex hex = any_hex_on(grid, random);
    for (int i = 0; i < layout->rows * layout->columns; i++) {
        HgNumber number = {layout->first_row + i / layout->columns,
                           layout->first_column + i % layout->columns};
        HgHex other = hg_grid_hex_numbered(grid, number);
        double apart = gap(place_hex(grid, hex), place(layout, number));
        HgDirection direction = 0;
        gboolean is_step = hg_hex_direction_to(hex, other, &direction);

        g_assert_true(hg_grid_contains(grid, other));
        g_assert_cmpint(is_step && direction < HG_NEIGHBORS, ==, fabs(apart - 1) < 1e-9);
        g_assert_cmpint(is_step && direction >= HG_NEIGHBORS, ==, fabs(apart - sqrt(3)) < 1e-9);
    }
}

static void spaces_agree(const HgGrid *grid, GRand *random)
{
    HgHex hex = any_hex(random);
    g_assert_true(hg_hex_equal(hg_grid_hex(grid, hg_grid_cell(grid, hex)), hex));
    g_assert_true(hg_hex_equal(hg_grid_hex_numbered(grid, hg_grid_number(grid, hex)), hex));
    g_assert_cmpfloat(gap(hg_grid_center(grid, hex), place_hex(grid, hex)), <, 1e-9);
}

static void points_belong_to_the_nearest_center(const HgGrid *grid, GRand *random)
{
    HgPoint point = {g_rand_double_range(random, -5, 15), g_rand_double_range(random, -5, 15)};
    HgHex hex = hg_grid_hex_at(grid, point);
    HgSide side = hg_grid_side_at(grid, point);
    HgHex across = hg_hex_equal(side.hex, hex) ? hg_side_across(side) : side.hex;

    for (HgDirection direction = 0; direction < HG_NEIGHBORS; direction++) {
        double other = gap(point, place_hex(grid, hg_hex_step(hex, direction)));
        g_assert_cmpfloat(gap(point, place_hex(grid, hex)), <=, other);
        g_assert_cmpfloat(gap(point, place_hex(grid, across)), <=, other);
        g_assert_cmpfloat(gap(point, hg_grid_corner_point(grid, hg_grid_corner_at(grid, point))), <=
                          , gap(point, hg_grid_corner_point(grid, hg_corner(hex, (int)direction))));
    }
    HgRect cells = hg_grid_cells_in(grid, (HgBox){point.x, point.y, point.x, point.y});
    HgCell cell = hg_grid_cell(grid, hex);
    if (hg_grid_contains(grid, hex))
        g_assert_true(cell.x >= cells.x && cell.x < cells.x + cells.width && cell.y >= cells.y &&
                      cell.y < cells.y + cells.height);
}

static void boxes_are_tight(const HgGrid *grid, GRand *random)
{
    HgCell start = hg_grid_cell(grid, any_hex_on(grid, random));
    HgRect cells = {start.x, start.y, g_rand_int_range(random, 1, 4),
                    g_rand_int_range(random, 1, 4)};
    HgBox expected = {1e9, 1e9, -1e9, -1e9}, box = hg_grid_box(grid, cells);
    for (int i = 0; i < cells.width * cells.height * 6; i++) {
        HgHex hex = hg_grid_hex(
            grid, (HgCell){cells.x + i / 6 % cells.width, cells.y + i / 6 / cells.width});
        HgPoint corner = hg_grid_corner_point(grid, hg_corner(hex, i % 6));
        expected = (HgBox){MIN(expected.left, corner.x), MIN(expected.top, corner.y),
                           MAX(expected.right, corner.x), MAX(expected.bottom, corner.y)};
    }
    g_assert_cmpfloat(gap((HgPoint){box.left, box.top}, (HgPoint){expected.left, expected.top}), <,
                      1e-9);
    g_assert_cmpfloat(
        gap((HgPoint){box.right, box.bottom}, (HgPoint){expected.right, expected.bottom}), <, 1e-9);
}

static void lines_are_straight_and_whole(const HgGrid *grid, GRand *random)
{
    HgHex from = any_hex(random), to = any_hex(random);
    HgPoint a = place_hex(grid, from), b = place_hex(grid, to);
    g_autoptr(GArray) line = hg_hex_line(from, to);
    g_autoptr(GArray) back = hg_hex_line(to, from);

    g_assert_cmpuint(line->len, ==, back->len);
    for (guint i = 0; i < line->len; i++) {
        HgHex hex = g_array_index(line, HgHex, i);
        double share = (double)i / MAX(line->len - 1, 1);
        g_assert_true(hg_hex_equal(hex, g_array_index(back, HgHex, line->len - 1 - i)));
        g_assert_cmpfloat(gap(place_hex(grid, hex),
                              (HgPoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share}),
                          <=, 0.5 + 1e-9);
        if (i > 0)
            g_assert_cmpfloat_with_epsilon(
                gap(place_hex(grid, hex), place_hex(grid, g_array_index(line, HgHex, i - 1))), 1,
                1e-9);
    }
}

static void rings_and_ranges_are_full(const HgGrid *grid, GRand *random)
{
    HgHex center = any_hex(random);
    int radius = g_rand_int_range(random, 1, 5);
    g_autoptr(GArray) ring = hg_hex_ring(center, radius);
    g_autoptr(GArray) range = hg_hex_range(center, radius);

    g_assert_cmpint(ring->len, ==, 6L * radius);
    g_assert_cmpint(range->len, ==, 1 + 3 * radius * (radius + 1));
    for (guint i = 0; i < ring->len; i++) {
        g_assert_cmpint(hg_hex_distance(center, g_array_index(ring, HgHex, i)), ==, radius);
        g_assert_cmpint(hg_hex_distance(g_array_index(ring, HgHex, i),
                                        g_array_index(ring, HgHex, (i + 1) % ring->len)),
                        ==, 1);
    }
}

static void turns_and_mirrors_are_rigid(const HgGrid *grid, GRand *random)
{
    HgOrientation orientation = hg_grid_layout(grid)->orientation;
    HgHex center = any_hex(random), hex = any_hex(random);
    HgPoint pivot = place_hex(grid, center), point = place_hex(grid, hex),
            arm = {point.x - pivot.x, point.y - pivot.y};
    int sixths = g_rand_int_range(random, -7, 8);
    double angle = sixths * G_PI / 3;
    HgPoint turned = {pivot.x + arm.x * cos(angle) - arm.y * sin(angle),
                      pivot.y + arm.x * sin(angle) + arm.y * cos(angle)};

    g_assert_cmpfloat(gap(place_hex(grid, hg_hex_turn(hex, center, sixths)), turned), <, 1e-9);
    g_assert_cmpfloat(
        gap(place_hex(grid, hg_hex_mirror(hex, center, orientation, HG_MIRROR_EAST_WEST)),
            (HgPoint){pivot.x - arm.x, point.y}),
        <, 1e-9);
    g_assert_cmpfloat(
        gap(place_hex(grid, hg_hex_mirror(hex, center, orientation, HG_MIRROR_NORTH_SOUTH)),
            (HgPoint){point.x, pivot.y - arm.y}),
        <, 1e-9);
}

static void sides_and_corners_have_one_name(const HgGrid *grid, GRand *random)
{
    HgHex hex = any_hex_on(grid, random), hexes[3];
    HgDirection direction = g_rand_int_range(random, 0, HG_NEIGHBORS);
    HgSide side = hg_side(hex, direction), read_side, sides[3];
    HgCorner corner = hg_corner(hex, (int)direction), read_corner, ends[2];

    g_assert_true(hg_side_equal(
        side, hg_side(hg_hex_step(hex, direction), hg_direction_opposite(direction))));
    g_assert_true(hg_grid_parse_side(grid, hg_grid_side_name(grid, side).text, &read_side, NULL) &&
                  hg_side_equal(side, read_side));
    g_assert_true(
        hg_grid_parse_corner(grid, hg_grid_corner_name(grid, corner).text, &read_corner, NULL) &&
        hg_corner_equal(corner, read_corner));
    hg_corner_hexes(corner, hexes);
    hg_corner_sides(corner, sides);
    for (int i = 0; i < 3; i++) {
        g_assert_cmpfloat_with_epsilon(
            gap(hg_grid_corner_point(grid, corner), place_hex(grid, hexes[i])), 1 / sqrt(3), 1e-9);
        hg_side_corners(sides[i], ends);
        g_assert_true(hg_corner_equal(ends[0], corner) != hg_corner_equal(ends[1], corner));
        g_assert_false(hg_side_equal(sides[i], sides[(i + 1) % 3]));
    }
}

static void resizing_moves_nothing(const HgGrid *unslanted, GRand *random)
{
    HgLayout layout = *hg_grid_layout(unslanted);
    layout.slant = g_rand_int_range(random, 0, 3);
    g_autoptr(HgGrid) grid = test_grid(&layout);
    HgGrowth growth = {g_rand_int_range(random, -3, 4), g_rand_int_range(random, -3, 4),
                       g_rand_int_range(random, -3, 4), g_rand_int_range(random, -3, 4)};
    gboolean keep_ids = g_rand_boolean(random);
    HgHex moved, hex = any_hex_on(grid, random);
    g_autoptr(HgGrid) resized = hg_grid_resize(grid, growth, keep_ids, &moved, NULL);

    HgCell before = hg_grid_cell(grid, hex), after = hg_grid_cell(resized, hg_hex_add(hex, moved));
    g_assert_cmpint(after.x, ==, before.x + growth.west);
    g_assert_cmpint(after.y, ==, before.y + growth.north);
    if (keep_ids)
        g_assert_cmpstr(hg_grid_id(resized, hg_hex_add(hex, moved)).text, ==,
                        hg_grid_id(grid, hex).text);
    else
        g_assert_cmpint(hg_grid_layout(resized)->first_row, ==, layout.first_row);
}

static void renumbering_moves_nothing(const HgGrid *grid, GRand *random)
{
    HgLayout numbering = test_layout(g_rand_int_range(random, 0, TEST_N_LAYOUTS));
    g_autoptr(HgGrid) renumbered = hg_grid_renumber(grid, &numbering, NULL);
    HgHex hex = any_hex(random);
    g_assert_cmpfloat(gap(place_hex(grid, hex), place_hex(renumbered, hex)), <, 1e-9);
}

static const struct {
    const char *path;
    Law law;
} laws[] = {
    {"/laws/neighbors-are-one-apart", neighbors_are_one_apart},
    {"/laws/spaces-agree", spaces_agree},
    {"/laws/points-belong-to-the-nearest-center", points_belong_to_the_nearest_center},
    {"/laws/boxes-are-tight", boxes_are_tight},
    {"/laws/lines-are-straight-and-whole", lines_are_straight_and_whole},
    {"/laws/rings-and-ranges-are-full", rings_and_ranges_are_full},
    {"/laws/turns-and-mirrors-are-rigid", turns_and_mirrors_are_rigid},
    {"/laws/sides-and-corners-have-one-name", sides_and_corners_have_one_name},
    {"/laws/resizing-moves-nothing", resizing_moves_nothing},
    {"/laws/renumbering-moves-nothing", renumbering_moves_nothing},
};

static void check_law(gconstpointer law)
{
    for (int index = 0; index < TEST_N_LAYOUTS; index++) {
        HgLayout layout = test_layout(index);
        g_autoptr(HgGrid) grid = test_grid(&layout);
        g_autoptr(GRand) random = g_rand_new_with_seed(index);
        for (int round = 0; round < ROUNDS; round++)
            (*(const Law *)law)(grid, random);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(laws); i++)
        g_test_add_data_func(laws[i].path, &laws[i].law, check_law);
    return g_test_run();
}
