#include "cli/core/command.h"

static const HwOption terrain_option = {
    .name = "terrain",
    .help = N_("The stock terrain of every hex, or void"),
    .kind = HW_OPTION_TEXT,
    .fallback = "plains",
};

static gboolean refuse_terrain(const HwMap *map, const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new("void");
    HwTypeId id = HW_NO_TYPE;
    while ((id = hw_palette_next(hw_map_palette(map), HW_KIND_TERRAIN, id)))
        g_string_append_printf(names, ", %s", hw_map_type(map, id)->name);
    return hw_fail(error, HW_ERROR_INVALID, _("There is no terrain “%s”. The terrains are: %s"),
                   name, names->str);
}

static gboolean cover(HwMap *map, const char *name, GError **error)
{
    HwSettings settings = *hw_map_settings(map);
    HwTypeId terrain = hw_map_find_type(map, HW_KIND_TERRAIN, name);
    if (!terrain && g_ascii_strcasecmp(name, "void") != 0)
        return refuse_terrain(map, name, error);
    if (terrain == settings.default_terrain)
        return TRUE;

    hw_map_replace_type(map, settings.default_terrain, terrain);
    if (terrain) {
        settings.default_terrain = terrain;
        hw_map_set_settings(map, &settings);
    }
    return TRUE;
}

static HwExit run(const HwCall *call, GError **error)
{
    g_autoptr(HgGrid) grid = hw_call_new_grid(call, error);
    g_autoptr(HwMap) map = grid ? hw_map_new(grid) : NULL;
    if (!map || !cover(map, hw_options_text(call->options, terrain_option.name), error))
        return HW_EXIT_ERROR;
    return hw_call_write_new_map(call, map, error);
}

const HwCommand hw_command_new = {
    .name = "new",
    .usage = N_("OUT"),
    .summary = N_("Make an empty map"),
    .min_arguments = 1,
    .max_arguments = 1,
    .options = (const HwOption *const[]){HW_LAYOUT_OPTIONS, &terrain_option, NULL},
    .run = run,
};
