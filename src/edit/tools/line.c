/* Paints a straight line, as wide as the brush. */
#include "edit/tools/tool.h"

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    return hw_brush_tool.press(self, stroke);
}

static void drag(HwToolbox *self, HwStroke *stroke)
{
    if (hw_stroke_stepped(stroke))
        hw_stroke_paint(self, stroke, stroke->base, stroke->start_hex);
}

static void mark_stroke(HwToolbox *self, const HwStroke *stroke, HwMarks *marks)
{
    hw_marks_add_pair(marks, HW_MARK_LINE, HW_TONE_PREVIEW, stroke->start_hex, stroke->hex, NULL);
}

const HwToolClass hw_line_tool = {.press = press,
                                  .drag = drag,
                                  .mark_stroke = mark_stroke,
                                  .mark_pointer = hw_mark_brush,
                                  .takes_two_keys = TRUE};
