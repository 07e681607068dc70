#include "analysis/movement/measure.h"
#include "cli/movement/query.h"

static HwExit run(const HwCall *call, GError **error)
{
    g_auto(HwQuery) query = {0};
    if (!hw_query_init(&query, call, 2, error))
        return HW_EXIT_ERROR;
    g_auto(HwMeasure) measure = hw_measure(hw_map_grid(query.map), query.hexes[0], query.hexes[1]);

    if (query.json)
        hw_print("{\"distance\":%d,\"straight\":%s,\"hexes\":[", measure.steps,
                 hw_format_rounded(measure.straight, 6).text);
    for (guint i = 0, count = 0; i < measure.line->len; i++) {
        HgId id = hw_query_id(&query, g_array_index(measure.line, HgHex, i));
        if (query.json)
            hw_query_print_item(&query, &count, id);
        else
            hw_print("%s\n", id.text);
    }
    hw_print("%s", query.json ? "]}\n" : "");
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
