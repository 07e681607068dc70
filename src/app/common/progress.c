#include "app/common/progress.h"

#include "app/common/widgets.h"

#include <glib/gi18n.h>

enum {
    POLL_MS = 100,
    POLLS_BEFORE_SHOWING = 4,
};

struct HwProgress {
    GWeakRef parent;
    char *title;
    HwJob *job;
    guint poll_source;
    int polls;
    GtkWidget *dialog; /* weak */
    GtkWidget *bar;
};

static void show_dialog(HwProgress *progress)
{
    g_autoptr(GtkWidget) parent = g_weak_ref_get(&progress->parent);
    if (!parent || !hw_widget_window(parent))
        return;

    GtkWidget *dialog = adw_message_dialog_new(hw_widget_window(parent), progress->title, NULL);
    progress->bar = gtk_progress_bar_new();
    hw_widget_set_accessible_name(progress->bar, progress->title);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), progress->bar);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "cancel", _("_Cancel"));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(hw_job_cancel), progress->job);
    g_set_weak_pointer(&progress->dialog, dialog);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean poll_cb(gpointer data)
{
    HwProgress *progress = data;
    double fraction = hw_job_progress(progress->job);

    if (++progress->polls == POLLS_BEFORE_SHOWING)
        show_dialog(progress);
    if (progress->dialog && fraction > 0)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(progress->bar), fraction);
    else if (progress->dialog)
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(progress->bar));
    return G_SOURCE_CONTINUE;
}

HwProgress *hw_progress_begin(GtkWidget *parent, const char *title, HwJob *job)
{
    HwProgress *progress = g_new0(HwProgress, 1);
    g_weak_ref_init(&progress->parent, parent);
    progress->title = g_strdup(title);
    progress->job = hw_job_ref(job);
    progress->poll_source = g_timeout_add(POLL_MS, poll_cb, progress);
    return progress;
}

void hw_progress_end(HwProgress *progress)
{
    GtkWidget *dialog = progress->dialog;
    g_clear_weak_pointer(&progress->dialog);
    if (dialog) {
        g_signal_handlers_disconnect_by_data(dialog, progress->job);
        gtk_window_destroy(GTK_WINDOW(dialog));
    }
    g_source_remove(progress->poll_source);
    g_weak_ref_clear(&progress->parent);
    hw_job_unref(progress->job);
    g_free(progress->title);
    g_free(progress);
}
