#include "cli/movement/query.h"

const HwOption hw_option_movement_profile = {
    .name = "profile",
    .help = N_("The movement profile whose costs apply, if not the map's first"),
    .kind = HW_OPTION_PROFILE,
};

gboolean hw_query_init(HwQuery *query, const HwCall *call, int n_hexes, GError **error)
{
    *query = (HwQuery){.map = hw_call_load_map(call, error)};
    if (!query->map)
        return FALSE;
    query->profile = hw_options_profile(call->options, hw_option_movement_profile.name, query->map);
    query->json = hw_options_flag(call->options, hw_option_json.name);
    for (int i = 0; i < n_hexes; i++) {
        if (!hw_call_find_board_hex(call, query->map, i + 1, &query->hexes[i], error))
            return FALSE;
    }
    return TRUE;
}

void hw_query_clear(HwQuery *query)
{
    g_clear_pointer(&query->map, hw_map_unref);
}

HgId hw_query_id(const HwQuery *query, HgHex hex)
{
    return hg_grid_id(hw_map_grid(query->map), hex);
}

HwShortText hw_format_cost(double cost)
{
    return hw_format_rounded(cost, 9);
}

/* The prefix and separators of an ID are the user's text. */
static char *quote(HgId name)
{
    if (strspn(name.text, G_CSET_DIGITS G_CSET_A_2_Z ".,:-") == strlen(name.text))
        return g_strconcat("\"", name.text, "\"", NULL);
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), name.text);
    return json_to_string(node, FALSE);
}

void hw_query_print_item(const HwQuery *query, guint *count, HgId name)
{
    g_autofree char *quoted = query->json ? quote(name) : NULL;
    if (query->json)
        hw_print("%s%s", *count > 0 ? "," : "", quoted);
    else
        hw_print(" %s", name.text);
    ++*count;
}

void hw_query_print_number(const HwQuery *query, guint *count, HgHex hex, double number,
                           const char *remark)
{
    if (query->json) {
        hw_query_print_item(query, count, hw_query_id(query, hex));
        hw_print(":%s", hw_format_cost(number).text);
    } else {
        hw_print("%s %s%s%s\n", hw_query_id(query, hex).text, hw_format_cost(number).text,
                 remark ? " " : "", remark ? remark : "");
    }
}
