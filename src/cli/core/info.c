#include "cli/core/command.h"

static const char *setting_name(HgSetting setting, int value)
{
    return hg_setting_names(setting)[value];
}

static void put_layout(JsonBuilder *json, const HgLayout *layout)
{
    hw_json_put_number(json, "rows", layout->rows);
    hw_json_put_number(json, "columns", layout->columns);
    hw_json_put_text(json, "orientation",
                     setting_name(HG_SETTING_ORIENTATION, layout->orientation));
    hw_json_put_text(json, "origin", setting_name(HG_SETTING_ORIGIN, layout->origin));
    hw_json_put_text(json, "shifted", setting_name(HG_SETTING_SHIFTED, layout->shifted));
    hw_json_put_number(json, "first_row", layout->first_row);
    hw_json_put_number(json, "first_column", layout->first_column);
    hw_json_put_text(json, "ids", layout->pattern);
    hw_json_put_text(json, "prefix", layout->prefix);
    hw_json_put_text(json, "letters", setting_name(HG_SETTING_LETTERS, layout->letters));
    hw_json_put_text(json, "slant", setting_name(HG_SETTING_SLANT, layout->slant));
}

static void print_as_json(const HwMap *map, const guint *counts, const GPtrArray *labels)
{
    const HgGrid *grid = hw_map_grid(map);
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    put_layout(json, hg_grid_layout(grid));
    hw_json_put_text(json, "title", hw_map_settings(map)->title);

    json_builder_begin_object(json_builder_set_member_name(json, "terrain"));
    for (guint id = 1; id < hw_palette_id_limit(hw_map_palette(map)); id++) {
        if (counts[id] > 0)
            hw_json_put_number(json, hw_map_type(map, id)->name, counts[id]);
    }
    json_builder_end_object(json);
    hw_json_put_number(json, "void", counts[HW_VOID]);

    json_builder_begin_array(json_builder_set_member_name(json, "labels"));
    for (guint i = 0; i < labels->len; i++) {
        const HwItem *label = g_ptr_array_index(labels, i);
        json_builder_begin_object(json);
        hw_json_put_text(json, "id", hg_grid_id(grid, label->hex).text);
        hw_json_put_text(json, "text", label->text);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    hw_print_json(json_builder_end_object(json));
}

static void print_layout(const HgLayout *layout)
{
    hw_print(_("Size: %d rows × %d columns\n"), layout->rows, layout->columns);
    hw_print(_("Layout: %s, origin %s, %s shifted\n"),
             setting_name(HG_SETTING_ORIENTATION, layout->orientation),
             setting_name(HG_SETTING_ORIGIN, layout->origin),
             setting_name(HG_SETTING_SHIFTED, layout->shifted));
    hw_print(_("IDs: %s%s, from row %d and column %d\n"), layout->prefix, layout->pattern,
             layout->first_row, layout->first_column);
}

static void print_as_text(const HwMap *map, const guint *counts, const GPtrArray *labels)
{
    const HgGrid *grid = hw_map_grid(map);
    if (hw_map_settings(map)->title[0])
        hw_print(_("Title: %s\n"), hw_map_settings(map)->title);
    print_layout(hg_grid_layout(grid));

    hw_print("%s\n", _("Terrain:"));
    for (guint id = 0; id < hw_palette_id_limit(hw_map_palette(map)); id++) {
        if (counts[id] > 0)
            hw_print("  %8u %s\n", counts[id], id == HW_VOID ? "void" : hw_map_type(map, id)->name);
    }
    if (labels->len > 0)
        hw_print("%s\n", _("Labels:"));
    for (guint i = 0; i < labels->len; i++) {
        const HwItem *label = g_ptr_array_index(labels, i);
        g_autofree char *line = hw_text_clean_name(label->text);
        hw_print("  %8s %s\n", hg_grid_id(grid, label->hex).text, line);
    }
}

static HwExit run(const HwCall *call, GError **error)
{
    g_autoptr(HwMap) map = hw_call_load_map(call, error);
    if (!map)
        return HW_EXIT_ERROR;

    g_autofree guint *counts = hw_map_count_terrain(map);
    g_autoptr(GPtrArray) labels = hw_map_items(map, HW_ITEM_LABEL);
    if (hw_options_flag(call->options, hw_option_json.name))
        print_as_json(map, counts, labels);
    else
        print_as_text(map, counts, labels);
    return HW_EXIT_DONE;
}

const HwCommand hw_command_info = {
    .name = "info",
    .usage = N_("MAP"),
    .summary = N_("Show a map's size, layout, terrain and labels"),
    .min_arguments = 1,
    .max_arguments = 1,
    .options = (const HwOption *const[]){&hw_option_json, NULL},
    .run = run,
};
