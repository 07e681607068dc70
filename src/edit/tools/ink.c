/* What the painting tools share. */
#include "edit/tools/tool.h"

#include "edit/shapes.h"

static const char *title_of(const HwInk *ink)
{
    static const char *const titles[][2] = {
        [HW_PAINT_TERRAIN] = {N_("Paint Terrain"), N_("Erase Hexes")},
        [HW_PAINT_OVERLAY] = {N_("Paint Overlay"), N_("Erase Overlay")},
        [HW_PAINT_REGION] = {N_("Paint Region"), N_("Erase Region")},
        [HW_PAINT_SECRET] = {N_("Mark as Secret"), N_("Mark as Public")},
    };
    return _(titles[ink->paint][ink->remove]);
}

gboolean hw_stroke_take_ink(HwToolbox *self, HwStroke *stroke)
{
    HwPaint paint = self->settings.paint;
    gboolean erases = self->settings.tool == HW_TOOL_ERASE;
    HwInk ink = {paint, HW_NO_TYPE, erases || hw_stroke_removes(stroke), self->settings.secret};
    if (!hw_toolbox_may_edit(self, hw_paint_layer(paint)))
        return FALSE;

    if (paint == HW_PAINT_TERRAIN && ink.remove && !erases) {
        /* Taking paint away leaves the ground. Only the eraser makes holes in the board. */
        ink = (HwInk){paint, hw_map_settings(stroke->base)->default_terrain};
    } else if (paint != HW_PAINT_SECRET && !erases) {
        ink.type = hw_toolbox_chosen_type(self, paint == HW_PAINT_REGION ? HW_KIND_REGION
                                                                         : HW_KIND_TERRAIN);
        if (!ink.type)
            return FALSE;
    }
    stroke->ink = ink;
    stroke->title = title_of(&ink);
    return TRUE;
}

void hw_stroke_paint(HwToolbox *self, HwStroke *stroke, const HwMap *map, HgHex from)
{
    g_autoptr(GArray) brush = hg_hex_range((HgHex){0, 0}, self->settings.brush_radius);
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(HgHex));
    g_array_append_val(line, from);
    hw_append_line(line, stroke->grid, from, stroke->hex);

    g_autoptr(HwMap) draft = hw_map_draft(map);
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < line->len * brush->len; i++) {
        HgHex hex = hg_hex_add(g_array_index(line, HgHex, i / brush->len),
                               g_array_index(brush, HgHex, i % brush->len));
        /* One full hex does not stop the brush. */
        if (hg_grid_contains(stroke->grid, hex))
            hw_map_paint_hex(draft, hex, &stroke->ink, error ? NULL : &error);
    }
    hw_stroke_show(self, stroke, draft, NULL);
    if (error)
        hw_stroke_show(self, stroke, NULL, error);
}

void hw_mark_brush(HwToolbox *self, HgPoint point, HwMarks *marks)
{
    const HgGrid *grid = hw_map_grid(hw_document_map(self->document));
    g_autoptr(GArray) hexes =
        hg_hex_range(hg_grid_hex_at(grid, point), self->settings.brush_radius);
    hg_grid_clip(grid, hexes);
    for (guint i = 0; i < hexes->len; i++)
        hw_marks_add_hex(marks, HW_MARK_OUTLINE, HW_TONE_PREVIEW, g_array_index(hexes, HgHex, i));
}
