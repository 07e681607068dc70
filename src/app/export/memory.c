#include "app/export/memory.h"

#include <glib/gstdio.h>

static char *memory_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "hexwright", "export.ini", NULL);
}

/* Read anew each time, since another window or process may have written it. */
static GKeyFile *load(void)
{
    g_autofree char *path = memory_path();
    GKeyFile *file = g_key_file_new();
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        g_key_file_load_from_data(file, "", 0, G_KEY_FILE_NONE, NULL);
    return file;
}

char *hw_export_recall(const char *group, const char *key)
{
    g_autoptr(GKeyFile) file = load();
    return g_key_file_get_string(file, group, key, NULL);
}

void hw_export_remember(const char *group, const char *const *keys, const char *const *values)
{
    g_autoptr(GKeyFile) file = load();
    g_autofree char *before = g_key_file_to_data(file, NULL, NULL);
    for (; *keys; keys++, values++) {
        if (*values)
            g_key_file_set_string(file, group, *keys, *values);
        else
            g_key_file_remove_key(file, group, *keys, NULL);
    }

    g_autofree char *after = g_key_file_to_data(file, NULL, NULL);
    g_autofree char *path = memory_path();
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_str_equal(before, after) && g_mkdir_with_parents(folder, 0700) == 0)
        g_file_set_contents(path, after, -1, NULL);
}
