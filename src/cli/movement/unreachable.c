#include "analysis/movement/unreachable.h"
#include "cli/movement/query.h"

static void print_hexes(const HwQuery *query, const HwUnreachable *report, HwLostArea area)
{
    for (guint i = area.first; i < area.first + area.count; i++)
        hw_query_print_item(query, hw_query_id(query, g_array_index(report->hexes, HgHex, i)));
}

static void print_text(const HwQuery *query, const HwUnreachable *report)
{
    if (report->areas->len == 0)
        hw_print("%s\n", _("All land can be reached"));
    for (guint i = 0; i < report->areas->len; i++) {
        HwLostArea area = g_array_index(report->areas, HwLostArea, i);
        hw_print(area.impassable
                     ? ngettext("%u hex is impassable:", "%u hexes are impassable:", area.count)
                     : ngettext("%u hex is cut off:", "%u hexes are cut off:", area.count),
                 area.count);
        print_hexes(query, report, area);
        hw_print("\n");
    }
}

static void print_json(const HwQuery *query, const HwUnreachable *report)
{
    hw_json_int(query->json, "count", report->hexes->len);
    hw_json_begin_array(query->json, "areas", HW_JSON_LINES);
    for (guint i = 0; i < report->areas->len; i++) {
        HwLostArea area = g_array_index(report->areas, HwLostArea, i);
        hw_json_begin_object(query->json, NULL, HW_JSON_INLINE);
        hw_json_bool(query->json, "impassable", area.impassable);
        hw_json_begin_array(query->json, "hexes", HW_JSON_INLINE);
        print_hexes(query, report, area);
        hw_json_end(query->json);
        hw_json_end(query->json);
    }
    hw_json_end(query->json);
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

    hw_query_begin_answer(&query, call);
    if (query.json)
        print_json(&query, report);
    else
        print_text(&query, report);
    /* The areas that are cut off come first. */
    gboolean any_cut_off =
        report->areas->len > 0 && !g_array_index(report->areas, HwLostArea, 0).impassable;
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
