#include "base/error.h"

#include <gio/gio.h>

G_DEFINE_QUARK(hw - error - quark, hw_error)

static void set_valid_error(GError **error, HwError code, const char *format, va_list arguments)
    G_GNUC_PRINTF(3, 0);

static void set_valid_error(GError **error, HwError code, const char *format, va_list arguments)
{
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    g_autofree char *message = g_utf8_make_valid(raw, -1);
    g_set_error_literal(error, HW_ERROR, code, message);
}

gboolean hw_fail(GError **error, HwError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_valid_error(error, code, format, arguments);
    va_end(arguments);
    return FALSE;
}

gboolean hw_fail_at(GError **error, HwError code, const char *file, long line, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_valid_error(error, code, format, arguments);
    va_end(arguments);
    return hw_locate_error(error, file, line);
}

gboolean hw_locate_error(GError **error, const char *file, long line)
{
    if (!error || g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return FALSE;

    g_autofree char *shown = g_utf8_make_valid(file, -1);
    if (line > 0)
        g_prefix_error(error, "%s:%ld: ", shown, line);
    else
        g_prefix_error(error, "%s: ", shown);
    return FALSE;
}
