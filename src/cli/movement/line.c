#include "analysis/movement/measure.h"
#include "cli/movement/query.h"

static HwExit run(const HwCall *call, GError **error)
{
    g_auto(HwQuery) query = {0};
    if (!hw_query_init(&query, call, 2, error))
        return HW_EXIT_ERROR;
    g_auto(HwMeasure) measure = hw_measure(hw_map_grid(query.map), query.hexes[0], query.hexes[1]);

    const HgHex *line = (const HgHex *)measure.line->data;

    hw_query_begin_answer(&query, call);
    if (!query.json) {
        for (int step = 0; step <= measure.steps; step++)
            hw_print("%s\n", hw_query_id(&query, line[step]).text);
        return HW_EXIT_DONE;
    }
    hw_json_int(query.json, "distance", measure.steps);
    hw_json_rounded(query.json, "straight", measure.straight, 6);
    hw_json_begin_array(query.json, "hexes", HW_JSON_INLINE);
    for (int step = 0; step <= measure.steps; step++)
        hw_query_print_item(&query, hw_query_id(&query, line[step]));
    hw_json_end(query.json);
    return HW_EXIT_DONE;
}

const HwCommand hw_command_line = {
    .name = "line",
    .usage = N_("MAP HEX HEX"),
    .summary = N_("List the hexes on the straight line between two"),
    .details = N_("Both ends are included, and each hex touches the next."),
    .min_arguments = 3,
    .max_arguments = 3,
    .options = (const HwOption *const[]){&hw_option_json, NULL},
    .run = run,
};
