/* libxml2's own pull reader builds each text node whole, so this feeds its push parser instead. */
#include "base/xml/reader-private.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define CHUNK_BYTES 16384
#define MAX_NAME_TABLE_BYTES (300 << 10)

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct {
    gboolean is_inside;
    char quote; /* that a value is open with, or NUL */
    guint attributes;
} TagScan;

struct HwXmlEvents {
    GBytes *bytes;
    const char *name;
    xmlParserCtxt *parser;
    gsize position;
    gsize stalled_bytes; /* fed since the last event */
    int depth;
    gboolean seen_root, at_end;
    GError *error; /* lies after the events in the queue */

    GArray *queue; /* HwXmlEvent */
    guint next;
    GString *data; /* of all the queue's events, in order */
};

/* libxml2 keeps every name in a table, which gets slower with each. */
static xmlDict *name_table(const HwXmlEvents *self)
{
#if LIBXML_VERSION >= 21400
    return xmlCtxtGetDict(self->parser);
#else
    return self->parser->dict;
#endif
}

static void fail(HwXmlEvents *self, HwError code, const char *message)
{
    if (!self->error)
        hw_fail_at(&self->error, code, self->name, xmlSAX2GetLineNumber(self->parser), "%s",
                   message);
}

static void refuse(HwXmlEvents *self, HwError code, const char *message)
{
    fail(self, code, message);
    xmlStopParser(self->parser);
}

static void refuse_long_tag(HwXmlEvents *self)
{
    g_autofree char *message = g_strdup_printf(_("A tag has more than %d attributes or %d MiB"),
                                               HW_XML_MAX_ATTRIBUTES, HW_XML_MAX_TAG_BYTES >> 20);
    refuse(self, HW_ERROR_TOO_LARGE, message);
}

static gboolean check_names(HwXmlEvents *self)
{
    if (xmlDictSize(name_table(self)) <= HW_XML_MAX_NAMES)
        return TRUE;
    g_autofree char *message =
        g_strdup_printf(_("The XML has more than %d different names"), HW_XML_MAX_NAMES);
    fail(self, HW_ERROR_TOO_LARGE, message);
    return FALSE;
}

static void append_string(HwXmlEvents *self, const xmlChar *text, gssize length)
{
    g_string_append_len(self->data, (const char *)text, length);
    g_string_append_c(self->data, '\0');
}

static void append_name(HwXmlEvents *self, const xmlChar *prefix, const xmlChar *name)
{
    if (prefix)
        g_string_append_printf(self->data, "%s:", (const char *)prefix);
    append_string(self, name, -1);
}

static void push_event(HwXmlEvents *self, HwXmlEventKind kind, gsize data_start)
{
    HwXmlEvent event = {kind, xmlSAX2GetLineNumber(self->parser), NULL,
                        self->data->len - data_start};
    if (!self->error)
        g_array_append_val(self->queue, event);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    enum {
        NAME,
        PREFIX,
        URI,
        VALUE,
        VALUE_END,
        N_FIELDS
    };
    HwXmlEvents *self = data;
    self->seen_root = TRUE;
    if (++self->depth > HW_XML_MAX_DEPTH) {
        g_autofree char *message =
            g_strdup_printf(_("Elements are nested more than %d deep"), HW_XML_MAX_DEPTH);
        refuse(self, HW_ERROR_TOO_LARGE, message);
        return;
    }
    if (n_attributes + n_namespaces > HW_XML_MAX_ATTRIBUTES) {
        refuse_long_tag(self);
        return;
    }

    gsize start = self->data->len;
    append_name(self, prefix, name);
    for (int i = 0; i < n_attributes; i++, attributes += N_FIELDS) {
        append_name(self, attributes[PREFIX], attributes[NAME]);
        append_string(self, attributes[VALUE], attributes[VALUE_END] - attributes[VALUE]);
    }
    push_event(self, HW_XML_START, start);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    HwXmlEvents *self = data;
    self->depth--;
    push_event(self, HW_XML_END, self->data->len);
}

static void on_text(void *data, const xmlChar *text, int length)
{
    HwXmlEvents *self = data;
    gsize start = self->data->len;
    append_string(self, text, length);
    push_event(self, HW_XML_TEXT, start);
}

static void on_comment(void *data, const xmlChar *text)
{
    HwXmlEvents *self = data;
    push_event(self, HW_XML_COMMENT, self->data->len);
}

static void on_instruction(void *data, const xmlChar *target, const xmlChar *text)
{
    on_comment(data, text);
}

static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    refuse(data, HW_ERROR_UNSUPPORTED, _("The file declares XML entities, which are not allowed"));
}

/* A default is copied into every such element, and so multiplies as an entity does. */
static void on_attribute_list(void *data, const xmlChar *element, const xmlChar *name, int type,
                              int use, const xmlChar *fallback, xmlEnumeration *choices)
{
    xmlFreeEnumeration(choices);
    if (fallback)
        fail(data, HW_ERROR_UNSUPPORTED,
             _("The file declares defaults for XML attributes, which are not allowed"));
}

static void on_error(void *data, ParserError *error)
{
    HwXmlEvents *self = data;
    if (self->error || error->level < XML_ERR_ERROR || error->domain == XML_FROM_NAMESPACE ||
        !check_names(self))
        return;

    g_autofree char *cause = g_strdup(error->message ? error->message : "");
    cause[strcspn(cause, "\n")] = '\0';
    g_autofree char *message = g_strdup_printf(_("The XML is damaged: %s"), cause);
    /* Later libxml2 reads to the end in search of a missing quote, and then goes back. */
    const xmlParserInput *input = self->parser->input;
    gboolean is_cut_off =
        self->at_end && (self->depth > 0 || !self->seen_root) &&
        !(input && input->cur && memchr(input->cur, '>', input->end - input->cur));
    fail(self, HW_ERROR_DAMAGED,
         is_cut_off ? _("The file ends too early: it is cut off, or a tag is not closed")
                    : message);
}

