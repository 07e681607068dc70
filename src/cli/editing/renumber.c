#include "cli/editing/editing.h"

#include "edit/resize.h"

static gboolean renumber(const HwCall *call, HwMap **map, GError **error)
{
    HgLayout numbering = *hg_grid_layout(hw_map_grid(*map));
    if (!hw_call_override_layout(call, &numbering, error))
        return FALSE;
    /* A stands for a first number that is given, even where a crop left the board starting at C. */
    if (hw_options_text(call->options, "first") || hw_options_text(call->options, "first-row"))
        numbering.first_row_letter = 0;
    if (hw_options_text(call->options, "first") || hw_options_text(call->options, "first-column"))
        numbering.first_column_letter = 0;

    if (!hw_map_renumber(*map, &numbering, error))
        return hw_call_blame_map(call, error);
    hw_call_warn_of_widening(call, numbering.pattern, *map);
    return TRUE;
}

static HwExit run(const HwCall *call, GError **error)
{
    return hw_call_edit_map(call, renumber, error);
}

const HwCommand hw_command_renumber = {
    .name = "renumber",
    .usage = N_("MAP"),
    .summary = N_("Give the hexes other IDs"),
    .details =
        N_("No hex moves. What no option names stays as it is, and whether odd or even lines "
           "are shifted follows from the board's shape."),
    .min_arguments = 1,
    .max_arguments = 1,
    .options = (const HwOption *const[]){HW_NUMBERING_OPTIONS, NULL},
    .run = run,
};
