/* The drafts that instances which crashed or were killed have left behind. */
#pragma once

#include <glib.h>

typedef struct {
    char *id;
    char *name; /* as hw_storage_name() gave it */
    char *path; /* NULL for an untitled or imported map */
    GDateTime *time;
} HwDraft;

/* A new array that owns its HwDraft, newest first, without those of running instances. Quick. */
GPtrArray *hw_recovery_list(void);
/* Deletes the draft for good. */
void hw_recovery_discard(const HwDraft *draft);
