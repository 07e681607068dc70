/* A libFuzzer target for the readers of neighbor tables. */
#include "analysis/check/check.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static HwMap *map;
    if (!map) {
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
        g_autoptr(HgGrid) grid = hg_grid_new(&(HgLayout){.rows = 3, .columns = 4}, NULL);
        map = hw_map_new(grid);
        hw_map_set_terrain(map, (HgHex){0, 0}, HW_VOID);
    }

    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(HwCheck) check = hw_check_run(map, bytes, "fuzzed", NULL, NULL, &error);
    g_assert_true(check ? !error : g_str_has_prefix(error->message, "fuzzed:"));
    return 0;
}
