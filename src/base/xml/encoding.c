/* Finding a document's real encoding. Editors convert files and leave the declaration as it was. */
#include "base/xml/reader-private.h"

#define UTF8_MARK "\xEF\xBB\xBF"
#define SNIFFED_BYTES 65536

static gboolean starts_with(const char *data, gsize size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(data, prefix, strlen(prefix)) == 0;
}

static gboolean is_wide(const char *data, gsize size)
{
    return starts_with(data, size, "\xFF\xFE") || starts_with(data, size, "\xFE\xFF") ||
           (size >= 4 && memchr(data, '\0', 4));
}

/* The offset past the mark and the declaration, where there are any. */
static gsize skip_declaration(const char *data, gsize size)
{
    gsize mark = starts_with(data, size, UTF8_MARK) ? strlen(UTF8_MARK) : 0, at = mark;
    while (at < size && g_ascii_isspace(data[at]))
        at++;
    if (size - at < 6 || !starts_with(data + at, size - at, "<?xml") ||
        !g_ascii_isspace(data[at + 5]))
        return mark;
    const char *end = memchr(data + at, '>', size - at);
    return end && end[-1] == '?' ? (gsize)(end + 1 - data) : mark;
}

/* The offset of the first byte beyond ASCII, or @size. */
static gsize skip_ascii(const char *data, gsize size)
{
    gsize at = 0;
    for (guint64 word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, data + at, sizeof word);
        if (word & G_GUINT64_CONSTANT(0x8080808080808080))
            break;
    }
    while (at < size && !(data[at] & 0x80))
        at++;
    return at;
}

/* NULL unless the declaration names an encoding that 8-bit text other than UTF-8 can be in. */
static char *declared_legacy_encoding(const char *data, gsize size)
{
    g_autofree char *declaration = g_utf8_make_valid(data, (gssize)MIN(size, 1024));
    g_auto(GStrv) parts =
        g_regex_split_simple("encoding\\s*=\\s*[\"']([\\w.-]+)", declaration, 0, 0);
    if (g_strv_length(parts) < 2)
        return NULL;
    g_autofree char *name = g_ascii_strup(parts[1], -1);
    gboolean is_unicode = g_str_has_prefix(name, "UTF") || g_str_has_prefix(name, "UCS");
    /* What is declared as Latin-1 is as a rule its superset, Windows-1252. */
    return is_unicode || g_str_equal(name, "ISO-8859-1") ? NULL : g_steal_pointer(&name);
}

static GBytes *to_utf8(GBytes *raw, GError **error)
{
    gsize size, written;
    const char *data = g_bytes_get_data(raw, &size);
    if (size == 0 || is_wide(data, size))
        return hw_text_decode(raw, error);
    gsize ascii = skip_ascii(data, size);
    const char *damage;
    if (g_utf8_validate_len(data + ascii, size - ascii, &damage))
        return g_bytes_ref(raw);

    g_autofree char *declared = declared_legacy_encoding(data, skip_declaration(data, size));
    char *converted =
        declared ? g_convert(data, (gssize)size, "UTF-8", declared, NULL, &written, NULL) : NULL;
    if (converted)
        return g_bytes_new_take(converted, written);

    /* What starts as sound UTF-8 is damaged rather than Windows-1252. The parser names the line. */
    GBytes *decoded = damage == data + ascii ? hw_text_decode(raw, NULL) : NULL;
    return decoded ? decoded : g_bytes_ref(raw);
}

GBytes *hw_xml_decode(GBytes *raw, gsize *start, GError **error)
{
    GBytes *utf8 = to_utf8(raw, error);
    if (utf8)
        *start = skip_declaration(g_bytes_get_data(utf8, NULL), g_bytes_get_size(utf8));
    return utf8;
}

/* Tag names that we look for are ASCII, so dropping all else undoes every encoding. */
static char *ascii_head(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    GString *head = g_string_new(NULL);
    for (gsize i = 0; i < MIN(size, SNIFFED_BYTES); i++) {
        if (data[i] && !(data[i] & 0x80))
            g_string_append_c(head, data[i]);
    }
    return g_string_free(head, FALSE);
}

gboolean hw_xml_sniff(GBytes *bytes, const char *root)
{
    g_autofree char *head = ascii_head(bytes);
    const char *tag = head + strspn(head, " \t\r\n");
    if (tag[0] != '<')
        return FALSE;

    while (tag && (tag[1] == '?' || tag[1] == '!')) {
        const char *rest = g_str_has_prefix(tag, "<!--") ? strstr(tag, "-->") : tag + 1;
        tag = rest ? strchr(rest, '<') : NULL;
    }
    return tag && g_str_has_prefix(tag + 1, root) && strchr(" \t\r\n/>", tag[1 + strlen(root)]);
}
