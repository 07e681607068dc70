#include "analysis/movement/counts.h"
#include "cli/core/streams.h"
#include "cli/movement/query.h"

static const HwOption kind_option = {
    .name = "kind",
    .help = N_("What TYPE is, where a terrain and a feature share its name"),
    .kind = HW_OPTION_CHOICE,
    .choices = (const char *const[]){"terrain", "feature", NULL},
};

static const HwOption diagonals_option = {
    .name = "diagonals",
    .help = N_("Count the six hexes beyond the corners too"),
    .kind = HW_OPTION_FLAG,
};

static HwTypeId find_counted(const HwCall *call, const HwMap *map, GError **error)
{
    const char *name = call->arguments[1], *kind = hw_options_text(call->options, kind_option.name);
    HwTypeId terrain = hw_map_find_type(map, HW_KIND_TERRAIN, name);
    HwTypeId feature = hw_map_find_type(map, HW_KIND_FEATURE, name);
    if (kind && g_str_equal(kind, hw_kind_name(HW_KIND_TERRAIN)))
        feature = HW_NO_TYPE;
    else if (kind)
        terrain = HW_NO_TYPE;

    if (terrain && feature)
        hw_fail_at(
            error, HW_ERROR_AMBIGUOUS, hw_input_name(call->arguments[0]), 0,
            _("“%s” is both a terrain and a feature. Give --kind terrain or --kind feature."),
            name);
    else if (!terrain && !feature)
        hw_fail_at(error, HW_ERROR_INVALID, hw_input_name(call->arguments[0]), 0,
                   kind ? _("The map has no type of that kind named “%s”")
                        : _("The map has no terrain or feature named “%s”"),
                   name);
    else
        return terrain ? terrain : feature;
    return HW_NO_TYPE;
}

static HwExit run(const HwCall *call, GError **error)
{
    g_auto(HwQuery) query = {0};
    if (!hw_query_init(&query, call, 0, error))
        return HW_EXIT_ERROR;
    HwTypeId counted = find_counted(call, query.map, error);
    if (!counted)
        return HW_EXIT_ERROR;

    g_autoptr(HwHexSet) holders = hw_hexes_holding(query.map, counted);
    gboolean diagonals = hw_options_flag(call->options, diagonals_option.name);
    const HgGrid *grid = hw_map_grid(query.map);
    HgRect cells = hg_grid_cells(grid);

    hw_query_begin_answer(&query, call);
    for (int y = 0; y < cells.height; y++) {
        if (!hw_job_step(call->job, (double)y / cells.height, error))
            return HW_EXIT_ERROR;
        for (int x = 0; x < cells.width; x++) {
            HgHex hex = hg_grid_hex(grid, (HgCell){x, y});
            if (hw_map_has_hex(query.map, hex))
                hw_query_print_number(&query, hex, hw_count_neighbors_in(holders, hex, diagonals),
                                      NULL);
        }
    }
    return HW_EXIT_DONE;
}

const HwCommand hw_command_counts = {
    .name = "counts",
    .usage = N_("MAP TYPE"),
    .summary = N_("Count each hex's neighbors that hold a terrain or feature"),
    .details =
        N_("Each line is a hex and its count, as a minesweeper shows it. A terrain counts as "
           "a base and as an overlay."),
    .min_arguments = 2,
    .max_arguments = 2,
    .options = (const HwOption *const[]){&kind_option, &diagonals_option, &hw_option_json, NULL},
    .run = run,
};
