#include "app/common/progress-row.h"

#include "app/common/widgets.h"

enum {
    POLL_MS = 200,
};

struct _HwProgressRow {
    GtkBox parent;

    HwJob *job;
    guint poll_source;
    GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(HwProgressRow, hw_progress_row, GTK_TYPE_BOX)

static gboolean poll_cb(gpointer data)
{
    HwProgressRow *self = data;
    gtk_progress_bar_set_fraction(self->bar, hw_job_progress(self->job));
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    return G_SOURCE_CONTINUE;
}

void hw_progress_row_watch(HwProgressRow *self, HwJob *job)
{
    g_clear_pointer(&self->job, hw_job_unref);
    if (!job) {
        g_clear_handle_id(&self->poll_source, g_source_remove);
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
        return;
    }
    self->job = hw_job_ref(job);
    if (!self->poll_source)
        self->poll_source = g_timeout_add(POLL_MS, poll_cb, self);
}

static void clicked_cb(HwProgressRow *self)
{
    g_signal_emit_by_name(self, "stop-clicked");
}

static void hw_progress_row_dispose(GObject *object)
{
    hw_progress_row_watch(HW_PROGRESS_ROW(object), NULL);
    G_OBJECT_CLASS(hw_progress_row_parent_class)->dispose(object);
}

static void hw_progress_row_class_init(HwProgressRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = hw_progress_row_dispose;
    g_signal_new("stop-clicked", HW_TYPE_PROGRESS_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void hw_progress_row_init(HwProgressRow *self)
{
    self->bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->bar));
}

HwProgressRow *hw_progress_row_new(const char *name, const char *stop_name)
{
    HwProgressRow *self = g_object_new(HW_TYPE_PROGRESS_ROW, "spacing", 6, "visible", FALSE, NULL);
    GtkWidget *stop = hw_icon_button_new("process-stop-symbolic", stop_name);
    hw_widget_set_accessible_name(GTK_WIDGET(self->bar), name);
    g_signal_connect_swapped(stop, "clicked", G_CALLBACK(clicked_cb), self);
    gtk_box_append(GTK_BOX(self), stop);
    return self;
}
