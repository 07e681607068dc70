#include "formats/hexmap/read-private.h"

#include <glib/gi18n.h>

#define MAX_PATH_BYTES ((gsize)HW_MAX_PATH_HEXES * HG_ID_SIZE * 3)

/* Long stretches have one type, and looking a name up means cleaning and folding it. */
static HwTypeId read_type(HwMapReader *reader, HwKind kind, HwTypeId likely)
{
    const char *name = hw_xml_need_string(reader->xml, "type");
    if (likely && g_str_equal(hw_map_type(reader->map, likely)->name, name))
        return likely;
    return hw_hexmap_find_type(reader, kind, name);
}

static void add_to_side(HwMapReader *reader, HwTypeId type)
{
    HwXml *xml = reader->xml;
    const char *name = hw_xml_need_string(xml, "at");
    g_autoptr(GError) error = NULL;
    HgSide side;
    if (!hg_grid_parse_side(reader->grid, name, &side, &error)) {
        hw_xml_fail(xml, HW_ERROR_DAMAGED, "%s", error->message);
        return;
    }

    HwStack stack = hw_map_side(reader->map, side);
    if (hw_stack_find(&stack, type) >= 0 || stack.count == HW_MAX_SIDE_TYPES) {
        hw_xml_fail(xml, HW_ERROR_DAMAGED, _("The hexside %s holds at most %d types, each once"),
                    name, HW_MAX_SIDE_TYPES);
        return;
    }
    stack.secret[stack.count] = hw_xml_flag(xml, "secret", FALSE);
    stack.types[stack.count++] = type;
    hw_map_set_side(reader->map, side, &stack);
}

void hw_hexmap_read_sides(HwMapReader *reader)
{
    HwTypeId type = HW_NO_TYPE;
    for (int depth = hw_xml_depth(reader->xml); hw_hexmap_next(reader, depth, "side");) {
        if ((type = read_type(reader, HW_KIND_SIDE, type)))
            add_to_side(reader, type);
    }
}

static void add_item(HwMapReader *reader, const HwItem *item)
{
    GError *error = NULL;
    if (hw_xml_ok(reader->xml) && !hw_map_add_item(reader->map, item, &error))
        hw_xml_take_error(reader->xml, &error);
}

static void read_path(HwMapReader *reader, HwItem path)
{
    path.type = read_type(reader, HW_KIND_PATH, HW_NO_TYPE);
    g_autoptr(GArray) hexes = g_array_new(FALSE, FALSE, sizeof(HgHex));
    const char *rest = hw_xml_text(reader->xml, MAX_PATH_BYTES);
    while (*(rest += strspn(rest, HW_BLANKS)) && hexes->len <= HW_MAX_PATH_HEXES) {
        g_autofree char *word = g_strndup(rest, strcspn(rest, HW_BLANKS));
        g_autofree char *id = strchr(word, '%') ? g_uri_unescape_string(word, NULL) : NULL;
        HgHex hex;
        if (!hw_hexmap_parse_hex(reader, id ? id : word, &hex))
            return;
        g_array_append_val(hexes, hex);
        rest += strlen(word);
    }
    path.hexes = (const HgHex *)hexes->data;
    path.n_hexes = hexes->len;
    add_item(reader, &path);
}

static HwLabelLook read_look(HwMapReader *reader)
{
    HwXml *xml = reader->xml;
    HwLabelLook look = {hw_xml_choice(xml, "style", hw_label_style_names(), HW_LABEL_PLACE)};
    look.font = hw_hexmap_text(reader, "font", HW_MAX_NAME_BYTES, "");
    look.size = hw_xml_double(xml, "size", 0, HW_MAX_LABEL_SIZE, 0);
    look.color = hw_xml_color(xml, "color", 0);
    look.angle = hw_xml_double(xml, "angle", -360, 360, 0);
    look.spacing = hw_xml_double(xml, "spacing", -0.5, 10, 0);
    look.offset.x = hw_xml_double(xml, "offset-x", -HW_MAX_OFFSET, HW_MAX_OFFSET, 0);
    look.offset.y = hw_xml_double(xml, "offset-y", -HW_MAX_OFFSET, HW_MAX_OFFSET, 0);
    return look;
}

static void read_note(HwMapReader *reader, HwItem note)
{
    /* Attributes last only until the next element. */
    g_autoptr(GStringChunk) texts = g_string_chunk_new(256);
    g_autoptr(GArray) properties = g_array_new(FALSE, FALSE, sizeof(HwProperty));
    note.text = g_string_chunk_insert(texts, note.text);
    for (int depth = hw_xml_depth(reader->xml);
         properties->len <= HW_MAX_PROPERTIES && hw_hexmap_next(reader, depth, "property");) {
        const char *key = hw_hexmap_text(reader, "key", HW_MAX_NAME_BYTES, NULL);
        const char *value = hw_hexmap_text(reader, "value", HW_MAX_TEXT_BYTES, NULL);
        HwProperty property = {g_string_chunk_insert(texts, key),
                               g_string_chunk_insert(texts, value)};
        g_array_append_val(properties, property);
    }
    note.properties = (const HwProperty *)properties->data;
    note.n_properties = properties->len;
    add_item(reader, &note);
}

static void read_item(HwMapReader *reader, HwItemKind kind)
{
    HwXml *xml = reader->xml;
    HwItem item = {.kind = kind, .secret = hw_xml_flag(xml, "secret", FALSE)};
    if (kind != HW_ITEM_PATH)
        hw_hexmap_parse_hex(reader, hw_xml_need_string(xml, "hex"), &item.hex);
    item.text =
        kind == HW_ITEM_LABEL ? hw_xml_need_string(xml, "text") : hw_xml_string(xml, "text", "");

    if (kind == HW_ITEM_PATH) {
        read_path(reader, item);
    } else if (kind == HW_ITEM_NOTE) {
        read_note(reader, item);
    } else {
        if (kind == HW_ITEM_LABEL)
            item.look = read_look(reader);
        else
            item.type = read_type(reader, HW_KIND_FEATURE, HW_NO_TYPE);
        add_item(reader, &item);
    }
}

void hw_hexmap_read_items(HwMapReader *reader)
{
    HwItemKind kind = hw_hexmap_find_word(hw_hexmap_item_sections, hw_xml_name(reader->xml));
    g_assert(kind < HW_N_ITEM_KINDS);
    for (int depth = hw_xml_depth(reader->xml);
         hw_hexmap_next(reader, depth, hw_hexmap_item_elements[kind]);)
        read_item(reader, kind);
}
