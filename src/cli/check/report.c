/* A check's result as text and as JSON. */
#include "cli/check/output.h"

static void print_wrong_entries(const HwCheck *check, gsize limit)
{
    const HwCheckSummary *summary = hw_check_summary(check);
    gsize printed = 0;
    for (guint index = 0; index < summary->wrong_hexes && printed < limit; index++) {
        HwWrong wrong[HW_MAX_WRONG_PER_HEX];
        int count = hw_check_wrong(check, index, wrong);
        for (int i = 0; i < count && printed < limit; i++, printed++) {
            g_autofree char *sentence = hw_wrong_describe(hw_check_map(check), &wrong[i]);
            hw_print("%s\n", sentence);
        }
    }
    gulong more = summary->wrong_entries - printed;
    if (more > 0)
        hw_print(ngettext("%lu more entry is wrong; --all lists it.\n",
                          "%lu more entries are wrong; --all lists them.\n", more),
                 more);
}

void hw_check_print_text(const HwCheck *check, gsize limit)
{
    const HwCheckSummary *summary = hw_check_summary(check);
    g_autofree char *verdict = hw_check_verdict(check);
    hw_print("%s\n", verdict);
    if (summary->wrong_hexes == 0)
        return;

    for (const HwFinding *each = summary->findings; each < summary->findings + summary->n_findings;
         each++)
        hw_print("\n%s: %s\n  %s\n", hw_cause_name(each->cause), each->sentence, each->cure);
    if (summary->fit_sentence)
        hw_print("\n%s\n", summary->fit_sentence);
    hw_print("\n");
    print_wrong_entries(check, limit);
}

static void put_fit(JsonBuilder *json, const HwCheckSummary *summary)
{
    const HgLayout *fit = &summary->fit;
    json_builder_set_member_name(json, "fits");
    if (!summary->fit_sentence) {
        json_builder_add_null_value(json);
        return;
    }
    json_builder_begin_object(json);
    hw_json_put_number(json, "rows", fit->rows);
    hw_json_put_number(json, "columns", fit->columns);
    hw_json_put_text(json, "orientation",
                     hg_setting_names(HG_SETTING_ORIENTATION)[fit->orientation]);
    hw_json_put_text(json, "origin", hg_setting_names(HG_SETTING_ORIGIN)[fit->origin]);
    hw_json_put_text(json, "shifted", hg_setting_names(HG_SETTING_SHIFTED)[fit->shifted]);
    hw_json_put_number(json, "first_row", fit->first_row);
    hw_json_put_number(json, "first_column", fit->first_column);
    hw_json_put_text(json, "ids", fit->pattern);
    hw_json_put_text(json, "slant", hg_setting_names(HG_SETTING_SLANT)[fit->slant]);
    hw_json_put_text(json, "sentence", summary->fit_sentence);
    json_builder_end_object(json);
}

/* All but the wrong entries. */
static char *write_summary(const HwCheckSummary *summary)
{
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    hw_json_put_number(json, "checked", summary->checked);
    json_builder_begin_array(json_builder_set_member_name(json, "causes"));
    for (int i = 0; i < summary->n_findings; i++)
        json_builder_add_string_value(json, hw_cause_name(summary->findings[i].cause));
    json_builder_end_array(json);

    json_builder_begin_array(json_builder_set_member_name(json, "findings"));
    for (int i = 0; i < summary->n_findings; i++) {
        json_builder_begin_object(json);
        hw_json_put_text(json, "cause", hw_cause_name(summary->findings[i].cause));
        hw_json_put_text(json, "sentence", summary->findings[i].sentence);
        hw_json_put_text(json, "cure", summary->findings[i].cure);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    put_fit(json, summary);

    json_builder_begin_array(json_builder_set_member_name(json, "notes"));
    for (char **note = summary->notes; *note; note++)
        json_builder_add_string_value(json, *note);
    json_builder_end_array(json);

    g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_object(json));
    return json_to_string(root, FALSE);
}

/* IDs and directions hold no control characters. NULL is null. */
static void append_member(GString *json, const char *opening, const char *text)
{
    g_string_append(json, opening);
    if (!text) {
        g_string_append(json, "null");
        return;
    }
    g_string_append_c(json, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(json, '\\');
        g_string_append_c(json, *text);
    }
    g_string_append_c(json, '"');
}

static void append_wrong(GString *json, const HgGrid *grid, const HwWrong *wrong)
{
    HgOrientation orientation = hg_grid_layout(grid)->orientation;
    HgId found = hg_grid_id(grid, wrong->found), expected = hg_grid_id(grid, wrong->expected);
    append_member(json, "\n{\"id\":", hg_grid_id(grid, wrong->hex).text);
    append_member(json, ",\"direction\":",
                  wrong->has_direction ? hg_direction_name(orientation, wrong->direction) : NULL);
    append_member(json, ",\"found\":", wrong->has_found ? found.text : NULL);
    append_member(json, ",\"expected\":", wrong->has_expected ? expected.text : NULL);
    g_string_append_c(json, '}');
}

/* The wrong entries are streamed, since a tree of millions would take gigabytes. */
void hw_check_print_json(const HwCheck *check)
{
    const gsize block = 1 << 16;
    const HwCheckSummary *summary = hw_check_summary(check);
    g_autofree char *head = write_summary(summary);
    g_autoptr(GString) json = g_string_new_len(head, strrchr(head, '}') - head);
    g_string_append(json, ",\"wrong\":[");

    for (guint index = 0; index < summary->wrong_hexes; index++) {
        HwWrong wrong[HW_MAX_WRONG_PER_HEX];
        int count = hw_check_wrong(check, index, wrong);
        for (int i = 0; i < count; i++) {
            g_string_append(json, index > 0 || i > 0 ? "," : "");
            append_wrong(json, hw_map_grid(hw_check_map(check)), &wrong[i]);
        }
        if (json->len > block) {
            hw_print("%s", json->str);
            g_string_truncate(json, 0);
        }
    }
    hw_print("%s]}\n", json->str);
}
