#include "analysis/movement/unreachable.h"
#include "cli/movement/query.h"

static void print_area(const HwQuery *query, const HwUnreachable *report, guint index)
{
    HwLostArea area = g_array_index(report->areas, HwLostArea, index);
    if (query->json)
        hw_print("%s{\"impassable\":%s,\"hexes\":[", index > 0 ? "," : "",
                 area.impassable ? "true" : "false");
    else
        hw_print(area.impassable
                     ? ngettext("%u hex is impassable:", "%u hexes are impassable:", area.count)
                     : ngettext("%u hex is cut off:", "%u hexes are cut off:", area.count),
                 area.count);
    for (guint i = 0, count = 0; i < area.count; i++)
        hw_query_print_item(
            query, &count, hw_query_id(query, g_array_index(report->hexes, HgHex, area.first + i)));
    hw_print("%s", query->json ? "]}" : "\n");
}

static HwExit run(const HwCall *call, GError **error)
{
    g_auto(HwQuery) query = {0};
    if (!hw_query_init(&query, call, 1, error))
        return HW_EXIT_ERROR;
    g_autoptr(HwUnreachable) report =
        hw_find_unreachable(query.map, query.profile, query.hexes[0], call->job, error);
    if (!report)
        return HW_EXIT_ERROR;

    if (query.json)
        hw_print("{\"count\":%u,\"areas\":[", report->hexes->len);
    else if (report->areas->len == 0)
        hw_print("%s\n", _("All land can be reached"));
    gboolean any_cut_off = FALSE;
    for (guint i = 0; i < report->areas->len; i++) {
        print_area(&query, report, i);
        any_cut_off |= !g_array_index(report->areas, HwLostArea, i).impassable;
    }
    hw_print("%s", query.json ? "]}\n" : "");
    return any_cut_off ? HW_EXIT_NO : HW_EXIT_DONE;
}

const HwCommand hw_command_unreachable = {
    .name = "unreachable",
    .usage = N_("MAP HEX"),
    .summary = N_("List the land that no route from a hex reaches"),
    .details = N_("Each line is an area, which is either cut off or impassable in itself. The exit "
                  "status is 1 if any is cut off."),
    .min_arguments = 2,
    .max_arguments = 2,
    .options = (const HwOption *const[]){&hw_option_movement_profile, &hw_option_json, NULL},
    .run = run,
};