static gpointer init_parser(gpointer unused)
{
    xmlInitParser();
    return NULL;
}

HwXmlEvents *hw_xml_events_new(GBytes *utf8, gsize start, const char *name)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, init_parser, NULL);

    /* With no handlers for subsets or for resolving entities, no DTD can be loaded. */
    xmlSAXHandler handlers = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .entityDecl = on_entity,
        .attributeDecl = on_attribute_list,
        .serror = on_error,
    };
    HwXmlEvents *self = g_new0(HwXmlEvents, 1);
    self->bytes = g_bytes_ref(utf8);
    self->name = name;
    self->position = start;
    self->queue = g_array_new(FALSE, FALSE, sizeof(HwXmlEvent));
    self->data = g_string_new(NULL);
    self->parser = xmlCreatePushParserCtxt(&handlers, self, NULL, 0, NULL);
    /* Declarations are refused, so NOENT expands just the five built-in entities, and the limits
     * that HUGE lifts are replaced by ours. */
    xmlCtxtUseOptions(self->parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
    /* For a DOCTYPE, which is parsed in one go with no chance to count its names. */
    xmlDictSetLimit(name_table(self), MAX_NAME_TABLE_BYTES);

    g_autoptr(GString) declaration = g_string_new("<?xml version='1.0' encoding='UTF-8'?>");
    const char *skipped = g_bytes_get_data(utf8, NULL);
    for (gsize i = 0; i < start; i++) {
        if (skipped[i] == '\n')
            g_string_append_c(declaration, '\n');
    }
    xmlParseChunk(self->parser, declaration->str, (int)declaration->len, FALSE);
    return self;
}

void hw_xml_events_free(HwXmlEvents *self)
{
    xmlFreeDoc(self->parser->myDoc); /* made on meeting an entity declaration */
    xmlFreeParserCtxt(self->parser);
    g_bytes_unref(self->bytes);
    g_array_unref(self->queue);
    g_string_free(self->data, TRUE);
    g_clear_error(&self->error);
    g_free(self);
}

static void scan_tag(TagScan *scan, char character)
{
    if (character == '<')
        *scan = (TagScan){.is_inside = TRUE};
    else if (scan->quote)
        scan->quote = character == scan->quote ? '\0' : scan->quote;
    else if (scan->is_inside && (character == '"' || character == '\''))
        scan->quote = character;
    else if (scan->is_inside && character == '=')
        scan->attributes++;
    else if (strchr(">!?", character))
        scan->is_inside = FALSE;
}

/* libxml2 compares each of a tag's attributes with all the others, so it must not see too many.
 * This scans from the start of the tag that stalled it to the end of the next chunk. */
static gboolean check_long_tag(HwXmlEvents *self, const char *data, gsize end)
{
    gsize at = self->position - 1;
    while (at > 0 && data[at] != '<')
        at--;
    TagScan scan = {0};
    for (; at < end && scan.attributes <= HW_XML_MAX_ATTRIBUTES; at++)
        scan_tag(&scan, data[at]);
    if (scan.attributes <= HW_XML_MAX_ATTRIBUTES && self->stalled_bytes < HW_XML_MAX_TAG_BYTES)
        return TRUE;

    refuse_long_tag(self);
    return FALSE;
}

static void feed_chunk(HwXmlEvents *self)
{
    gsize total;
    const char *data = g_bytes_get_data(self->bytes, &total);
    /* The parser searches an unfinished tag anew with each chunk: doubling keeps that linear. */
    gsize size = MIN(total - self->position, MAX(CHUNK_BYTES, self->stalled_bytes));
    const char *chunk = size > 0 ? data + self->position : "";
    if (self->stalled_bytes > 0 && !check_long_tag(self, data, self->position + size))
        return;

    self->position += size;
    self->at_end = size == 0;
    if (xmlParseChunk(self->parser, chunk, (int)size, self->at_end) == XML_ERR_NO_MEMORY)
        fail(self, HW_ERROR_TOO_LARGE, _("There is not enough memory to read the file"));
    check_names(self);
    self->stalled_bytes = self->queue->len > 0 ? 0 : self->stalled_bytes + size;
}

static void refill(HwXmlEvents *self)
{
    g_array_set_size(self->queue, 0);
    g_string_truncate(self->data, 0);
    self->next = 0;
    while (self->queue->len == 0 && !self->at_end && !self->error)
        feed_chunk(self);
    if (self->at_end && (self->depth > 0 || !self->seen_root))
        fail(self, HW_ERROR_DAMAGED, _("The XML is damaged"));

    const char *data = self->data->str;
    for (guint i = 0; i < self->queue->len; i++) {
        HwXmlEvent *event = &g_array_index(self->queue, HwXmlEvent, i);
        event->data = data;
        data += event->size;
    }
}

const HwXmlEvent *hw_xml_events_peek(HwXmlEvents *self, GError **error)
{
    if (self->next == self->queue->len)
        refill(self);
    if (self->next < self->queue->len)
        return &g_array_index(self->queue, HwXmlEvent, self->next);
    if (self->error)
        g_propagate_error(error, g_error_copy(self->error));
    return NULL;
}

void hw_xml_events_drop(HwXmlEvents *self)
{
    self->next++;
}

double hw_xml_events_progress(const HwXmlEvents *self)
{
    return (double)self->position / (double)MAX(g_bytes_get_size(self->bytes), 1);
}
