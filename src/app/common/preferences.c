#include "app/common/preferences.h"

#include "config.h"

#include <glib/gstdio.h>

enum {
    MAX_RECENT_MAPS = 8,
};

/* GLib loads schemas only from a folder, so the built-in one passes through a temporary one. */
static GSettingsSchemaSource *load_built_in_schema(void)
{
    g_autoptr(GBytes) compiled = g_resources_lookup_data(
        "/app/hexwright/Hexwright/gschemas.compiled", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("hexwright-XXXXXX", &error);
    g_autofree char *path = folder ? g_build_filename(folder, "gschemas.compiled", NULL) : NULL;
    GSettingsSchemaSource *source = NULL;

    if (path && g_file_set_contents_full(path, g_bytes_get_data(compiled, NULL),
                                         (gssize)g_bytes_get_size(compiled),
                                         G_FILE_SET_CONTENTS_NONE, 0600, &error))
        source = g_settings_schema_source_new_from_directory(folder, NULL, TRUE, &error);
    if (!source)
        g_error("The settings schema is not installed, and cannot be unpacked: %s", error->message);
    g_remove(path);
    g_rmdir(folder);
    return source;
}

GSettings *hw_preferences(void)
{
    static GSettings *settings;
    if (settings)
        return settings;

    GSettingsSchemaSource *installed = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) schema =
        installed ? g_settings_schema_source_lookup(installed, HW_APP_ID, TRUE) : NULL;
    if (!schema) {
        g_autoptr(GSettingsSchemaSource) built_in = load_built_in_schema();
        schema = g_settings_schema_source_lookup(built_in, HW_APP_ID, FALSE);
    }
    return settings = g_settings_new_full(schema, NULL, NULL);
}

GStrv hw_recent_maps(void)
{
    g_autoptr(GVariant) paths = g_settings_get_value(hw_preferences(), "recent-maps");
    return g_variant_dup_bytestring_array(paths, NULL);
}

static void update_recent_maps(const char *path, gboolean keep)
{
    g_auto(GStrv) known = hw_recent_maps();
    const char *paths[MAX_RECENT_MAPS] = {path};
    int count = keep ? 1 : 0;
    for (char **each = known; *each && count < MAX_RECENT_MAPS; each++) {
        if (!g_str_equal(*each, path))
            paths[count++] = *each;
    }
    g_settings_set_value(hw_preferences(), "recent-maps",
                         g_variant_new_bytestring_array(paths, count));
}

void hw_recent_maps_add(const char *path)
{
    update_recent_maps(path, TRUE);
}

void hw_recent_maps_remove(const char *path)
{
    update_recent_maps(path, FALSE);
}
