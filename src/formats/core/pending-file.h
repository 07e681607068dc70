/* One file being replaced: written beside its place, then renamed into it. */
#pragma once

#include <gio/gio.h>

typedef struct HwPendingFile HwPendingFile;

HwPendingFile *hw_pending_file_new(const char *path, GError **error);
/* Removes the temporary file, unless it was committed. */
void hw_pending_file_free(HwPendingFile *file);
GOutputStream *hw_pending_file_stream(HwPendingFile *file);
/* Closes the stream, and waits for the disk. */
gboolean hw_pending_file_sync(HwPendingFile *file, GError **error);
gboolean hw_pending_file_commit(HwPendingFile *file, GError **error);
