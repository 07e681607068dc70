/* An unbuffered stream onto a descriptor, whose errors name the file. */
#pragma once

#include <gio/gio.h>

#define HW_TYPE_FILE_STREAM (hw_file_stream_get_type())
G_DECLARE_FINAL_TYPE(HwFileStream, hw_file_stream, HW, FILE_STREAM, GOutputStream)

/* The descriptor stays the caller's. */
HwFileStream *hw_file_stream_new(int descriptor, const char *name);
/* Fails if any write did, so that a writer which overlooks an error cannot commit half a file. */
gboolean hw_file_stream_check(HwFileStream *self, GError **error);

/* These set a G_IO_ERROR from an errno value, and return FALSE. */
gboolean hw_fail_reading(GError **error, const char *name, int code);
gboolean hw_fail_writing(GError **error, const char *name, int code);
