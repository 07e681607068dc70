#include "formats/tiled/output.h"

#include "base/xml/writer.h"
#include "formats/common/json-writer.h"

#define DECIMALS 3
#define MAX_GID_TEXT sizeof "65535,"

/* Has one of the two writers. */
struct TiledOutput {
    HwXmlWriter *xml;
    HwJsonWriter *json;
};

TiledOutput *hw_tiled_output_new(GOutputStream *stream, TiledSyntax syntax)
{
    TiledOutput *output = g_new0(TiledOutput, 1);
    if (syntax == TILED_XML)
        output->xml = hw_xml_writer_new(stream);
    else
        output->json = hw_json_writer_new(stream);
    return output;
}

void hw_tiled_output_free(TiledOutput *output)
{
    g_clear_pointer(&output->xml, hw_xml_writer_free);
    g_clear_pointer(&output->json, hw_json_writer_free);
    g_free(output);
}

gboolean hw_tiled_output_finish(TiledOutput *output, GError **error)
{
    return output->xml ? hw_xml_writer_finish(output->xml, error)
                       : hw_json_finish(output->json, error);
}

void hw_tiled_begin(TiledOutput *output, const char *element, const char *json_type)
{
    if (output->xml) {
        hw_xml_open(output->xml, element);
        return;
    }
    gboolean is_small = g_str_equal(element, "property") || g_str_equal(element, "object");
    hw_json_begin_object(output->json, NULL, is_small ? HW_JSON_INLINE : HW_JSON_LINES);
    if (json_type)
        hw_json_string(output->json, "type", json_type);
}

void hw_tiled_end(TiledOutput *output)
{
    if (output->xml)
        hw_xml_close(output->xml);
    else
        hw_json_end(output->json);
}

void hw_tiled_begin_list(TiledOutput *output, const char *key)
{
    if (output->json)
        hw_json_begin_array(output->json, key, HW_JSON_LINES);
}

void hw_tiled_end_list(TiledOutput *output)
{
    if (output->json)
        hw_json_end(output->json);
}

void hw_tiled_put_text(TiledOutput *output, const char *name, const char *value)
{
    if (output->xml)
        hw_xml_set(output->xml, name, value);
    else
        hw_json_string(output->json, name, value);
}

void hw_tiled_put_number(TiledOutput *output, const char *name, double value)
{
    if (output->xml)
        hw_xml_set(output->xml, name, hw_format_rounded(value, DECIMALS).text);
    else
        hw_json_rounded(output->json, name, value, DECIMALS);
}

void hw_tiled_put_flag(TiledOutput *output, const char *name, gboolean value)
{
    if (output->xml)
        hw_xml_set_int(output->xml, name, value != FALSE);
    else
        hw_json_bool(output->json, name, value);
}

void hw_tiled_begin_properties(TiledOutput *output)
{
    if (output->xml)
        hw_xml_open(output->xml, "properties");
    hw_tiled_begin_list(output, "properties");
}

static void begin_property(TiledOutput *output, const char *name, const char *type)
{
    hw_tiled_begin(output, "property", NULL);
    hw_tiled_put_text(output, "name", name);
    hw_tiled_put_text(output, "type", type);
}

void hw_tiled_put_text_property(TiledOutput *output, const char *name, const char *value)
{
    begin_property(output, name, "string");
    hw_tiled_put_text(output, "value", value);
    hw_tiled_end(output);
}

void hw_tiled_put_int_property(TiledOutput *output, const char *name, int value)
{
    begin_property(output, name, "int");
    hw_tiled_put_number(output, "value", value);
    hw_tiled_end(output);
}

void hw_tiled_put_float_property(TiledOutput *output, const char *name, double value)
{
    begin_property(output, name, "float");
    if (output->xml)
        hw_xml_set_double(output->xml, "value", value);
    else
        hw_json_double(output->json, "value", value);
    hw_tiled_end(output);
}

void hw_tiled_put_flag_property(TiledOutput *output, const char *name, gboolean value)
{
    if (!value)
        return;
    begin_property(output, name, "bool");
    if (output->xml)
        hw_xml_set_flag(output->xml, "value", TRUE);
    else
        hw_json_bool(output->json, "value", TRUE);
    hw_tiled_end(output);
}

void hw_tiled_put_image(TiledOutput *output, const char *file, int width, int height)
{
    if (output->xml)
        hw_xml_open(output->xml, "image");
    hw_tiled_put_text(output, output->xml ? "source" : "image", file);
    hw_tiled_put_number(output, output->xml ? "width" : "imagewidth", width);
    hw_tiled_put_number(output, output->xml ? "height" : "imageheight", height);
    if (output->xml)
        hw_xml_close(output->xml);
}

void hw_tiled_begin_data(TiledOutput *output)
{
    if (output->json) {
        hw_json_begin_array(output->json, "data", HW_JSON_INLINE);
        return;
    }
    hw_xml_open(output->xml, "data");
    hw_xml_set(output->xml, "encoding", "csv");
    hw_xml_write_text(output->xml, "\n");
}

static char *append_decimal(char *end, guint number)
{
    if (number >= 10)
        end = append_decimal(end, number / 10);
    *end = (char)('0' + number % 10);
    return end + 1;
}

void hw_tiled_put_row(TiledOutput *output, const guint16 *gids, int count, gboolean is_last)
{
    if (output->json) {
        for (int i = 0; i < count; i++)
            hw_json_int(output->json, NULL, gids[i]);
        return;
    }
    char text[HG_MAX_SIZE * MAX_GID_TEXT], *end = text;
    for (int i = 0; i < count; i++) {
        end = append_decimal(end, gids[i]);
        *end++ = ',';
    }
    g_strlcpy(is_last && end > text ? end - 1 : end, "\n", sizeof "\n");
    hw_xml_write_text(output->xml, text);
}

void hw_tiled_put_point(TiledOutput *output)
{
    if (output->json) {
        hw_json_bool(output->json, "point", TRUE);
        return;
    }
    hw_xml_open(output->xml, "point");
    hw_xml_close(output->xml);
}

void hw_tiled_put_polyline(TiledOutput *output, const HgPoint *points, guint count)
{
    if (output->json) {
        hw_tiled_begin_list(output, "polyline");
        for (guint i = 0; i < count; i++) {
            hw_json_begin_object(output->json, NULL, HW_JSON_INLINE);
            hw_tiled_put_number(output, "x", points[i].x);
            hw_tiled_put_number(output, "y", points[i].y);
            hw_json_end(output->json);
        }
        hw_tiled_end_list(output);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s,%s", i > 0 ? " " : "",
                               hw_format_rounded(points[i].x, DECIMALS).text,
                               hw_format_rounded(points[i].y, DECIMALS).text);
    hw_xml_open(output->xml, "polyline");
    hw_xml_set(output->xml, "points", text->str);
    hw_xml_close(output->xml);
}

void hw_tiled_begin_text(TiledOutput *output)
{
    if (output->xml)
        hw_xml_open(output->xml, "text");
    else
        hw_json_begin_object(output->json, "text", HW_JSON_INLINE);
}

void hw_tiled_end_text(TiledOutput *output, const char *text)
{
    if (output->xml)
        hw_xml_write_text(output->xml, text);
    else
        hw_json_string(output->json, "text", text);
    hw_tiled_end(output);
}
