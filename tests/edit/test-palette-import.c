#include "support/support.h"

#include "edit/palette-import.h"

static const HwType *terrain(const HwMap *map, const char *name)
{
    return hw_map_type(map, test_type(map, HW_KIND_TERRAIN, name));
}

/* Its profiles are foot, horse and fleet, where a new map has foot and fleet. */
static HwMap *make_source(void)
{
    g_autoptr(HgGrid) grid = test_preset_grid("traveller");
    HwMap *source = hw_map_new_bare(grid);
    hw_map_set_profile(source, 1, &(HwProfile){"horse", TRUE, 1.5}, NULL);
    hw_map_set_profile(source, 2, &(HwProfile){"Fleet", FALSE, 2}, NULL);
    const char *const names[] = {"Forest", "ash"};
    for (int i = 0; i < 2; i++) {
        HwType type = hw_type_default(HW_KIND_TERRAIN, names[i], HW_RGB(0x123456));
        for (int profile = 0; profile < 3; profile++)
            type.costs[profile].points = 10 + profile;
        hw_map_add_type(source, &type, NULL);
    }
    return source;
}

static void test_import(void)
{
    g_autoptr(HwMap) source = make_source();
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    HwPaletteImport counts;
    test_paint(map, "forest", "0718");
    g_assert_true(hw_map_import_palette(map, source, &counts, NULL));
    g_assert_cmpuint(counts.added, ==, 1);
    g_assert_cmpuint(counts.updated, ==, 1);

    g_assert_cmpstr(test_terrain_at(map, "0718"), ==, "Forest");
    g_assert_cmphex(terrain(map, "forest")->color, ==, HW_RGB(0x123456));
    g_assert_cmpint(hw_palette_find_profile(hw_map_palette(map), "horse"), ==, 2);
    g_assert_cmpfloat(terrain(map, "ash")->costs[1].points, ==, 12);
    g_assert_cmpfloat(terrain(map, "ash")->costs[2].points, ==, 11);
    g_assert_cmpfloat(terrain(map, "hills")->costs[0].points, ==, 2);
}

static void test_adopt(void)
{
    g_autoptr(HwMap) source = make_source();
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    HwTypeId forest =
        hw_map_adopt_type(map, source, test_type(source, HW_KIND_TERRAIN, "forest"), NULL);
    g_assert_cmpfloat(hw_map_type(map, forest)->costs[0].points, ==, 2);
    hw_map_adopt_type(map, source, test_type(source, HW_KIND_TERRAIN, "ash"), NULL);
    g_assert_cmpfloat(terrain(map, "ash")->costs[1].points, ==, 12);
    g_assert_cmpint(hw_palette_n_profiles(hw_map_palette(map)), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palette/import", test_import);
    g_test_add_func("/palette/adopt", test_adopt);
    return g_test_run();
}
