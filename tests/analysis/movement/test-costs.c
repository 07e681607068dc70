/* The rules of docs/movement.md, each on a worked example. */
#include "analysis/movement/costs.h"
#include "model/stock.h"
#include "support/scenery.h"

static void assert_step_of(const HwMap *map, int profile, const char *from, const char *to,
                           const char *expected)
{
    g_autoptr(HwCosts) costs = hw_costs_new(map, profile);
    HgDirection direction;
    g_assert_true(hg_hex_direction_to(hex_of(map, from), hex_of(map, to), &direction));
    HwCost cost = hw_costs_step(costs, hex_of(map, from), direction);
    g_autofree char *found =
        cost.passage == HW_PASS_IMPASSABLE
            ? g_strdup("impassable")
            : g_strdup_printf("%g%s", cost.points, cost.passage == HW_PASS_AND_STOP ? " stop" : "");
    g_assert_cmpstr(found, ==, expected);
}

static void assert_step(const HwMap *map, const char *from, const char *to, const char *expected)
{
    assert_step_of(map, HW_STOCK_FOOT, from, to, expected);
}

static void test_stacks(void)
{
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    test_paint(map, "mountain", "0719");
    hw_map_add_overlay(map, hex_of(map, "0719"), test_type(map, HW_KIND_TERRAIN, "forest"));
    set_stacking(map, HW_STACKING_HIGHEST);
    assert_step(map, "0718", "0719", "3");
    assert_step(map, "0719", "0718", "1");
    set_stacking(map, HW_STACKING_SUM);
    assert_step(map, "0718", "0719", "5");

    set_cost(map, HW_KIND_TERRAIN, "forest", HW_PASS_NO_EFFECT, 9);
    assert_step(map, "0718", "0719", "3");
    set_cost(map, HW_KIND_TERRAIN, "forest", HW_PASS_IMPASSABLE, 9);
    assert_step(map, "0718", "0719", "impassable");
    set_stacking(map, HW_STACKING_HIGHEST);
    set_cost(map, HW_KIND_TERRAIN, "forest", HW_PASS_AND_STOP, 1);
    assert_step(map, "0718", "0719", "3 stop");
}

static void test_profiles(void)
{
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    test_paint(map, "sea", "0719");
    assert_step(map, "0718", "0719", "impassable");
    assert_step_of(map, HW_STOCK_FLEET, "0718", "0719", "1");
    assert_step_of(map, HW_STOCK_FLEET, "0719", "0718", "impassable");
    lay_path(map, "river", "0719 0718");
    assert_step_of(map, HW_STOCK_FLEET, "0719", "0718", "1");
    assert_step(map, "0718", "0719", "impassable");
}

static void test_off_the_board(void)
{
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    lay_path(map, "road", "0718 0719");
    hw_map_set_terrain(map, hex_of(map, "0719"), HW_VOID);
    assert_step(map, "0718", "0719", "impassable");

    g_autoptr(HwCosts) costs = hw_costs_new(map, 0);
    g_assert_cmpint(hw_costs_step(costs, hex_of(map, "0000"), HG_POINTY_W).passage, ==,
                    HW_PASS_IMPASSABLE);
    g_assert_cmpint(hw_costs_enter(costs, hex_of(map, "0719")).passage, ==, HW_PASS_IMPASSABLE);
}

static void test_hexsides(void)
{
    /* Columns 31 and 32 lie in different blocks. */
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    test_paint(map, "hills", "0732");
    put_on_side(map, "river", "0731", "0732");
    assert_step(map, "0731", "0732", "3");
    assert_step(map, "0732", "0731", "2");
    put_on_side(map, "cliff", "0731", "0732");
    assert_step(map, "0731", "0732", "impassable");
    put_on_side(map, "ford", "0731", "0732");
    assert_step(map, "0731", "0732", "2.5");
    put_on_side(map, "bridge", "0731", "0732");
    assert_step(map, "0731", "0732", "2");
    set_cost(map, HW_KIND_SIDE, "bridge", HW_PASS_AND_STOP, 0);
    assert_step(map, "0731", "0732", "2 stop");

    set_cost(map, HW_KIND_SIDE, "bridge", HW_PASS_NO_EFFECT, 0);
    set_cost(map, HW_KIND_SIDE, "ford", HW_PASS_NO_EFFECT, 0);
    assert_step(map, "0731", "0732", "impassable");
}

static void test_paths(void)
{
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    test_paint(map, "swamp", "0731 0732 0832");
    set_cost(map, HW_KIND_TERRAIN, "swamp", HW_PASS_AND_STOP, 3);
    lay_path(map, "trail", "0700 0733");
    assert_step(map, "0731", "0732", "1");
    assert_step(map, "0832", "0732", "3 stop");
    lay_path(map, "road", "0732 0731");
    assert_step(map, "0731", "0732", "0.5");
    assert_step(map, "0732", "0731", "0.5");
    put_on_side(map, "river", "0731", "0732");
    assert_step(map, "0731", "0732", "1.5");

    /* Two roads side by side are not joined. */
    lay_path(map, "road", "0831 0832");
    assert_step(map, "0732", "0832", "3 stop");

    set_cost(map, HW_KIND_PATH, "river", HW_PASS_IMPASSABLE, 0);
    lay_path(map, "river", "0610 0710 0810");
    assert_step(map, "0809", "0810", "impassable");
    assert_step(map, "0710", "0810", "impassable");
    assert_step(map, "0709", "0710", "1");
}

static void test_diagonals(void)
{
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    test_paint(map, "hills", "0918");
    test_paint(map, "sea", "0818 0819");
    assert_step(map, "0718", "0918", "impassable");
    allow_diagonals(map, 1.5);
    assert_step(map, "0718", "0918", "3");

    put_on_side(map, "wall", "0718", "0818");
    assert_step(map, "0718", "0918", "3");
    put_on_side(map, "river", "0819", "0918");
    assert_step(map, "0718", "0918", "4");
    put_on_side(map, "wall", "0718", "0819");
    assert_step(map, "0718", "0918", "impassable");
    assert_step(map, "0918", "0718", "impassable");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/costs/stacks", test_stacks);
    g_test_add_func("/costs/profiles", test_profiles);
    g_test_add_func("/costs/off-the-board", test_off_the_board);
    g_test_add_func("/costs/hexsides", test_hexsides);
    g_test_add_func("/costs/paths", test_paths);
    g_test_add_func("/costs/diagonals", test_diagonals);
    return g_test_run();
}
