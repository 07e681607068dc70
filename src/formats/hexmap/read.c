#include "formats/hexmap/read-private.h"

#include "formats/hexmap/hexmap.h"

#include <glib/gi18n.h>

static gboolean read_root(HwXml *xml)
{
    if (!hw_xml_next_child(xml, 0))
        return FALSE;
    if (!hw_xml_is(xml, "hexmap"))
        return hw_xml_fail(xml, HW_ERROR_UNSUPPORTED,
                           _("This is not a Hexwright map: it starts with <%s>, not <hexmap>"),
                           hw_xml_name(xml));

    const char *version = hw_xml_need_string(xml, "version");
    if (g_ascii_isdigit(version[0]) && g_ascii_strtod(version, NULL) > HW_HEXMAP_VERSION)
        return hw_xml_fail(xml, HW_ERROR_NEWER,
                           _("The map has format version %.20s, and needs a newer Hexwright: this "
                             "one reads up to version %d"),
                           version, HW_HEXMAP_VERSION);
    hw_xml_int(xml, "version", 1, HW_HEXMAP_VERSION, 1);
    return hw_xml_ok(xml);
}

static void read_grid(HwMapReader *reader)
{
    HwXml *xml = reader->xml;
    HgLayout layout = {0};
    layout.rows = hw_xml_need_int(xml, "rows", 1, HG_MAX_SIZE);
    layout.columns = hw_xml_need_int(xml, "columns", 1, HG_MAX_SIZE);
    layout.orientation =
        hw_xml_need_choice(xml, "orientation", hg_setting_names(HG_SETTING_ORIENTATION));
    layout.origin = hw_xml_need_choice(xml, "origin", hg_setting_names(HG_SETTING_ORIGIN));
    layout.shifted = hw_xml_need_choice(xml, "shifted", hg_setting_names(HG_SETTING_SHIFTED));
    layout.first_row = hw_xml_int(xml, "first-row", -HG_MAX_FIRST, HG_MAX_FIRST, 0);
    layout.first_column = hw_xml_int(xml, "first-column", -HG_MAX_FIRST, HG_MAX_FIRST, 0);
    g_strlcpy(layout.pattern, hw_hexmap_text(reader, "ids", HG_TEXT_SIZE - 1, "RRCC"),
              HG_TEXT_SIZE);
    g_strlcpy(layout.prefix, hw_hexmap_text(reader, "prefix", HG_TEXT_SIZE - 1, ""), HG_TEXT_SIZE);
    layout.letters =
        hw_xml_choice(xml, "letters", hg_setting_names(HG_SETTING_LETTERS), HG_LETTERS_AA_AB);
    layout.slant = hw_xml_choice(xml, "slant", hg_setting_names(HG_SETTING_SLANT), HG_SLANT_NONE);
    layout.first_row_letter = hw_xml_int(xml, "first-row-letter", 0, HG_MAX_SIZE, 0);
    layout.first_column_letter = hw_xml_int(xml, "first-column-letter", 0, HG_MAX_SIZE, 0);

    g_autoptr(GError) error = NULL;
    g_autoptr(HgGrid) grid = hg_grid_new(&layout, &error);
    if (!grid) {
        hw_xml_fail(xml, HW_ERROR_DAMAGED, "%s", error->message);
        return;
    }
    reader->map = hw_map_new_bare(grid);
    reader->grid = hw_map_grid(reader->map);
}

/* The fallbacks are the format's, and so do not follow those of a new map. */
static void read_settings(HwMapReader *reader)
{
    HwXml *xml = reader->xml;
    HwSettings settings = *hw_map_settings(reader->map);
    settings.title = hw_hexmap_text(reader, "title", HW_MAX_NAME_BYTES, "");
    settings.subtitle = hw_hexmap_text(reader, "subtitle", HW_MAX_NAME_BYTES, "");
    settings.theme = hw_hexmap_text(reader, "theme", HW_MAX_NAME_BYTES, "atlas");
    settings.furniture = hw_hexmap_words(reader, "furniture", hw_hexmap_furniture);
    settings.id_position = hw_xml_choice(xml, "id-position", hw_hexmap_id_positions, HW_IDS_AT_TOP);
    settings.scale_distance = hw_xml_double(xml, "scale-distance", DBL_TRUE_MIN, G_MAXDOUBLE, 10);
    settings.scale_unit = hw_hexmap_text(reader, "scale-unit", HW_MAX_NAME_BYTES, "km");
    settings.stacking =
        hw_xml_choice(xml, "stacked-costs", hw_hexmap_stackings, HW_STACKING_HIGHEST);
    settings.hidden = hw_hexmap_words(reader, "hidden-layers", hw_layer_names());
    settings.locked = hw_hexmap_words(reader, "locked-layers", hw_layer_names());
    settings.secret = hw_hexmap_words(reader, "secret-layers", hw_layer_names());
    hw_map_set_settings(reader->map, &settings);
}

