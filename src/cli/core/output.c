#include "cli/core/core-private.h"

#include "formats/core/file-stream.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static GError *output_failure; /* the first */
static HwFileStream *json_stream;

static void note_failure(int code)
{
    if (!output_failure)
        hw_fail_writing(&output_failure, _("standard output"), code);
}

/* A map's text could otherwise send commands to the terminal. */
static char *without_controls(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *each = valid; *each; each = g_utf8_next_char(each)) {
        gunichar character = g_utf8_get_char(each);
        gboolean is_control =
            g_unichar_iscntrl(character) && character != '\n' && character != '\t';
        g_string_append_unichar(safe, is_control ? 0xFFFD : character);
    }
    return g_string_free(safe, FALSE);
}

void hw_print(const char *format, ...)
{
    static int is_terminal = -1;
    if (is_terminal < 0)
        is_terminal = isatty(STDOUT_FILENO);

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *safe = is_terminal ? without_controls(text) : NULL;
    hw_terminal_clear_progress();
    if (fputs(safe ? safe : text, stdout) == EOF)
        note_failure(errno);
}

void hw_print_message(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *safe = without_controls(text);
    hw_terminal_clear_progress();
    fprintf(stderr, "%s: %s\n", HW_PROGRAM, safe);
}

gboolean hw_finish_output(GError **error)
{
    if (fflush(stdout) == EOF)
        note_failure(errno);
    if (ferror(stdout))
        note_failure(EIO);
    if (!output_failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&output_failure));
    return FALSE;
}

HwJsonWriter *hw_begin_json_result(void)
{
    hw_terminal_clear_progress();
    json_stream = hw_file_stream_new(STDOUT_FILENO, _("standard output"));
    HwJsonWriter *json = hw_json_writer_new(G_OUTPUT_STREAM(json_stream));
    hw_json_begin_object(json, NULL, HW_JSON_LINES);
    return json;
}

void hw_end_json_result(HwJsonWriter *json)
{
    hw_json_end(json);
    hw_json_finish(json, output_failure ? NULL : &output_failure);
    hw_json_writer_free(json);
    g_clear_object(&json_stream);
}
