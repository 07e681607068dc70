/* Paints or erases under the pointer, and on the line between two of its positions. */
#include "edit/tools/tool.h"

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    if (!hw_stroke_take_ink(self, stroke))
        return FALSE;
    hw_stroke_paint(self, stroke, stroke->base, stroke->hex);
    return TRUE;
}

static void drag(HwToolbox *self, HwStroke *stroke)
{
    if (hw_stroke_stepped(stroke))
        hw_stroke_paint(self, stroke, hw_document_map(self->document), stroke->previous_hex);
}

const HwToolClass hw_brush_tool = {.press = press, .drag = drag, .mark_pointer = hw_mark_brush};
