#include "cli/editing/editing.h"

#include "edit/resize.h"

// clang-format off
#define SIDE(name, help) {name, NULL, help, HW_OPTION_INTEGER, "0", NULL, -HG_MAX_SIZE, HG_MAX_SIZE}
// clang-format on

static const HwOption north = SIDE("north", N_("Rows to add in the north"));
static const HwOption south = SIDE("south", N_("Rows to add in the south"));
static const HwOption east = SIDE("east", N_("Columns to add in the east"));
static const HwOption west = SIDE("west", N_("Columns to add in the west"));
static const HwOption keep_ids = {
    .name = "keep-ids",
    .help = N_("Let every hex keep its ID, and change the first numbers instead"),
    .kind = HW_OPTION_FLAG,
};
static const HwOption force = {
    .name = "force",
    .help = N_("Cut away hexes even if they hold work"),
    .kind = HW_OPTION_FLAG,
};

static gboolean resize(const HwCall *call, HwMap **map, GError **error)
{
    const HwOptions *options = call->options;
    HgGrowth growth = {
        hw_options_integer(options, north.name), hw_options_integer(options, south.name),
        hw_options_integer(options, east.name), hw_options_integer(options, west.name)};
    if (!growth.north && !growth.south && !growth.east && !growth.west) {
        hw_job_warn(call->job,
                    _("The size stays. Change it with --north, --south, --east or --west."));
        return TRUE;
    }

    HwResizeReport report;
    g_autoptr(HwMap) resized = hw_map_resize(*map, growth, hw_options_flag(options, keep_ids.name),
                                             &report, call->job, error);
    if (!resized)
        return hw_call_blame_map(call, error);

    g_autofree char *cut = hw_contents_describe(&report.cut);
    if (cut[0] && !hw_options_flag(options, force.name))
        return hw_fail_at(error, HW_ERROR_INVALID, call->arguments[0], 0,
                          _("This would cut away %s. Add --force to do so."), cut);
    if (cut[0])
        hw_job_warn(call->job, _("Cut away: %s."), cut);
    hw_call_warn_of_widening(call, hg_grid_layout(hw_map_grid(*map))->pattern, resized);

    hw_map_unref(*map);
    *map = g_steal_pointer(&resized);
    return TRUE;
}

static HwExit run(const HwCall *call, GError **error)
{
    return hw_call_edit_map(call, resize, error);
}

const HwCommand hw_command_resize = {
    .name = "resize",
    .usage = N_("MAP"),
    .summary = N_("Add or remove rows and columns on any side"),
    .details = N_("A negative number removes rows or columns. New hexes get the map's default "
                  "terrain, everything stays on its hex, and the same hexes touch."),
    .min_arguments = 1,
    .max_arguments = 1,
    .options = (const HwOption *const[]){&north, &south, &east, &west, &keep_ids, &force, NULL},
    .run = run,
};
