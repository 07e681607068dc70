/* Hexsides and items, each on a line with its printed ID. */
#include "formats/hexmap/write-private.h"

static void put_type(HwMapWriter *writer, HwTypeId type)
{
    hw_xml_set(writer->xml, "type", hw_map_type(writer->map, type)->name);
}

typedef struct {
    const HgGrid *grid;
    GArray *keys; /* guint32, which sort as cells are read: from the top left */
} SideList;

enum {
    KEY_STRIDE = HG_MAX_SIZE + 2, /* a hexside may belong to a cell one beyond the edge */
    SIDES_OF_A_CELL = 3,
};

static void list_side(HgSide side, const HwStack *types, gpointer data)
{
    SideList *list = data;
    HgCell cell = hg_grid_cell(list->grid, side.hex);
    guint32 key = ((cell.y + 1) * KEY_STRIDE + cell.x + 1) * SIDES_OF_A_CELL + side.direction;
    g_array_append_val(list->keys, key);
}

static HgSide side_of_key(const HgGrid *grid, guint32 key)
{
    int index = (int)(key / SIDES_OF_A_CELL);
    HgCell cell = {index % KEY_STRIDE - 1, index / KEY_STRIDE - 1};
    return hg_side(hg_grid_hex(grid, cell), key % SIDES_OF_A_CELL);
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint32 *)a - (int)*(const guint32 *)b;
}

static void write_sides(HwMapWriter *writer)
{
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(guint32));
    hw_map_foreach_side(writer->map, hg_grid_cells(writer->grid), list_side,
                        &(SideList){writer->grid, keys});
    g_array_sort(keys, compare_keys);

    hw_hexmap_open_section(writer, "sides");
    for (guint i = 0; i < keys->len && hw_hexmap_write_step(writer, i, keys->len); i++) {
        HgSide side = side_of_key(writer->grid, g_array_index(keys, guint32, i));
        HwStack stack = hw_map_side(writer->map, side);
        for (int level = 0; level < stack.count; level++) {
            hw_hexmap_open_entry(writer, "side");
            hw_xml_set(writer->xml, "at", hg_grid_side_name(writer->grid, side).text);
            put_type(writer, stack.types[level]);
            hw_hexmap_put_flag(writer, "secret", stack.secret[level]);
            hw_xml_close(writer->xml);
        }
    }
    hw_hexmap_close_section(writer);
}

static void write_path_hexes(HwMapWriter *writer, const HwItem *path)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < path->n_hexes; i++) {
        HgId id = hg_grid_id(writer->grid, path->hexes[i]);
        if (i > 0)
            g_string_append_c(ids, ' ');
        for (const char *each = id.text; *each; each++) {
            if (*each == ' ' || *each == '%')
                g_string_append_printf(ids, "%%%02X", *each);
            else
                g_string_append_c(ids, *each);
        }
    }
    hw_xml_write_text(writer->xml, ids->str);
}

static void put_look(HwMapWriter *writer, const HwLabelLook *look)
{
    if (look->style != HW_LABEL_PLACE)
        hw_xml_set(writer->xml, "style", hw_label_style_names()[look->style]);
    hw_hexmap_put_text(writer, "font", look->font);
    hw_hexmap_put_number(writer, "size", look->size);
    if (look->color)
        hw_xml_set_color(writer->xml, "color", look->color);
    hw_hexmap_put_number(writer, "angle", look->angle);
    hw_hexmap_put_number(writer, "spacing", look->spacing);
    hw_hexmap_put_number(writer, "offset-x", look->offset.x);
    hw_hexmap_put_number(writer, "offset-y", look->offset.y);
}

static void write_properties(HwMapWriter *writer, const HwItem *note)
{
    for (guint i = 0; i < note->n_properties; i++) {
        hw_xml_open(writer->xml, "property");
        hw_xml_set(writer->xml, "key", note->properties[i].key);
        hw_xml_set(writer->xml, "value", note->properties[i].value);
        hw_xml_close(writer->xml);
    }
}

static void write_item(HwMapWriter *writer, const HwItem *item)
{
    hw_hexmap_open_entry(writer, hw_hexmap_item_elements[item->kind]);
    if (item->kind != HW_ITEM_PATH)
        hw_xml_set(writer->xml, "hex", hg_grid_id(writer->grid, item->hex).text);
    if (item->type)
        put_type(writer, item->type);
    if (item->kind == HW_ITEM_LABEL) {
        hw_xml_set(writer->xml, "text", item->text);
        put_look(writer, &item->look);
    } else {
        hw_hexmap_put_text(writer, "text", item->text);
    }
    hw_hexmap_put_flag(writer, "secret", item->secret);

    if (item->kind == HW_ITEM_PATH)
        write_path_hexes(writer, item);
    write_properties(writer, item);
    hw_xml_close(writer->xml);
}

void hw_hexmap_write_items(HwMapWriter *writer)
{
    write_sides(writer);
    for (HwItemKind kind = 0; kind < HW_N_ITEM_KINDS; kind++) {
        g_autoptr(GPtrArray) items = hw_map_items(writer->map, kind);
        hw_hexmap_open_section(writer, hw_hexmap_item_sections[kind]);
        for (guint i = 0; i < items->len && hw_hexmap_write_step(writer, i, items->len); i++)
            write_item(writer, g_ptr_array_index(items, i));
        hw_hexmap_close_section(writer);
    }
}
