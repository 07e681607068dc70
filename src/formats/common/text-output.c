#include "formats/common/text-output.h"

#define BATCH_BYTES (64 << 10)

HwTextOutput hw_text_output(GOutputStream *stream)
{
    return (HwTextOutput){.text = g_string_new(NULL), .stream = stream};
}

void hw_text_output_clear(HwTextOutput *output)
{
    if (output->text)
        g_string_free(g_steal_pointer(&output->text), TRUE);
    g_clear_error(&output->failure);
}

static gboolean report(const HwTextOutput *output, GError **error)
{
    if (output->failure && error)
        g_propagate_error(error, g_error_copy(output->failure));
    return output->failure == NULL;
}

gboolean hw_text_output_flush(HwTextOutput *output, GError **error)
{
    if (!output->failure)
        g_output_stream_write_all(output->stream, output->text->str, output->text->len, NULL, NULL,
                                  &output->failure);
    g_string_truncate(output->text, 0);
    return report(output, error);
}

gboolean hw_text_output_drain(HwTextOutput *output, GError **error)
{
    return output->text->len < BATCH_BYTES ? report(output, error)
                                           : hw_text_output_flush(output, error);
}
