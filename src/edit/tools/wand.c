/* Selects the joined hexes of one terrain, or all of it. */
#include "edit/tools/edit.h"

#include "edit/alike.h"

static gboolean select_alike(HwEdit *edit, HwJob *job, GError **error)
{
    edit->area =
        hw_area_new_alike(edit->base, edit->hex, HW_ALIKE_IN_TERRAIN, edit->everywhere, job, error);
    return edit->area && hw_edit_select_area(edit, job, error);
}

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    HwEdit edit = {
        .work = select_alike, .hex = stroke->hex, .everywhere = self->settings.everywhere};
    if (hg_grid_contains(stroke->grid, stroke->hex))
        hw_edit_run_selecting(self, stroke, &edit, hg_grid_cells(stroke->grid));
    return FALSE;
}

const HwToolClass hw_wand_tool = {.press = press};
