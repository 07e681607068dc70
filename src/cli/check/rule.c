#include "analysis/check/code.h"
#include "cli/check/choice.h"

static const char *const languages[] = {HW_CODE_LANGUAGE_NAMES, NULL};

static const HwOption option_language = {
    "language",       NULL,    N_("A table that “check” takes, or source code"),
    HW_OPTION_CHOICE, "table", languages,
};
static const HwOption option_diagonals = {
    "diagonals",
    NULL,
    N_("Twelve directions, with the diagonals"),
    HW_OPTION_FLAG,
};
static const HwOption *const options[] = {&option_language, &option_diagonals, NULL};

static HwExit run(const HwCall *call, GError **error)
{
    g_autoptr(HwMap) map = hw_call_load_map(call, error);
    if (!map)
        return HW_EXIT_ERROR;

    g_autofree char *code =
        hw_rule_code(hw_map_grid(map), hw_call_choice_index(call, &option_language),
                     hw_options_flag(call->options, "diagonals") ? HG_DIRECTIONS : HG_NEIGHBORS);
    hw_print("%s", code);
    return HW_EXIT_DONE;
}

const HwCommand hw_command_rule = {
    .name = "rule",
    .usage = N_("MAP"),
    .summary = N_("Print the map's neighbor rule, as a table or as code"),
    .min_arguments = 1,
    .max_arguments = 1,
    .options = options,
    .run = run,
};
