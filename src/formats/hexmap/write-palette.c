#include "formats/hexmap/write-private.h"

#define BYTES_IN_A_PIECE 3072 /* 4096 characters of base64 */

void hw_hexmap_write_picture(HwMapWriter *writer, GBytes *picture)
{
    gsize size;
    const guchar *data = g_bytes_get_data(picture, &size);
    hw_xml_open(writer->xml, "picture");
    for (gsize at = 0; at < size && hw_hexmap_write_step(writer, 0, 1); at += BYTES_IN_A_PIECE) {
        g_autofree char *piece = g_base64_encode(data + at, MIN(size - at, BYTES_IN_A_PIECE));
        hw_xml_open(writer->xml, "base64");
        hw_xml_write_text(writer->xml, piece);
        hw_xml_close(writer->xml);
    }
    hw_xml_close(writer->xml);
}

/* The name's first letter and the next that is free, else that letter and the type's position. It
 * depends on the palette alone, so that painting changes no code. */
static HwCode choose_code(const char *name, guint position, GHashTable *taken)
{
    HwCode code = {{0}};
    for (; *name; name++) {
        if (!g_ascii_isalpha(*name))
            continue;
        code.length = code.text[0] ? 2 : 1;
        code.text[code.length - 1] = g_ascii_tolower(*name);
        if (code.length == 2 && g_hash_table_add(taken, g_strdup(code.text)))
            return code;
    }
    char initial = code.text[0] ? code.text[0] : 't';
    code.length = g_snprintf(code.text, sizeof code.text, "%c%u", initial, position);
    return code;
}

static void put_costs(HwMapWriter *writer, const HwType *type)
{
    g_autoptr(GString) costs = g_string_new(NULL);
    for (int i = 0; i < hw_palette_n_profiles(hw_map_palette(writer->map)); i++) {
        HwCost cost = type->costs[i];
        HwShortText points = hw_format_double(cost.points);
        g_string_append_printf(costs, "%s%s%s", i > 0 ? " " : "",
                               cost.passage == HW_PASS_IMPASSABLE  ? HW_COST_IMPASSABLE
                               : cost.passage == HW_PASS_NO_EFFECT ? HW_COST_NO_EFFECT
                                                                   : points.text,
                               cost.passage == HW_PASS_AND_STOP ? HW_COST_STOP : "");
    }
    hw_xml_set(writer->xml, "costs", costs->str);
}

static void write_types(HwMapWriter *writer, HwKind kind)
{
    const HwPalette *palette = hw_map_palette(writer->map);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint position = 0;
    for (HwTypeId id = HW_NO_TYPE; (id = hw_palette_next(palette, kind, id));) {
        const HwType *type = hw_palette_type(palette, id);
        hw_hexmap_open_entry(writer, hw_hexmap_type_elements[kind]);
        if (kind == HW_KIND_TERRAIN || kind == HW_KIND_REGION) {
            writer->codes[id] = choose_code(type->name, ++position, taken);
            hw_xml_set(writer->xml, "code", writer->codes[id].text);
        }
        hw_xml_set(writer->xml, "name", type->name);
        hw_xml_set_color(writer->xml, "color", type->color);
        hw_hexmap_put_text(writer, "symbol", type->symbol);
        if (kind != HW_KIND_FEATURE && kind != HW_KIND_REGION)
            put_costs(writer, type);
        hw_hexmap_put_words(writer, "flags", hw_hexmap_type_flags, type->flags);
        if (type->picture)
            hw_hexmap_write_picture(writer, type->picture);
        hw_xml_close(writer->xml);
    }
}

static void write_profiles(HwMapWriter *writer)
{
    const HwPalette *palette = hw_map_palette(writer->map);
    hw_hexmap_open_section(writer, "profiles");
    for (int i = 0; i < hw_palette_n_profiles(palette); i++) {
        const HwProfile *profile = hw_palette_profile(palette, i);
        hw_hexmap_open_entry(writer, "profile");
        hw_xml_set(writer->xml, "name", profile->name);
        hw_hexmap_put_flag(writer, "diagonals", profile->diagonals);
        hw_xml_set_double(writer->xml, "diagonal-factor", profile->diagonal_factor);
        hw_xml_close(writer->xml);
    }
    hw_hexmap_close_section(writer);
}

void hw_hexmap_write_palette(HwMapWriter *writer)
{
    write_profiles(writer);

    const HwType *fill = hw_map_type(writer->map, hw_map_settings(writer->map)->default_terrain);
    hw_hexmap_open_section(writer, "palette");
    hw_hexmap_put_text(writer, "default-terrain", fill ? fill->name : "");
    writer->codes[HW_NO_TYPE] = (HwCode){{HW_CODE_NOTHING}, 1};
    for (HwKind kind = 0; kind < HW_N_KINDS; kind++)
        write_types(writer, kind);
    hw_hexmap_close_section(writer);
}
