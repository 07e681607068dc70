/* Paints the joined hexes that are alike, all that are, or the selection. */
#include "edit/tools/edit.h"

#include "edit/alike.h"

static gboolean fill(HwEdit *edit, HwJob *job, GError **error)
{
    HwLikeness likeness =
        edit->ink.paint == HW_PAINT_REGION ? HW_ALIKE_IN_REGION : HW_ALIKE_IN_TERRAIN;
    if (edit->old_selection && hw_hex_set_contains(edit->old_selection, edit->hex))
        edit->area = hw_area_new_from_set(hw_map_grid(edit->base), edit->old_selection);
    else
        edit->area =
            hw_area_new_alike(edit->base, edit->hex, likeness, edit->everywhere, job, error);

    edit->result = hw_map_draft(edit->base);
    return edit->area && hw_map_paint_area(edit->result, edit->area, &edit->ink, job, error);
}

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    if (hg_grid_contains(stroke->grid, stroke->hex) && hw_stroke_take_ink(self, stroke)) {
        gboolean everywhere = self->settings.everywhere;
        HwEdit edit = {everywhere ? _("Replace Everywhere") : _("Fill"), fill, .hex = stroke->hex,
                       .ink = stroke->ink, .everywhere = everywhere};
        hw_edit_run(self, &edit, hg_grid_cells(stroke->grid));
    }
    return FALSE;
}

const HwToolClass hw_fill_tool = {.press = press};