static HgPoint read_point(HwXml *xml, const char *x_name, const char *y_name)
{
    double x = hw_xml_need_double(xml, x_name, -G_MAXDOUBLE, G_MAXDOUBLE);
    return (HgPoint){x, hw_xml_need_double(xml, y_name, -G_MAXDOUBLE, G_MAXDOUBLE)};
}

static void read_tracing(HwMapReader *reader)
{
    HwXml *xml = reader->xml;
    HwSettings settings = *hw_map_settings(reader->map);
    HwTracing *tracing = &settings.tracing;
    tracing->origin = read_point(xml, "origin-x", "origin-y");
    tracing->east = read_point(xml, "east-x", "east-y");
    tracing->south = read_point(xml, "south-x", "south-y");
    tracing->opacity = hw_xml_double(xml, "opacity", 0, 1, 1);
    tracing->over = hw_xml_flag(xml, "over", FALSE);

    g_autoptr(GBytes) picture = hw_hexmap_read_picture(reader, HW_MAX_SCAN_BYTES);
    if (!picture)
        hw_xml_fail(xml, HW_ERROR_DAMAGED, _("<%s> lacks its <%s>"), "tracing", "picture");
    tracing->picture = picture;
    hw_map_set_settings(reader->map, &settings);
}

typedef struct {
    const char *name;
    void (*read)(HwMapReader *reader);
    gboolean is_needed; /* then it comes before all that follow it here */
} Section;

static const Section sections[] = {
    {"grid", read_grid, TRUE},
    {"settings", read_settings},
    {"profiles", hw_hexmap_read_profiles, TRUE},
    {"palette", hw_hexmap_read_palette, TRUE},
    {"terrain", hw_hexmap_read_terrain, TRUE},
    {"overlays", hw_hexmap_read_overlays},
    {"regions", hw_hexmap_read_regions},
    {"secrets", hw_hexmap_read_secrets},
    {"sides", hw_hexmap_read_sides},
    {"paths", hw_hexmap_read_items},
    {"features", hw_hexmap_read_items},
    {"labels", hw_hexmap_read_items},
    {"notes", hw_hexmap_read_items},
    {"tracing", read_tracing},
};

/* The first needed section before @index that has not been seen, or NULL. */
static const char *find_missing(const gboolean *seen, gsize index)
{
    for (gsize i = 0; i < index; i++) {
        if (sections[i].is_needed && !seen[i])
            return sections[i].name;
    }
    return NULL;
}

static void read_section(HwMapReader *reader, gboolean *seen)
{
    HwXml *xml = reader->xml;
    gsize index = 0;
    while (index < G_N_ELEMENTS(sections) && !hw_xml_is(xml, sections[index].name))
        index++;

    if (index == G_N_ELEMENTS(sections)) {
        hw_hexmap_skip_unknown(reader);
    } else if (seen[index]) {
        hw_xml_fail(xml, HW_ERROR_DAMAGED, _("There is a second <%s>"), sections[index].name);
    } else if (find_missing(seen, index)) {
        hw_xml_fail(xml, HW_ERROR_DAMAGED, _("<%s> must come before <%s>"),
                    find_missing(seen, index), sections[index].name);
    } else {
        seen[index] = TRUE;
        sections[index].read(reader);
    }
}

static void read_sections(HwMapReader *reader)
{
    gboolean seen[G_N_ELEMENTS(sections)] = {FALSE};
    while (hw_hexmap_next(reader, 1, NULL))
        read_section(reader, seen);

    const char *missing = find_missing(seen, G_N_ELEMENTS(sections));
    if (missing)
        hw_xml_fail(reader->xml, HW_ERROR_DAMAGED, _("<%s> lacks its <%s>"), "hexmap", missing);
}

HwMap *hw_hexmap_read(const HwSource *source, gboolean *has_unknown, HwJob *job, GError **error)
{
    g_autoptr(HwXml) xml = hw_xml_new(source->bytes, source->name);
    g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    HwMapReader reader = {
        .xml = xml,
        .file = source->name,
        .job = job,
        .terrain_codes = hw_code_table_new(),
        .region_codes = hw_code_table_new(),
        .reported = reported,
    };
    hw_xml_watch_unread(xml, hw_hexmap_report_unread, &reader);
    if (read_root(xml))
        read_sections(&reader);
    hw_code_table_free(reader.terrain_codes);
    hw_code_table_free(reader.region_codes);

    g_autoptr(HwMap) map = reader.map;
    if (!hw_xml_finish(xml, error))
        return NULL;
    if (has_unknown)
        *has_unknown = g_hash_table_size(reported) > 0;
    return g_steal_pointer(&map);
}
