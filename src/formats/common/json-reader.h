/* JSON from a file, in any encoding, with errors that name the line. */
#pragma once

#include "formats/format.h"

#include <json-glib/json-glib.h>

#define HW_MAX_JSON_DEPTH 64
#define HW_MAX_JSON_TREE_BYTES (128 << 20) /* of text that is parsed at once */
#define HW_MAX_JSON_TREE_VALUES 500000

/* A value that is not parsed yet: a stretch of the text, which it borrows. */
typedef struct {
    const char *file;
    const char *start, *end;
    long line;
} HwJsonSpan;

/* '{' or '[' if the file starts like a JSON object or array, else 0. */
char hw_json_sniff(const HwSource *source);

/* A file may be too large for a tree: walk the outer levels, and parse the small parts. */

/* Checks quotes and nesting, and returns the decoded text that @root points into. */
GBytes *hw_json_open(const HwSource *source, HwJsonSpan *root, GError **error);
/* @key is NULL within an array. */
typedef gboolean (*HwJsonPartFunc)(const char *key, HwJsonSpan value, gpointer data,
                                   GError **error);
/* Visits the members of an object or the elements of an array, until @visit fails. */
gboolean hw_json_foreach(HwJsonSpan container, HwJsonPartFunc visit, gpointer data, GError **error);
JsonNode *hw_json_parse_span(HwJsonSpan span, GError **error);
/* A string's text, or a number as it is written; "" for null and for a span of zeros. */
char *hw_json_span_text(HwJsonSpan span, GError **error);

/* Members, or NULL or the fallback where one is missing or of another type, or @object is NULL.
 * A number may stand in quotes. */
const char *hw_json_get_string(JsonObject *object, const char *key, const char *fallback);
double hw_json_get_number(JsonObject *object, const char *key, double fallback);
gboolean hw_json_get_bool(JsonObject *object, const char *key, gboolean fallback);
JsonObject *hw_json_get_object(JsonObject *object, const char *key);
JsonArray *hw_json_get_array(JsonObject *object, const char *key);
