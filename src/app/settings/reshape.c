#include "app/settings/reshape.h"

#include "app/common/notify.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "edit/resize.h"
#include "edit/shapes.h"

#include <glib/gi18n.h>

/* Reference-counted, since it goes from the task on to the question. */
typedef struct {
    const char *title;
    gboolean resizes;
    HgGrowth growth;
    gboolean keep_ids;
    HwOutline outline;

    HwDocument *document;
    HwMap *base;
    HwHexSet *selection;
    HwMap *result;
    HwResizeReport report;
} Reshape;

static void clear_reshape(gpointer data)
{
    Reshape *reshape = data;
    g_object_unref(reshape->document);
    hw_map_unref(reshape->base);
    g_clear_pointer(&reshape->selection, hw_hex_set_unref);
    g_clear_pointer(&reshape->result, hw_map_unref);
}

static void release_reshape(gpointer reshape)
{
    g_rc_box_release_full(reshape, clear_reshape);
}

static HwArea *find_inside(const Reshape *reshape)
{
    const HgGrid *grid = hw_map_grid(reshape->base);
    if (reshape->outline == HW_OUTLINE_SELECTION)
        return hw_area_new_from_set(grid, reshape->selection);
    return reshape->outline == HW_OUTLINE_HEXAGON ? hw_area_new_hexagon(grid)
                                                  : hw_area_new_block(grid, hg_grid_cells(grid));
}

static gboolean work(gpointer data, HwJob *job, GError **error)
{
    Reshape *reshape = data;
    if (reshape->resizes) {
        reshape->result = hw_map_resize(reshape->base, reshape->growth, reshape->keep_ids,
                                        &reshape->report, job, error);
        return reshape->result != NULL;
    }
    g_autoptr(HwArea) inside = find_inside(reshape);
    reshape->result = hw_map_draft(reshape->base);
    return hw_map_set_outline(reshape->result, inside, &reshape->report.cut, error) &&
           hw_job_step(job, 1, error);
}

static void commit(GtkWidget *owner, const Reshape *reshape)
{
    if (reshape->base != hw_document_committed_map(reshape->document)) {
        hw_show_toast(owner, _("The map changed in the meantime. Try again."));
        return;
    }
    if (reshape->resizes)
        hw_document_commit_resized(reshape->document, reshape->result, reshape->title,
                                   reshape->report.moved);
    else
        hw_document_commit(reshape->document, reshape->result, reshape->title);
}

static void cut_cb(GtkWidget *question, const char *response, const Reshape *reshape)
{
    commit(question, reshape);
}

static void ask(GtkWidget *owner, Reshape *reshape)
{
    g_autofree char *cut = hw_contents_describe(&reshape->report.cut);
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(hw_widget_window(owner), _("Cut Away Work?"), NULL));
    adw_message_dialog_format_body(question, _("This takes %s off the map. Undo brings it back."),
                                   cut);
    adw_message_dialog_add_responses(question, "cancel", _("_Cancel"), "cut", _("Cut _Away"), NULL);
    adw_message_dialog_set_response_appearance(question, "cut", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(question, "cancel");
    adw_message_dialog_set_close_response(question, "cancel");
    g_object_set_data_full(G_OBJECT(question), "reshape", g_rc_box_acquire(reshape),
                           release_reshape);
    g_signal_connect(question, "response::cut", G_CALLBACK(cut_cb), reshape);
    gtk_window_present(GTK_WINDOW(question));
}

static void done(GtkWidget *owner, gpointer data, HwJob *job, const GError *error)
{
    Reshape *reshape = data;
    if (error)
        hw_show_error(owner, _("The Map Stays as It Is"), error);
    else if (hw_contents_layers(&reshape->report.cut))
        ask(owner, reshape);
    else
        commit(owner, reshape);
}

static void start(GtkWidget *owner, HwDocument *document, Reshape request)
{
    const HwHexSet *selection = hw_document_selection(document);
    request.document = g_object_ref(document);
    request.base = hw_map_ref(hw_document_committed_map(document));
    request.selection = selection ? hw_hex_set_ref(selection) : NULL;
    hw_task_run(owner, request.title, work, done, g_rc_box_dup(sizeof request, &request),
                release_reshape);
}

void hw_reshape_resize(GtkWidget *owner, HwDocument *document, HgGrowth growth, gboolean keep_ids)
{
    start(owner, document, (Reshape){_("Resize"), TRUE, growth, keep_ids});
}

void hw_reshape_outline(GtkWidget *owner, HwDocument *document, HwOutline outline)
{
    g_return_if_fail(outline != HW_OUTLINE_SELECTION || hw_document_selection(document));
    start(owner, document, (Reshape){_("Change Outline"), .outline = outline});
}
