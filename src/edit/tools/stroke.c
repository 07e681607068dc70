/* Leading a tool from press to release. */
#include "edit/tools/tool.h"

#include <math.h>

static void free_stroke(HwStroke *stroke)
{
    hw_map_unref(stroke->base);
    g_clear_pointer(&stroke->trail, g_array_unref);
    hw_floating_clear(&stroke->floating);
    g_free(stroke);
}

/* A view that is zoomed far out reports points so distant that lines to them would take long. */
static HwPointer within_reach(const HwPointer *pointer)
{
    const double reach = 3.0 * HG_MAX_SIZE;
    HwPointer near = *pointer;
    near.point =
        (HgPoint){fmin(fmax(near.point.x, -reach), reach), fmin(fmax(near.point.y, -reach), reach)};
    return near;
}

/* Tools change the document, whose signals come back to the toolbox. So that those cannot end the
 * stroke under the tool, the toolbox does not hold it while the tool runs. */
void hw_stroke_begin(HwToolbox *self, const HwToolClass *tool, const HwPointer *pointer,
                     gboolean by_keyboard)
{
    HwStroke *stroke = g_new0(HwStroke, 1);
    stroke->tool = tool;
    stroke->base = hw_map_ref(hw_document_committed_map(self->document));
    stroke->grid = hw_map_grid(stroke->base);
    stroke->by_keyboard = by_keyboard;
    stroke->start = stroke->pointer = within_reach(pointer);
    stroke->start_hex = stroke->previous_hex = stroke->hex =
        hg_grid_hex_at(stroke->grid, stroke->start.point);

    if (tool->press(self, stroke))
        self->stroke = stroke;
    else
        free_stroke(stroke);
}

void hw_stroke_drag(HwToolbox *self, const HwPointer *pointer)
{
    const double shake = 0.2;
    HwStroke *stroke = g_steal_pointer(&self->stroke);
    stroke->pointer = within_reach(pointer);
    stroke->previous_hex = stroke->hex;
    stroke->hex = hg_grid_hex_at(stroke->grid, stroke->pointer.point);
    stroke->dragged |= hypot(pointer->point.x - stroke->start.point.x,
                             pointer->point.y - stroke->start.point.y) > shake;
    if (stroke->tool->drag)
        stroke->tool->drag(self, stroke);
    self->stroke = stroke;
}

void hw_stroke_end(HwToolbox *self)
{
    HwStroke *stroke = g_steal_pointer(&self->stroke);
    if (stroke->tool->release)
        stroke->tool->release(self, stroke);
    if (stroke->title)
        hw_document_commit(self->document, hw_document_map(self->document), stroke->title);
    free_stroke(stroke);
}

void hw_stroke_drop(HwToolbox *self)
{
    g_clear_pointer(&self->stroke, free_stroke);
}

void hw_stroke_show(HwToolbox *self, HwStroke *stroke, const HwMap *draft, const GError *error)
{
    if (!error)
        hw_document_preview(self->document, draft);
    else if (!stroke->reported)
        hw_toolbox_tell(self, error->message);
    stroke->reported |= error != NULL;
}

gboolean hw_stroke_stepped(const HwStroke *stroke)
{
    return !hg_hex_equal(stroke->previous_hex, stroke->hex);
}

gboolean hw_stroke_removes(const HwStroke *stroke)
{
    return (stroke->start.flags & HW_POINTER_REMOVE) != 0;
}

gboolean hw_stroke_adds(const HwStroke *stroke)
{
    return (stroke->start.flags & HW_POINTER_ADD) != 0;
}
