#include "cli/editing/editing.h"

#include "edit/labels.h"

static const HwOption add_option = {
    .name = "add",
    .help = N_("Keep the hex's labels, and add another"),
    .kind = HW_OPTION_FLAG,
};

static gboolean label(const HwCall *call, HwMap **map, GError **error)
{
    HwItem item = {.kind = HW_ITEM_LABEL, .text = call->arguments[2]};
    if (!hw_call_check_name(call, item.text, error))
        return hw_call_blame_map(call, error);
    if (!hw_call_find_hex(call, *map, 1, &item.hex, error) ||
        !hw_call_check_unlocked(call, *map, HW_LAYER_LABELS, error))
        return FALSE;

    gboolean written = hw_options_flag(call->options, add_option.name)
                           ? hw_map_write_label(*map, &item, NULL, error)
                           : hw_map_set_label(*map, item.hex, item.text, error);
    return written || hw_call_blame_map(call, error);
}

static HwExit run(const HwCall *call, GError **error)
{
    return hw_call_edit_map(call, label, error);
}

const HwCommand hw_command_label = {
    .name = "label",
    .usage = N_("MAP HEX TEXT"),
    .summary = N_("Set, add or remove a hex's label"),
    .details =
        N_("The hex is left with this one label, in the look that it had. Empty TEXT removes "
           "the hex's labels."),
    .min_arguments = 3,
    .max_arguments = 3,
    .options = (const HwOption *const[]){&add_option, &hw_option_ignore_lock, NULL},
    .run = run,
};
