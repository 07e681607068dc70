#include "edit/tools/edit.h"

/* The slowest edits take about a frame on so many. */
enum {
    MOST_CELLS_AT_ONCE = 256 * 256
};

static gboolean run(gpointer work, HwJob *job, GError **error)
{
    HwEdit *edit = work;
    edit->succeeded = edit->work(edit, job, &edit->error) && hw_job_step(job, 1, &edit->error);
    if (!edit->succeeded)
        g_propagate_error(error, g_error_copy(edit->error));
    return edit->succeeded;
}

static void apply(HwToolbox *self, HwEdit *edit)
{
    if (edit->base != hw_document_committed_map(self->document)) {
        hw_toolbox_tell(self, _("The map changed in the meantime. Try again."));
        return;
    }
    if (edit->apply)
        edit->apply(self, edit);
    else if (edit->result)
        hw_document_commit(self->document, edit->result, edit->title);
    else
        hw_document_set_selection(self->document, edit->selection);
    if (edit->notice)
        hw_toolbox_tell(self, edit->notice);
}

static void free_edit(HwEdit *edit)
{
    g_clear_pointer(&edit->area, hw_area_unref);
    g_clear_pointer(&edit->points, g_array_unref);
    hw_floating_clear(&edit->floating);
    g_clear_pointer(&edit->base, hw_map_unref);
    g_clear_pointer(&edit->old_selection, hw_hex_set_unref);
    g_clear_error(&edit->error);
    g_clear_pointer(&edit->result, hw_map_unref);
    g_clear_pointer(&edit->selection, hw_hex_set_unref);
    g_free(edit->notice);
    g_object_unref(edit->toolbox);
    g_free(edit);
}

static void finish(gpointer work)
{
    HwEdit *edit = work;
    HwToolbox *self = edit->toolbox;
    self->busy = FALSE;
    if (edit->succeeded)
        apply(self, edit);
    else if (edit->error && !g_error_matches(edit->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        hw_toolbox_tell(self, edit->error->message);
    hw_document_preview(self->document, NULL);
    free_edit(edit);
}

void hw_edit_run(HwToolbox *self, const HwEdit *edit, HgRect cells)
{
    const HwHexSet *selection = hw_document_selection(self->document);
    HwEdit *own = g_memdup2(edit, sizeof *edit);
    own->toolbox = g_object_ref(self);
    own->base = hw_map_ref(hw_document_committed_map(self->document));
    own->old_selection = selection ? hw_hex_set_ref(selection) : NULL;

    if (self->runner && cells.width * cells.height > MOST_CELLS_AT_ONCE) {
        self->busy = TRUE;
        self->runner(own->title, run, own, finish, self->runner_data);
    } else {
        run(own, NULL, NULL);
        finish(own);
    }
}

gboolean hw_edit_select_area(HwEdit *edit, HwJob *job, GError **error)
{
    edit->selection = hw_area_select(edit->area, edit->old_selection, edit->mode);
    return TRUE;
}

void hw_edit_run_selecting(HwToolbox *self, const HwStroke *stroke, HwEdit *edit, HgRect cells)
{
    edit->title = _("Select");
    edit->mode = hw_stroke_removes(stroke) ? HW_SELECT_REMOVE
                 : hw_stroke_adds(stroke)  ? HW_SELECT_ADD
                                           : HW_SELECT_REPLACE;
    hw_document_select_item(self->document, HW_NO_ITEM);
    /* To the keyboard the selected hex is its cursor. Else it would be a stale pivot. */
    if (!stroke->by_keyboard)
        hw_document_select_hex(self->document, NULL);
    hw_edit_run(self, edit, cells);
}
