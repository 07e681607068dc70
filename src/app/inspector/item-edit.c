#include "app/inspector/item-edit.h"

#include "app/common/notify.h"
#include "edit/locks.h"

#include <glib/gi18n.h>

static const struct {
    HwLayer layer;
    const char *edit_title, *removal_title;
} kinds[HW_N_ITEM_KINDS] = {
    [HW_ITEM_PATH] = {HW_LAYER_PATHS, N_("Edit Path"), N_("Remove Path")},
    [HW_ITEM_FEATURE] = {HW_LAYER_FEATURES, N_("Edit Feature"), N_("Remove Feature")},
    [HW_ITEM_LABEL] = {HW_LAYER_LABELS, N_("Edit Label"), N_("Remove Label")},
    [HW_ITEM_NOTE] = {HW_LAYER_NOTES, N_("Edit Note"), N_("Remove Note")},
};

gboolean hw_check_unlocked(GtkWidget *widget, const HwMap *map, HwLayer layer)
{
    g_autoptr(GError) error = NULL;
    if (hw_map_check_editable(map, HW_LAYER_BIT(layer), &error))
        return TRUE;
    hw_show_toast(widget, "%s", error->message);
    return FALSE;
}

gboolean hw_commit_item(GtkWidget *widget, HwDocument *document, const HwItem *item,
                        const char *key)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_committed_map(document));
    g_autoptr(GError) error = NULL;
    const char *title = _(kinds[item->kind].edit_title);
    if ((item->id && !hw_map_item(draft, item->id)) ||
        !hw_check_unlocked(widget, draft, kinds[item->kind].layer))
        return FALSE;

    HwItemId id = item->id ? item->id : hw_map_add_item(draft, item, &error);
    if (!id || (item->id && !hw_map_update_item(draft, item, &error))) {
        hw_show_toast(widget, "%s", error->message);
        return FALSE;
    }
    if (key) {
        g_autofree char *item_key = g_strdup_printf("%s of item %u", key, id);
        hw_document_commit_merging(document, draft, title, item_key);
    } else {
        hw_document_commit(document, draft, title);
    }
    return TRUE;
}

gboolean hw_commit_item_removal(GtkWidget *widget, HwDocument *document, const HwItem *item)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_committed_map(document));
    if (!hw_check_unlocked(widget, draft, kinds[item->kind].layer))
        return FALSE;
    hw_map_remove_item(draft, item->id);
    hw_document_commit(document, draft, _(kinds[item->kind].removal_title));
    return TRUE;
}
