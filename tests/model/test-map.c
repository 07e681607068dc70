#include "support/support.h"

static void test_random_maps_survive_drafts(void)
{
    for (int i = 0; i < TEST_N_LAYOUTS; i++) {
        HgLayout layout = test_layout(i);
        g_autoptr(HwMap) map = test_random_map(&layout, i);
        g_autoptr(HwMap) twin = test_random_map(&layout, i);
        g_autoptr(HwMap) draft = hw_map_draft(map);
        hw_map_remove_type(draft, test_type(map, HW_KIND_PATH, "road"), HW_NO_TYPE);
        hw_map_remove_type(draft, test_type(map, HW_KIND_TERRAIN, "forest"), HW_NO_TYPE);
        g_auto(HwChange) change = hw_map_diff(map, twin);
        g_assert_cmpint(change.flags, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/map/random-maps-survive-drafts", test_random_maps_survive_drafts);
    return g_test_run();
}
