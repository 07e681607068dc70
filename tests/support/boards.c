#include "support.h"

HgLayout test_layout(int index)
{
    static const int firsts[] = {0, 1, -3};
    return (HgLayout){
        .orientation = index % 2,
        .origin = index / 2 % 4,
        .shifted = index / 8 % 2,
        .rows = 9 + index / 16 % 2,
        .columns = 11 + index / 16 % 2,
        .first_row = firsts[index / 32 % 3],
        .first_column = firsts[index / 32 % 3],
        .pattern = "RRCC",
    };
}

HgGrid *test_grid(const HgLayout *layout)
{
    g_autoptr(GError) error = NULL;
    HgGrid *grid = hg_grid_new(layout, &error);
    g_assert_no_error(error);
    return grid;
}

HgGrid *test_preset_grid(const char *preset)
{
    HgLayout layout;
    g_assert_true(hg_layout_init_preset(&layout, preset, NULL));
    return test_grid(&layout);
}

HgHex test_hex(const HgGrid *grid, const char *id)
{
    g_autoptr(GError) error = NULL;
    HgHex hex = {0, 0};
    hg_grid_parse_id(grid, id, &hex, &error);
    g_assert_no_error(error);
    return hex;
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char **)a, *(const char **)b);
}

char *test_sorted_ids(const HgGrid *grid, const GArray *hexes)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < hexes->len; i++)
        g_ptr_array_add(ids, g_strdup(hg_grid_id(grid, g_array_index(hexes, HgHex, i)).text));
    g_ptr_array_sort(ids, compare_texts);
    g_ptr_array_add(ids, NULL);
    return g_strjoinv(" ", (char **)ids->pdata);
}
