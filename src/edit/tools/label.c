/* A click edits a label or starts one; with Shift, another in the same hex. A drag moves one. */
#include "edit/tools/tool.h"

#include "edit/labels.h"

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    if (!hw_toolbox_may_edit(self, HW_LAYER_LABELS))
        return FALSE;

    const HwItem *label = hw_map_item(stroke->base, stroke->start.label);
    if (!label && !hw_stroke_adds(stroke))
        label = hw_map_first_item_at(stroke->base, HW_ITEM_LABEL, stroke->hex);
    if (hw_stroke_removes(stroke)) {
        if (label)
            hw_toolbox_remove_item(self, label->id);
        return FALSE;
    }
    return label ? hw_stroke_grab_item(self, stroke, label->id)
                 : hg_grid_contains(stroke->grid, stroke->hex);
}

static void release(HwToolbox *self, HwStroke *stroke)
{
    hw_document_select_item(self->document, HW_NO_ITEM);
    hw_document_select_hex(self->document, &stroke->start_hex);
    hw_toolbox_edit_label(self);
}

const HwToolClass hw_label_tool = {.press = press, .release = release};

void hw_toolbox_finish_label(HwToolbox *self, const char *text)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_committed_map(self->document));
    g_autoptr(GError) error = NULL;
    HwItemId id = hw_document_selected_item(self->document);
    const HwItem *selected = hw_map_item(draft, id);
    gboolean exists = selected && selected->kind == HW_ITEM_LABEL;
    HwItem label = {.kind = HW_ITEM_LABEL,
                    .secret = self->settings.secret,
                    .text = text,
                    .look.style = self->settings.label_style};
    if ((!exists && !hw_document_selected_hex(self->document, &label.hex)) ||
        !hw_toolbox_may_edit(self, HW_LAYER_LABELS))
        return;

    if (exists ? !hw_map_retext_label(draft, id, text, &error)
               : !hw_map_write_label(draft, &label, &id, &error)) {
        hw_toolbox_tell(self, error->message);
        return;
    }
    hw_document_commit(self->document, draft,
                       !exists                  ? _("Add Label")
                       : hw_map_item(draft, id) ? _("Edit Label")
                                                : _("Delete Label"));
    hw_document_select_item(self->document, id);
}
