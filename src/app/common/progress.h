/* A modal window with a job's progress and Cancel, which appears only if the job lasts. */
#pragma once

#include "base/job.h"

#include <gtk/gtk.h>

typedef struct HwProgress HwProgress;

HwProgress *hw_progress_begin(GtkWidget *parent, const char *title, HwJob *job);
void hw_progress_end(HwProgress *progress);
