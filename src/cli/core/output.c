#include "cli/core/core-private.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

static int output_failure; /* an errno value, or 0 */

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
    if (fputs(safe ? safe : text, stdout) == EOF && output_failure == 0)
        output_failure = errno;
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
    if (fflush(stdout) == EOF && output_failure == 0)
        output_failure = errno;
    if (ferror(stdout) && output_failure == 0)
        output_failure = EIO;
    if (output_failure != 0)
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(output_failure),
                    _("Cannot write to standard output: %s"), g_strerror(output_failure));
    return output_failure == 0;
}

void hw_print_json(JsonBuilder *json)
{
    g_autoptr(JsonNode) root = json_builder_get_root(json);
    g_autofree char *text = json_to_string(root, FALSE);
    hw_print("%s\n", text);
}

void hw_json_put_text(JsonBuilder *json, const char *key, const char *text)
{
    json_builder_set_member_name(json, key);
    if (text)
        json_builder_add_string_value(json, text);
    else
        json_builder_add_null_value(json);
}

void hw_json_put_number(JsonBuilder *json, const char *key, double number)
{
    const double exact_integers = 0x1p53;
    json_builder_set_member_name(json, key);
    if (number == floor(number) && fabs(number) < exact_integers)
        json_builder_add_int_value(json, (gint64)number);
    else
        json_builder_add_double_value(json, number);
}
