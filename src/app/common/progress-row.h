/* A panel's progress bar and stop button, which appear only if a job lasts.
 *
 * Signals:
 *   stop-clicked () */
#pragma once

#include "base/job.h"

#include <gtk/gtk.h>

#define HW_TYPE_PROGRESS_ROW (hw_progress_row_get_type())
G_DECLARE_FINAL_TYPE(HwProgressRow, hw_progress_row, HW, PROGRESS_ROW, GtkBox)

/* The names are the accessible ones of the bar and the button. */
HwProgressRow *hw_progress_row_new(const char *name, const char *stop_name);
/* A job that follows another without a pause goes on with its wait. NULL hides the row. */
void hw_progress_row_watch(HwProgressRow *self, HwJob *job);
