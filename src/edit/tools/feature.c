/* A click puts the chosen feature in a hex, or selects the one that is there. A drag moves it. */
#include "edit/tools/tool.h"

static void place(HwToolbox *self, const HwStroke *stroke, HwTypeId type)
{
    HwItem feature = {
        .kind = HW_ITEM_FEATURE, .hex = stroke->hex, .secret = self->settings.secret, .type = type};
    g_autoptr(HwMap) draft = hw_map_draft(stroke->base);
    g_autoptr(GError) error = NULL;
    HwItemId id = hw_map_add_item(draft, &feature, &error);
    if (!id) {
        hw_toolbox_tell(self, error->message);
        return;
    }
    hw_document_commit(self->document, draft, _("Add Feature"));
    hw_document_select_hex(self->document, &stroke->hex);
    hw_document_select_item(self->document, id);
}

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    HwTypeId type = hw_toolbox_chosen_type(self, HW_KIND_FEATURE);
    if (!type || !hw_toolbox_may_edit(self, HW_LAYER_FEATURES))
        return FALSE;

    const HwItem *feature = hw_item_under(stroke->base, HW_ITEM_FEATURE, stroke->hex, type);
    if (hw_stroke_removes(stroke)) {
        if (feature)
            hw_toolbox_remove_item(self, feature->id);
        return FALSE;
    }
    if (feature && feature->type == type)
        return hw_stroke_grab_item(self, stroke, feature->id);
    stroke->item = feature ? feature->id : HW_NO_ITEM;
    return hw_map_has_hex(stroke->base, stroke->hex);
}

/* Only now is it clear that the press meant to move a feature of another type. */
static void drag(HwToolbox *self, HwStroke *stroke)
{
    if (stroke->item && stroke->dragged && hw_stroke_grab_item(self, stroke, stroke->item))
        stroke->tool->drag(self, stroke);
}

static void release(HwToolbox *self, HwStroke *stroke)
{
    if (hw_map_has_hex(stroke->base, stroke->hex))
        place(self, stroke, self->settings.types[HW_KIND_FEATURE]);
}

const HwToolClass hw_feature_tool = {press, drag, release};
