#include "formats/hexmap/write-private.h"

#include "base/error.h"
#include "formats/hexmap/hexmap.h"

#include <glib/gi18n.h>

#define N_SECTIONS 11 /* for progress */

void hw_hexmap_open_section(HwMapWriter *writer, const char *name)
{
    hw_xml_open(writer->xml, name);
    writer->section_is_empty = TRUE;
}

void hw_hexmap_open_entry(HwMapWriter *writer, const char *name)
{
    hw_xml_open(writer->xml, name);
    writer->section_is_empty = FALSE;
}

void hw_hexmap_close_section(HwMapWriter *writer)
{
    if (writer->section_is_empty)
        hw_xml_write_text(writer->xml, "\n  ");
    hw_xml_close(writer->xml);
    writer->sections_done++;
}

gboolean hw_hexmap_write_step(HwMapWriter *writer, double done, double total)
{
    return !writer->error &&
           hw_job_step(writer->job, (writer->sections_done + done / total) / N_SECTIONS,
                       &writer->error);
}

void hw_hexmap_put_text(HwMapWriter *writer, const char *name, const char *value)
{
    if (value[0])
        hw_xml_set(writer->xml, name, value);
}

void hw_hexmap_put_number(HwMapWriter *writer, const char *name, double value)
{
    if (value != 0)
        hw_xml_set_double(writer->xml, name, value);
}

void hw_hexmap_put_flag(HwMapWriter *writer, const char *name, gboolean value)
{
    if (value)
        hw_xml_set_flag(writer->xml, name, TRUE);
}

void hw_hexmap_put_words(HwMapWriter *writer, const char *name, const char *const *words,
                         guint32 bits)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; words[i]; i++) {
        if (bits & 1U << i)
            g_string_append_printf(list, "%s%s", list->len > 0 ? " " : "", words[i]);
    }
    hw_hexmap_put_text(writer, name, list->str);
}

static void write_grid(HwMapWriter *writer)
{
    HwXmlWriter *xml = writer->xml;
    const HgLayout *layout = hg_grid_layout(writer->grid);
    hw_xml_open(xml, "grid");
    hw_xml_set_int(xml, "rows", layout->rows);
    hw_xml_set_int(xml, "columns", layout->columns);
    hw_xml_set(xml, "orientation", hg_setting_names(HG_SETTING_ORIENTATION)[layout->orientation]);
    hw_xml_set(xml, "origin", hg_setting_names(HG_SETTING_ORIGIN)[layout->origin]);
    hw_xml_set(xml, "shifted", hg_setting_names(HG_SETTING_SHIFTED)[layout->shifted]);
    hw_xml_set_int(xml, "first-row", layout->first_row);
    hw_xml_set_int(xml, "first-column", layout->first_column);
    hw_xml_set(xml, "ids", layout->pattern);
    hw_hexmap_put_text(writer, "prefix", layout->prefix);
    if (layout->letters != HG_LETTERS_AA_AB)
        hw_xml_set(xml, "letters", hg_setting_names(HG_SETTING_LETTERS)[layout->letters]);
    if (layout->slant != HG_SLANT_NONE)
        hw_xml_set(xml, "slant", hg_setting_names(HG_SETTING_SLANT)[layout->slant]);
    hw_hexmap_put_number(writer, "first-row-letter", layout->first_row_letter);
    hw_hexmap_put_number(writer, "first-column-letter", layout->first_column_letter);
    hw_xml_close(xml);
}

static void write_settings(HwMapWriter *writer)
{
    HwXmlWriter *xml = writer->xml;
    const HwSettings *settings = hw_map_settings(writer->map);
    hw_xml_open(xml, "settings");
    hw_hexmap_put_text(writer, "title", settings->title);
    hw_hexmap_put_text(writer, "subtitle", settings->subtitle);
    hw_xml_set(xml, "theme", settings->theme);
    hw_hexmap_put_words(writer, "furniture", hw_hexmap_furniture, settings->furniture);
    hw_xml_set(xml, "id-position", hw_hexmap_id_positions[settings->id_position]);
    hw_xml_set_double(xml, "scale-distance", settings->scale_distance);
    hw_xml_set(xml, "scale-unit", settings->scale_unit);
    hw_xml_set(xml, "stacked-costs", hw_hexmap_stackings[settings->stacking]);
    hw_hexmap_put_words(writer, "hidden-layers", hw_layer_names(), settings->hidden);
    hw_hexmap_put_words(writer, "locked-layers", hw_layer_names(), settings->locked);
    hw_hexmap_put_words(writer, "secret-layers", hw_layer_names(), settings->secret);
    hw_xml_close(xml);
}

static void write_tracing(HwMapWriter *writer)
{
    HwXmlWriter *xml = writer->xml;
    const HwTracing *tracing = &hw_map_settings(writer->map)->tracing;
    if (!tracing->picture)
        return;

    hw_xml_open(xml, "tracing");
    hw_xml_set_double(xml, "origin-x", tracing->origin.x);
    hw_xml_set_double(xml, "origin-y", tracing->origin.y);
    hw_xml_set_double(xml, "east-x", tracing->east.x);
    hw_xml_set_double(xml, "east-y", tracing->east.y);
    hw_xml_set_double(xml, "south-x", tracing->south.x);
    hw_xml_set_double(xml, "south-y", tracing->south.y);
    hw_xml_set_double(xml, "opacity", tracing->opacity);
    hw_hexmap_put_flag(writer, "over", tracing->over);
    hw_hexmap_write_picture(writer, tracing->picture);
    hw_xml_close(xml);
}

gboolean hw_hexmap_write(const HwMap *map, GOutputStream *stream, HwJob *job, GError **error)
{
    g_autoptr(HwXmlWriter) xml = hw_xml_writer_new(stream);
    g_autofree HwCode *codes = g_new0(HwCode, hw_palette_id_limit(hw_map_palette(map)));
    HwMapWriter writer = {xml, map, hw_map_grid(map), codes, job};

    hw_xml_open(xml, "hexmap");
    hw_xml_set_int(xml, "version", HW_HEXMAP_VERSION);
    write_grid(&writer);
    write_settings(&writer);
    hw_hexmap_write_palette(&writer);
    hw_hexmap_write_rows(&writer);
    hw_hexmap_write_items(&writer);
    write_tracing(&writer);
    if (writer.error) {
        g_propagate_error(error, writer.error);
        return FALSE;
    }
    if (!hw_xml_writer_finish(xml, error))
        return FALSE;
    /* It would not open again. */
    return hw_xml_writer_size(xml) <= HW_MAX_FILE_BYTES ||
           hw_fail(error, HW_ERROR_TOO_LARGE,
                   _("The map takes more than %d MiB. Remove some of its pictures."),
                   (int)(HW_MAX_FILE_BYTES >> 20));
}
