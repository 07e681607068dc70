/* Work that may take longer than a blink, off the main thread. */
#pragma once

#include "base/job.h"

#include <gtk/gtk.h>

/* Runs on another thread, so it touches only @data, which holds snapshots, and never a widget. */
typedef gboolean (*HwTaskWork)(gpointer data, HwJob *job, GError **error);
/* Runs on the main thread, unless the job was cancelled or @owner is gone. @error is NULL on
 * success. */
typedef void (*HwTaskDone)(GtkWidget *owner, gpointer data, HwJob *job, const GError *error);

/* With a @title, a modal window with progress and Cancel appears if the work lasts. @free_data
 * (nullable) runs last, on the main thread. The job is borrowed: take a reference to cancel it
 * later. */
HwJob *hw_task_run(GtkWidget *owner, const char *title, HwTaskWork work, HwTaskDone done,
                   gpointer data, GDestroyNotify free_data);
/* Cancels and drops a job that the caller holds a reference to, if there is one. */
void hw_task_abandon(HwJob **job);
