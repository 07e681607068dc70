/* Text on its way to a stream. Append to @text, and call hw_text_output_drain() now and then. */
#pragma once

#include <gio/gio.h>

typedef struct {
    GString *text;
    GOutputStream *stream; /* borrowed */
    GError *failure;       /* the first write error; all text after it is dropped */
} HwTextOutput;

HwTextOutput hw_text_output(GOutputStream *stream);
void hw_text_output_clear(HwTextOutput *output);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwTextOutput, hw_text_output_clear)

/* Writes the text once there is enough of it. Both fail if any write has failed. */
gboolean hw_text_output_drain(HwTextOutput *output, GError **error);
gboolean hw_text_output_flush(HwTextOutput *output, GError **error);
