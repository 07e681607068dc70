#include "edit/labels.h"

static gboolean is_blank(const char *text)
{
    g_autofree char *trimmed = hw_text_clean_name(text);
    return trimmed[0] == '\0';
}

gboolean hw_map_retext_label(HwMap *map, HwItemId id, const char *text, GError **error)
{
    if (is_blank(text)) {
        hw_map_remove_item(map, id);
        return TRUE;
    }
    HwItem label = *hw_map_item(map, id);
    label.text = text;
    return hw_map_update_item(map, &label, error);
}

gboolean hw_map_write_label(HwMap *map, const HwItem *model, HwItemId *id, GError **error)
{
    gboolean blank = is_blank(model->text);
    HwItemId added = blank ? HW_NO_ITEM : hw_map_add_item(map, model, error);
    if (id)
        *id = added;
    return blank || added;
}

gboolean hw_map_set_label(HwMap *map, HgHex hex, const char *text, GError **error)
{
    g_autoptr(GPtrArray) labels = hw_map_items_at(map, HW_ITEM_LABEL, hex);
    if (labels->len == 0)
        return hw_map_write_label(map, &(HwItem){.kind = HW_ITEM_LABEL, .hex = hex, .text = text},
                                  NULL, error);

    for (guint i = 1; i < labels->len; i++)
        hw_map_remove_item(map, ((const HwItem *)g_ptr_array_index(labels, i))->id);
    return hw_map_retext_label(map, ((const HwItem *)g_ptr_array_index(labels, 0))->id, text,
                               error);
}
