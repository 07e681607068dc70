/* What the tools for labels, features and paths share. */
#include "edit/tools/tool.h"

#include "edit/contents.h"
#include "edit/locks.h"

const HwItem *hw_item_under(const HwMap *map, HwItemKind kind, HgHex hex, HwTypeId type)
{
    g_autoptr(GPtrArray) items = hw_map_items_at(map, kind, hex);
    for (guint i = items->len; i > 0; i--) {
        const HwItem *item = g_ptr_array_index(items, i - 1);
        if (item->type == type)
            return item;
    }
    return items->len > 0 ? g_ptr_array_index(items, items->len - 1) : NULL;
}

void hw_toolbox_remove_item(HwToolbox *self, HwItemId item)
{
    static const char *const titles[HW_N_ITEM_KINDS] = {
        [HW_ITEM_PATH] = N_("Delete Path"),
        [HW_ITEM_FEATURE] = N_("Delete Feature"),
        [HW_ITEM_LABEL] = N_("Delete Label"),
        [HW_ITEM_NOTE] = N_("Delete Note"),
    };
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_committed_map(self->document));
    HwItemKind kind = hw_map_item(draft, item)->kind;
    if (hw_toolbox_may_edit(self, hw_item_layer(kind))) {
        hw_map_remove_item(draft, item);
        hw_document_commit(self->document, draft, _(titles[kind]));
    }
}

gboolean hw_stroke_grab_item(HwToolbox *self, HwStroke *stroke, HwItemId item)
{
    stroke->tool = &hw_item_drag_tool;
    stroke->item = item;
    return stroke->tool->press(self, stroke);
}

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    const HwItem *item = hw_map_item(stroke->base, stroke->item);
    stroke->title = item->kind == HW_ITEM_LABEL ? _("Move Label") : _("Move Feature");
    /* A label may spill over other hexes, and the select tool is for clicking those. */
    gboolean clicks_hexes =
        self->settings.tool == HW_TOOL_SELECT && hg_grid_contains(stroke->grid, stroke->hex);
    hw_document_select_hex(self->document, clicks_hexes ? &stroke->hex : &item->hex);
    hw_document_select_item(self->document, item->id);
    return TRUE;
}

/* Goes from hex to hex or, for a label with Shift, freely. */
static void drag(HwToolbox *self, HwStroke *stroke)
{
    if (!stroke->dragged)
        return;

    HwItem item = *hw_map_item(stroke->base, stroke->item);
    if (item.kind == HW_ITEM_LABEL && stroke->pointer.flags & HW_POINTER_ADD) {
        item.look.offset.x += stroke->pointer.point.x - stroke->start.point.x;
        item.look.offset.y += stroke->pointer.point.y - stroke->start.point.y;
    } else {
        item.hex = hg_hex_add(item.hex, hg_hex_subtract(stroke->hex, stroke->start_hex));
    }
    if (!hg_grid_contains(stroke->grid, item.hex) ||
        (item.kind == HW_ITEM_FEATURE && !hw_map_has_hex(stroke->base, item.hex)))
        return;

    g_autoptr(HwMap) draft = hw_map_draft(stroke->base);
    g_autoptr(GError) error = NULL;
    if (hw_map_check_editable(draft, HW_LAYER_BIT(hw_item_layer(item.kind)), &error))
        hw_map_update_item(draft, &item, &error);
    hw_stroke_show(self, stroke, draft, error);
}

static void release(HwToolbox *self, HwStroke *stroke)
{
    const HwItem *item = hw_map_item(hw_document_map(self->document), stroke->item);
    gboolean edits =
        item->kind == HW_ITEM_LABEL && !stroke->dragged &&
        (self->settings.tool == HW_TOOL_LABEL || stroke->start.flags & HW_POINTER_DOUBLE);
    if (stroke->dragged || edits)
        hw_document_select_hex(self->document, &item->hex);
    if (edits) {
        stroke->title = NULL;
        hw_toolbox_edit_label(self);
    }
}

const HwToolClass hw_item_drag_tool = {press, drag, release};
