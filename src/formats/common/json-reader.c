/* json-glib does the parsing. The scan here keeps from it what would crash it (deep nesting, half a
 * surrogate pair), and cuts a large file into parts. */
#include "formats/common/json-reader.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define SNIFF_BYTES 1024

static gboolean damaged(const HwJsonSpan *at, const char *cause, GError **error)
{
    return hw_fail_at(error, HW_ERROR_DAMAGED, at->file, at->line, _("This is not valid JSON: %s"),
                      cause);
}

static char peek(const HwJsonSpan *rest)
{
    if (rest->start < rest->end)
        return *rest->start;
    return '\0';
}

static void skip_blanks(HwJsonSpan *rest)
{
    for (; g_ascii_isspace(peek(rest)); rest->start++)
        rest->line += *rest->start == '\n';
}

/* The value of the \uXXXX at the start, or -1. */
static int take_code_unit(HwJsonSpan *rest)
{
    if (rest->end - rest->start < 6 || rest->start[0] != '\\' || rest->start[1] != 'u')
        return -1;
    int unit = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(rest->start[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(rest->start[i]);
    }
    rest->start += 6;
    return unit;
}

static gboolean skip_escape(HwJsonSpan *rest)
{
    if (rest->end - rest->start >= 2 && rest->start[1] && strchr("\"\\/bfnrt", rest->start[1])) {
        rest->start += 2;
        return TRUE;
    }
    int unit = take_code_unit(rest);
    if (unit < 0xD800 || unit > 0xDFFF)
        return unit >= 0;
    int low = take_code_unit(rest);
    return unit < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF;
}

static gboolean skip_string(HwJsonSpan *rest, GError **error)
{
    rest->start++;
    for (char c = peek(rest); c != '"'; c = peek(rest)) {
        if (c == '\0' || c == '\n')
            return damaged(rest, _("a text has no closing quote"), error);
        if (c != '\\')
            rest->start++;
        else if (!skip_escape(rest))
            return damaged(rest, _("a backslash is not followed by an escape"), error);
    }
    rest->start++;
    return TRUE;
}

static gboolean is_word_char(char c)
{
    return g_ascii_isalnum(c) || c == '-' || c == '+' || c == '.';
}

/* Takes a string, a number, a word or one sign, and counts the open brackets in @depth. */
static gboolean skip_token(HwJsonSpan *rest, int *depth, GError **error)
{
    char c = peek(rest);
    if (c == '"')
        return skip_string(rest, error);
    if (is_word_char(c)) {
        while (is_word_char(peek(rest)))
            rest->start++;
        return TRUE;
    }
    if (rest->start == rest->end)
        return damaged(rest, _("the file ends too soon"), error);
    if (c == '{' || c == '[')
        ++*depth;
    else if (*depth > 0 && (c == '}' || c == ']'))
        --*depth;
    else if (*depth == 0 || (c != ',' && c != ':'))
        return damaged(rest, _("a value was expected"), error);
    rest->start++;
    return *depth <= HW_MAX_JSON_DEPTH ||
           hw_fail_at(error, HW_ERROR_TOO_LARGE, rest->file, rest->line,
                      _("The JSON is nested more than %d deep"), HW_MAX_JSON_DEPTH);
}

static gboolean take_value(HwJsonSpan *rest, HwJsonSpan *value, GError **error)
{
    skip_blanks(rest);
    *value = *rest;
    int depth = 0;
    do {
        if (!skip_token(rest, &depth, error))
            return FALSE;
        value->end = rest->start;
        skip_blanks(rest);
    } while (depth > 0);
    return TRUE;
}

char hw_json_sniff(const HwSource *source)
{
    gsize size = 0;
    const guchar *bytes = g_bytes_get_data(source->bytes, &size);
    /* Passing over NULs and the bytes of a BOM makes this hold in every encoding. */
    for (gsize i = 0; i < MIN(size, SNIFF_BYTES); i++) {
        if (bytes[i] == '{' || bytes[i] == '[')
            return (char)bytes[i];
        if (bytes[i] && !strchr(" \t\r\n\xEF\xBB\xBF\xFE\xFF", bytes[i]))
            break;
    }
    return '\0';
}

GBytes *hw_json_open(const HwSource *source, HwJsonSpan *root, GError **error)
{
    g_autoptr(GBytes) text = hw_text_decode(source->bytes, error);
    if (!text) {
        hw_locate_error(error, source->name, 0);
        return NULL;
    }
    gsize size = g_bytes_get_size(text);
    const char *start = size > 0 ? g_bytes_get_data(text, NULL) : "";
    HwJsonSpan rest = {source->name, start, start + size, 1};
    if (!take_value(&rest, root, error))
        return NULL;
    if (rest.start != rest.end) {
        damaged(&rest, _("there is more after the end"), error);
        return NULL;
    }
    return g_steal_pointer(&text);
}

static void on_parse_error(JsonParser *parser, const GError *cause, long *line)
{
    *line = json_parser_get_current_line(parser);
}

/* In a tree, a value of two bytes takes more than a hundred. */
static gboolean has_too_many_values(HwJsonSpan span)
{
    if (span.end - span.start <= HW_MAX_JSON_TREE_VALUES)
        return FALSE;
    int depth = 0, count = 0;
    for (; count <= HW_MAX_JSON_TREE_VALUES && span.start < span.end; skip_blanks(&span)) {
        count += peek(&span) == ',' || peek(&span) == '[' || peek(&span) == '{';
        if (!skip_token(&span, &depth, NULL))
            break;
    }
    return count > HW_MAX_JSON_TREE_VALUES;
}

JsonNode *hw_json_parse_span(HwJsonSpan span, GError **error)
{
    if (has_too_many_values(span)) {
        hw_fail_at(error, HW_ERROR_TOO_LARGE, span.file, span.line,
                   _("This JSON entry holds more than %d values"), HW_MAX_JSON_TREE_VALUES);
        return NULL;
    }
    if (span.end - span.start > HW_MAX_JSON_TREE_BYTES) {
        hw_fail_at(error, HW_ERROR_TOO_LARGE, span.file, span.line,
                   _("This JSON value is larger than %d MiB"), HW_MAX_JSON_TREE_BYTES >> 20);
        return NULL;
    }
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) cause = NULL;
    long line = 1;
    g_signal_connect(parser, "error", G_CALLBACK(on_parse_error), &line);
    if (json_parser_load_from_data(parser, span.start, span.end - span.start, &cause) &&
        json_parser_get_root(parser))
        return json_node_ref(json_parser_get_root(parser));

    /* The library's message starts with a place of its own, counted within the span. */
    const char *reason = cause ? strstr(cause->message, ": ") : NULL;
    span.line += MAX(line, 1) - 1;
    damaged(&span, reason ? reason + 2 : _("a value was expected"), error);
    return NULL;
}

