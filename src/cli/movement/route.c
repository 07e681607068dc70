#include "analysis/movement/search.h"
#include "cli/movement/query.h"

static const HwOption avoid_stops_option = {
    .name = "avoid-stops",
    .help = N_("Take a route that one move can follow: none that is stopped on the way"),
    .kind = HW_OPTION_FLAG,
};

static void print_hexes(const HwQuery *query, const char *key, const GArray *route,
                        gboolean only_stops)
{
    hw_json_begin_array(query->json, key, HW_JSON_INLINE);
    for (guint i = 0; i < route->len; i++) {
        HwArrival arrival = g_array_index(route, HwArrival, i);
        if (arrival.stops || !only_stops)
            hw_query_print_item(query, hw_query_id(query, arrival.hex));
    }
    hw_json_end(query->json);
}

static void print_json(const HwQuery *query, const GArray *route)
{
    if (route->len > 0)
        hw_json_rounded(query->json, "cost", g_array_index(route, HwArrival, route->len - 1).cost,
                        HW_COST_DECIMALS);
    else
        hw_json_null(query->json, "cost");
    print_hexes(query, "hexes", route, FALSE);
    print_hexes(query, "stops", route, TRUE);
}

static HwExit run(const HwCall *call, GError **error)
{
    g_auto(HwQuery) query = {0};
    if (!hw_query_init(&query, call, 2, error))
        return HW_EXIT_ERROR;
    HwRouteSpan span = hw_options_flag(call->options, avoid_stops_option.name)
                           ? HW_ROUTE_ONE_MOVE
                           : HW_ROUTE_MANY_MOVES;
    g_autoptr(GArray) route = hw_find_route(query.map, query.profile, query.hexes[0],
                                            query.hexes[1], span, call->job, error);
    if (!route)
        return HW_EXIT_ERROR;

    hw_query_begin_answer(&query, call);
    if (query.json)
        print_json(&query, route);
    for (guint i = 0; !query.json && i < route->len; i++) {
        HwArrival arrival = g_array_index(route, HwArrival, i);
        hw_query_print_number(&query, arrival.hex, arrival.cost, arrival.stops ? _("stop") : NULL);
    }
    if (route->len > 0)
        return HW_EXIT_DONE;
    hw_print_message(_("There is no route from %s to %s."),
                     hw_query_id(&query, query.hexes[0]).text,
                     hw_query_id(&query, query.hexes[1]).text);
    return HW_EXIT_NO;
}

const HwCommand hw_command_route = {
    .name = "route",
    .usage = N_("MAP HEX HEX"),
    .summary = N_("Find the cheapest route between two hexes"),
    .details =
        N_("Each line is a hex and the cost so far, both ends included. The exit status is 1 "
           "if there is no route."),
    .min_arguments = 3,
    .max_arguments = 3,
    .options = (const HwOption *const[]){&hw_option_movement_profile, &avoid_stops_option,
                                         &hw_option_json, NULL},
    .run = run,
};
