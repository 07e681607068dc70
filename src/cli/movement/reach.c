#include "analysis/movement/search.h"
#include "cli/movement/query.h"

static HwExit run(const HwCall *call, GError **error)
{
    double points;
    if (!hw_parse_double(call->arguments[2], &points) || points < 0)
        return hw_exit_unless(hw_fail(error, HW_ERROR_INVALID,
                                      _("POINTS: “%s” is not a number of 0 or more"),
                                      call->arguments[2]));
    g_auto(HwQuery) query = {0};
    if (!hw_query_init(&query, call, 1, error))
        return HW_EXIT_ERROR;
    g_autoptr(HwReach) reach =
        hw_reach_new(query.map, query.profile, query.hexes[0], points, call->job, error);
    if (!reach)
        return HW_EXIT_ERROR;

    g_autoptr(GArray) arrivals = hw_reach_list(reach);
    hw_query_begin_answer(&query, call);
    for (guint i = 0; i < arrivals->len; i++) {
        HwArrival arrival = g_array_index(arrivals, HwArrival, i);
        hw_query_print_number(&query, arrival.hex, arrival.cost, arrival.stops ? _("stop") : NULL);
    }
    return HW_EXIT_DONE;
}

const HwCommand hw_command_reach = {
    .name = "reach",
    .usage = N_("MAP HEX POINTS"),
    .summary = N_("List the hexes that one move can reach"),
    .details = N_("Each line is a hex and its cost, cheapest first. The start costs 0."),
    .min_arguments = 3,
    .max_arguments = 3,
    .options = (const HwOption *const[]){&hw_option_movement_profile, &hw_option_json, NULL},
    .run = run,
};
