#include "hexmap-text.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>

char *read_fixture(const char *name)
{
    g_autofree char *relative = g_strconcat("tests/formats/hexmap/fixtures/version-1/", name, NULL);
    g_autofree char *path = test_source_path(relative);
    return test_read_file(path);
}

char *write_text(const HwMap *map)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_assert_true(hw_hexmap_write(map, memory, NULL, NULL));
    GMemoryOutputStream *written = G_MEMORY_OUTPUT_STREAM(memory);
    return g_strndup(g_memory_output_stream_get_data(written),
                     g_memory_output_stream_get_data_size(written));
}

HwMap *read_bytes(const char *data, gsize size, HwJob *job, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    return hw_read_map_from(&(HwSource){"m.hexmap", NULL, bytes}, NULL, NULL, job, error);
}

HwMap *read_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HwJob) job = hw_job_new();
    HwMap *map = read_bytes(text, strlen(text), job, &error);
    g_assert_no_error(error);
    g_auto(GStrv) warnings = hw_job_dup_warnings(job);
    g_assert_cmpstr(warnings[0], ==, NULL);
    return map;
}

gboolean fits_schema(const char *text)
{
    static xmlRelaxNG *schema;
    if (!schema) {
        g_autofree char *path = test_source_path("docs/hexmap.rng");
        xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt(path);
        schema = xmlRelaxNGParse(parser);
        xmlRelaxNGFreeParserCtxt(parser);
        g_assert_nonnull(schema);
    }
    xmlDoc *document = xmlReadMemory(text, (int)strlen(text), "m.hexmap", NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt(schema);
    int faults = xmlRelaxNGValidateDoc(validator, document);
    xmlRelaxNGFreeValidCtxt(validator);
    xmlFreeDoc(document);
    return faults == 0;
}

char *replaced(const char *text, const char *part, const char *replacement)
{
    GString *result = g_string_new(text);
    if (g_string_replace(result, part, replacement, 1) != 1)
        g_error("“%s” is not in the text", part);
    return g_string_free(result, FALSE);
}
