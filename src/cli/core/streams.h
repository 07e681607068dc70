/* “-” in place of a file: standard input or output. */
#pragma once

#include "formats/format.h"

#include <stdio.h>

gboolean hw_is_standard_stream(const char *argument);
/* What messages call the file that the argument names. */
const char *hw_input_name(const char *argument);
const char *hw_output_path(const char *argument);

/* Reads to the end, and fails beyond @max_bytes. */
GBytes *hw_read_stream(FILE *stream, const char *name, gsize max_bytes, GError **error);
/* hw_read_map(), of a file or of standard input. */
HwMap *hw_read_map_argument(const char *argument, const HwFormat **format, const HwOptions *options,
                            HwJob *job, GError **error);
