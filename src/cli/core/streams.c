#include "cli/core/streams.h"

#include "base/error.h"
#include "formats/core/file-stream.h"
#include "formats/core/pending-file.h"

#include <errno.h>
#include <glib/gi18n.h>

gboolean hw_is_standard_stream(const char *argument)
{
    return g_str_equal(argument, "-");
}

const char *hw_input_name(const char *argument)
{
    return hw_is_standard_stream(argument) ? _("standard input") : argument;
}

const char *hw_output_path(const char *argument)
{
    return hw_is_standard_stream(argument) ? HW_STANDARD_OUTPUT : argument;
}

GBytes *hw_read_stream(FILE *stream, const char *name, gsize max_bytes, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char block[1 << 16];
    for (size_t size; (size = fread(block, 1, sizeof block, stream)) > 0;) {
        if (text->len + size > max_bytes) {
            g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
            hw_fail_at(error, HW_ERROR_TOO_LARGE, name, 0, _("The file is larger than %s"), limit);
            return NULL;
        }
        g_string_append_len(text, block, (gssize)size);
    }
    if (ferror(stream)) {
        hw_fail_reading(error, name, errno);
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

HwMap *hw_read_map_argument(const char *argument, const HwFormat **format, const HwOptions *options,
                            HwJob *job, GError **error)
{
    if (!hw_is_standard_stream(argument))
        return hw_read_map(argument, format, options, job, error);
    const char *name = hw_input_name(argument);
    g_autoptr(GBytes) bytes = hw_read_stream(stdin, name, HW_MAX_FILE_BYTES, error);
    return bytes ? hw_read_map_from(&(HwSource){name, NULL, bytes}, format, options, job, error)
                 : NULL;
}
