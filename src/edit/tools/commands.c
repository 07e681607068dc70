/* The menu's commands on the selection: copy, cut, delete, select all and crop. */
#include "edit/tools/edit.h"

#include "edit/resize.h"

static gboolean make_way(HwToolbox *self)
{
    hw_toolbox_cancel(self);
    return !self->busy;
}

HwClip *hw_toolbox_copy(HwToolbox *self)
{
    HgHex anchor;
    g_autoptr(HwArea) area = hw_toolbox_selected_area(self, &anchor);
    return area ? hw_clip_new(hw_document_committed_map(self->document), area, anchor) : NULL;
}

static gboolean delete_area(HwEdit *edit, HwJob *job, GError **error)
{
    edit->result = hw_map_draft(edit->base);
    return hw_map_delete_area(edit->result, edit->area, error);
}

static HwClip *take_out(HwToolbox *self, const char *title)
{
    HwClip *clip = hw_toolbox_copy(self);
    if (clip) {
        HwEdit edit = {title, delete_area, .area = hw_area_ref(hw_clip_area(clip))};
        hw_edit_run(self, &edit, edit.area->bounds);
    }
    return clip;
}

HwClip *hw_toolbox_cut(HwToolbox *self)
{
    return make_way(self) ? take_out(self, _("Cut")) : NULL;
}

void hw_toolbox_delete(HwToolbox *self)
{
    if (!make_way(self))
        return;
    HwItemId item = hw_document_selected_item(self->document);
    G_GNUC_UNUSED g_autoptr(HwClip) deleted = item ? NULL : take_out(self, _("Delete"));
    if (item)
        hw_toolbox_remove_item(self, item);
}

void hw_toolbox_select_all(HwToolbox *self)
{
    if (!make_way(self))
        return;
    const HgGrid *grid = hw_map_grid(hw_document_map(self->document));
    HwEdit edit = {_("Select All"), hw_edit_select_area,
                   .area = hw_area_new_block(grid, hg_grid_cells(grid))};
    hw_document_select_item(self->document, HW_NO_ITEM);
    hw_document_select_hex(self->document, NULL);
    hw_edit_run(self, &edit, edit.area->bounds);
}

static gboolean crop(HwEdit *edit, HwJob *job, GError **error)
{
    HgGrowth growth =
        hw_growth_to_crop(hw_map_grid(edit->base), hw_hex_set_bounds(edit->old_selection));
    HwResizeReport report;
    edit->result = hw_map_resize(edit->base, growth, TRUE, &report, job, error);
    if (!edit->result)
        return FALSE;

    edit->moved = report.moved;
    if (hw_contents_layers(&report.cut)) {
        g_autofree char *cut = hw_contents_describe(&report.cut);
        edit->notice = g_strdup_printf(_("Cut away: %s."), cut);
    }
    return TRUE;
}

static void commit_crop(HwToolbox *self, HwEdit *edit)
{
    if (!hg_grid_equal(hw_map_grid(edit->result), hw_map_grid(edit->base)))
        hw_document_commit_resized(self->document, edit->result, edit->title, edit->moved);
}

void hw_toolbox_crop(HwToolbox *self)
{
    if (!make_way(self))
        return;
    if (!hw_document_selection(self->document))
        hw_toolbox_tell(self, _("Select the hexes to keep first."));
    else
        hw_edit_run(self, &(HwEdit){_("Crop"), crop, commit_crop},
                    hg_grid_cells(hw_map_grid(hw_document_map(self->document))));
}
