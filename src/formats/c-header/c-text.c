#include "formats/c-header/c-text.h"

#define LINE_LENGTH 88
/* C99 tells names apart by their first 63 characters. */
#define MAX_PREFIX_LENGTH 24
#define MAX_NAME_LENGTH 22

/* Letters and digits, with one underscore for whatever stands between them. */
static char *identifier_from(const char *name, gsize max_length)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *ascii = g_str_to_ascii(valid, "C");
    GString *word = g_string_new(NULL);
    for (const char *each = ascii; *each && word->len + 1 < max_length; each++) {
        if (!g_ascii_isalnum(*each))
            continue;
        if (word->len > 0 && !g_ascii_isalnum(each[-1]))
            g_string_append_c(word, '_');
        g_string_append_c(word, g_ascii_tolower(*each));
    }
    return g_string_free(word, FALSE);
}

HwCText hw_c_text(GOutputStream *stream, const char *name)
{
    g_autofree char *word = identifier_from(name, MAX_PREFIX_LENGTH);
    HwCText c = {.output = hw_text_output(stream)};
    c.lower = g_ascii_isalpha(*word) ? g_strdup(word) : g_strconcat("board", word, NULL);
    c.upper = g_ascii_strup(c.lower, -1);
    c.constants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return c;
}

void hw_c_text_clear(HwCText *c)
{
    hw_text_output_clear(&c->output);
    g_free(c->lower);
    g_free(c->upper);
    g_hash_table_unref(c->constants);
}

void hw_c_print(HwCText *c, const char *format, ...)
{
    g_autoptr(GString) expanded = g_string_new(format);
    g_string_replace(expanded, "@", c->lower, 0);
    g_string_replace(expanded, "$", c->upper, 0);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(c->output.text, expanded->str, arguments);
    va_end(arguments);
    hw_text_output_drain(&c->output, NULL);
}

void hw_c_string(HwCText *c, const char *text)
{
    GString *out = c->output.text;
    g_string_append_c(out, '"');
    for (gsize i = 0; text[i]; i++) {
        if (i > 0 && i % LINE_LENGTH == 0)
            g_string_append(out, "\"\n        \"");
        if (strchr("\"\\?", text[i]))
            g_string_append_c(out, '\\');
        if (g_ascii_isprint(text[i]))
            g_string_append_c(out, text[i]);
        else
            g_string_append_printf(out, "\\%03o", (guchar)text[i]);
    }
    g_string_append_c(out, '"');
}

void hw_c_constant(HwCText *c, const char *group, const char *name)
{
    g_autofree char *word = identifier_from(name, MAX_NAME_LENGTH);
    g_autofree char *plain = g_strconcat(c->lower, "_", group, "_", *word ? word : "type", NULL);
    guint uses = GPOINTER_TO_UINT(g_hash_table_lookup(c->constants, plain)) + 1;
    g_autofree char *upper = g_ascii_strup(plain, -1);
    g_string_append(c->output.text, upper);
    /* In lower case, so that no other name can have made it. */
    if (uses > 1)
        g_string_append_printf(c->output.text, "_n%u", uses);
    g_hash_table_insert(c->constants, g_steal_pointer(&plain), GUINT_TO_POINTER(uses));
}

const char *hw_c_unsigned_type(guint64 highest)
{
    if (highest <= G_MAXUINT8)
        return "unsigned char";
    return highest <= G_MAXUINT16 ? "unsigned short" : "unsigned long";
}

static gsize start_value(HwCText *c)
{
    hw_text_output_drain(&c->output, NULL);
    if (c->column == 0 || c->column > LINE_LENGTH) {
        g_string_append(c->output.text, "\n    ");
        c->column = 4;
    }
    return c->output.text->len;
}

static void end_value(HwCText *c, gsize start)
{
    g_string_append_c(c->output.text, ',');
    c->column += (int)(c->output.text->len - start);
}

void hw_c_table_number(HwCText *c, gint64 value)
{
    gsize start = start_value(c);
    char digits[24];
    g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value);
    g_string_append(c->output.text, digits);
    end_value(c, start);
}

void hw_c_table_string(HwCText *c, const char *text)
{
    gsize start = start_value(c);
    hw_c_string(c, text);
    end_value(c, start);
}

void hw_c_table_end(HwCText *c)
{
    g_string_append(c->output.text, "\n};\n\n");
    c->column = 0;
}