char *hw_json_span_text(HwJsonSpan span, GError **error)
{
    char first = peek(&span);
    gsize length = span.start ? span.end - span.start : 0;
    if (first == '\0' || (length == 4 && memcmp(span.start, "null", 4) == 0))
        return g_strdup("");
    if (first == '-' || g_ascii_isdigit(first))
        return g_strndup(span.start, length);
    if (first != '"') {
        hw_fail_at(error, HW_ERROR_DAMAGED, span.file, span.line,
                   _("A text or a number was expected here"));
        return NULL;
    }
    if (!memchr(span.start, '\\', length))
        return g_strndup(span.start + 1, length - 2);
    g_autoptr(JsonNode) node = hw_json_parse_span(span, error);
    return node ? json_node_dup_string(node) : NULL;
}

static char *take_key(HwJsonSpan *rest, GError **error)
{
    HwJsonSpan name;
    if (!take_value(rest, &name, error))
        return NULL;
    if (*name.start != '"' || peek(rest) != ':') {
        damaged(&name, _("a name in quotes and a colon were expected"), error);
        return NULL;
    }
    rest->start++;
    return hw_json_span_text(name, error);
}

gboolean hw_json_foreach(HwJsonSpan container, HwJsonPartFunc visit, gpointer data, GError **error)
{
    HwJsonSpan rest = container;
    char opener = peek(&rest), closer = opener == '{' ? '}' : ']';
    if (opener != '{' && opener != '[')
        return hw_fail_at(error, HW_ERROR_DAMAGED, rest.file, rest.line,
                          _("A list or an object was expected here"));
    rest.start++;
    skip_blanks(&rest);
    gboolean more = peek(&rest) != closer;
    while (more) {
        g_autofree char *key = opener == '{' ? take_key(&rest, error) : NULL;
        HwJsonSpan value;
        if ((opener == '{' && !key) || !take_value(&rest, &value, error) ||
            !visit(key, value, data, error))
            return FALSE;
        more = peek(&rest) == ',';
        if (!more && peek(&rest) != closer)
            return damaged(&rest, _("a comma or a closing bracket was expected"), error);
        rest.start++;
    }
    return TRUE;
}

static JsonNode *member_of_type(JsonObject *object, const char *key, GType type)
{
    JsonNode *node = object ? json_object_get_member(object, key) : NULL;
    return node && json_node_get_value_type(node) == type ? node : NULL;
}

const char *hw_json_get_string(JsonObject *object, const char *key, const char *fallback)
{
    JsonNode *node = member_of_type(object, key, G_TYPE_STRING);
    return node ? json_node_get_string(node) : fallback;
}

double hw_json_get_number(JsonObject *object, const char *key, double fallback)
{
    double quoted;
    if (hw_parse_double(hw_json_get_string(object, key, ""), &quoted))
        return quoted;
    JsonNode *node = member_of_type(object, key, G_TYPE_INT64);
    if (!node)
        node = member_of_type(object, key, G_TYPE_DOUBLE);
    return node && isfinite(json_node_get_double(node)) ? json_node_get_double(node) : fallback;
}

gboolean hw_json_get_bool(JsonObject *object, const char *key, gboolean fallback)
{
    JsonNode *node = member_of_type(object, key, G_TYPE_BOOLEAN);
    return node ? json_node_get_boolean(node) : fallback;
}

JsonObject *hw_json_get_object(JsonObject *object, const char *key)
{
    JsonNode *node = member_of_type(object, key, JSON_TYPE_OBJECT);
    return node ? json_node_get_object(node) : NULL;
}

JsonArray *hw_json_get_array(JsonObject *object, const char *key)
{
    JsonNode *node = member_of_type(object, key, JSON_TYPE_ARRAY);
    return node ? json_node_get_array(node) : NULL;
}
