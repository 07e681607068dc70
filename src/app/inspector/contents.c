#include "app/inspector/contents.h"

#include "app/common/pictures.h"
#include "app/common/widgets.h"
#include "app/inspector/item-edit.h"
#include "model/stock.h"

#include <glib/gi18n.h>

enum {
    SWATCH_SIZE = 26,
    MAX_ITEM_ROWS = 30, /* of a kind */
};

/* One thing in a hex. The layer says which of the other members name it. */
typedef struct {
    HwDocument *document; /* outlives the rows */
    HwLayer layer;
    HgHex hex;
    HgDirection direction;
    HwTypeId type;
    HwItemId item;
} Thing;

typedef enum {
    TOGGLE_SECRET,
    REMOVE,
} Edit;

static void edit_stack(HwStack *stack, HwTypeId type, Edit edit)
{
    int index = hw_stack_find(stack, type);
    if (index >= 0 && edit == REMOVE)
        hw_stack_remove(stack, index);
    else if (index >= 0)
        stack->secret[index] = !stack->secret[index];
}

static void edit_hex(HwMap *draft, const Thing *thing, Edit edit)
{
    if (thing->layer == HW_LAYER_TERRAIN) {
        hw_map_set_secret(draft, thing->hex, !hw_map_is_secret(draft, thing->hex));
    } else if (thing->layer == HW_LAYER_REGIONS) {
        hw_map_set_region(draft, thing->hex, HW_NO_TYPE);
    } else if (thing->layer == HW_LAYER_OVERLAYS) {
        HwStack overlays = hw_map_overlays(draft, thing->hex);
        edit_stack(&overlays, thing->type, edit);
        hw_map_set_overlays(draft, thing->hex, &overlays);
    } else {
        HwStack types = hw_map_side(draft, hg_side(thing->hex, thing->direction));
        edit_stack(&types, thing->type, edit);
        hw_map_set_side(draft, hg_side(thing->hex, thing->direction), &types);
    }
}

static gboolean apply(GtkWidget *button, const Thing *thing, Edit edit)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_committed_map(thing->document));
    const HwItem *stored = hw_map_item(draft, thing->item);
    if (stored) {
        HwItem item = *stored;
        item.secret = !item.secret;
        return edit == REMOVE ? hw_commit_item_removal(button, thing->document, stored)
                              : hw_commit_item(button, thing->document, &item, NULL);
    }
    if (thing->item || !hw_check_unlocked(button, draft, thing->layer))
        return FALSE;
    edit_hex(draft, thing, edit);
    hw_document_commit(thing->document, draft, edit == REMOVE ? _("Remove") : _("Change Secrecy"));
    return TRUE;
}

static void secret_cb(GtkToggleButton *button, const Thing *thing)
{
    if (!apply(GTK_WIDGET(button), thing, TOGGLE_SECRET))
        gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
}

static void remove_cb(GtkWidget *button, const Thing *thing)
{
    apply(button, thing, REMOVE);
}

static void edit_cb(GtkWidget *button, const Thing *thing)
{
    hw_document_select_item(thing->document, thing->item);
}

static void add_button(GtkWidget *row, GtkWidget *button, GCallback clicked, Thing *thing)
{
    gtk_widget_set_focus_on_click(button, FALSE);
    g_signal_connect(button, "clicked", clicked, thing);
    gtk_box_append(GTK_BOX(row), button);
}

static void add_row(GtkBox *list, Thing described, const char *text, gboolean secret)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *swatch = described.type
                            ? hw_swatch_new(SWATCH_SIZE)
                            : g_object_new(GTK_TYPE_IMAGE, "icon-name", "hw-label-symbolic",
                                           "width-request", SWATCH_SIZE, NULL);
    Thing *thing = g_memdup2(&described, sizeof described);
    g_object_set_data_full(G_OBJECT(row), "thing", thing, g_free);

    if (thing->type)
        hw_swatch_set_type(swatch, hw_document_map(thing->document), thing->type, HW_SWATCH_WHOLE);
    gtk_box_append(GTK_BOX(row), swatch);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                "margin-start", 4, "ellipsize", PANGO_ELLIPSIZE_END,
                                "single-line-mode", TRUE, "max-width-chars", 1, NULL));

    if (thing->item)
        add_button(row, hw_icon_button_new("document-edit-symbolic", _("Edit")),
                   G_CALLBACK(edit_cb), thing);
    if (thing->layer != HW_LAYER_TERRAIN)
        add_button(row, hw_icon_button_new("user-trash-symbolic", _("Remove")),
                   G_CALLBACK(remove_cb), thing);

    GtkWidget *toggle =
        hw_icon_toggle_new("hw-secret-symbolic", thing->layer == HW_LAYER_TERRAIN
                                                     ? _("Hide the whole hex from players")
                                                     : _("Hide from players"));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(toggle), secret);
    /* A region is secret as a whole, in the palette. */
    gtk_widget_set_sensitive(toggle, thing->layer != HW_LAYER_REGIONS);
    add_button(row, toggle, G_CALLBACK(secret_cb), thing);
    gtk_box_append(list, row);
}

static const char *title_of(HwDocument *document, HwTypeId type)
{
    return hw_stock_title(hw_map_type(hw_document_map(document), type)->name);
}

static void add_items(GtkBox *list, HwDocument *document, HgHex hex, HwItemKind kind, HwLayer layer)
{
    g_autoptr(GPtrArray) items = hw_map_items_at(hw_document_map(document), kind, hex);
    for (guint i = 0; i < MIN(items->len, MAX_ITEM_ROWS); i++) {
        const HwItem *item = g_ptr_array_index(items, i);
        g_autofree char *text =
            item->type ? g_strjoin(" ", title_of(document, item->type), item->text, NULL)
                       : g_strdup(item->text);
        add_row(list, (Thing){document, layer, hex, .type = item->type, .item = item->id}, text,
                item->secret);
    }
}

static void add_sides(GtkBox *list, HwDocument *document, HgHex hex)
{
    const HwMap *map = hw_document_map(document);
    HgOrientation orientation = hg_grid_layout(hw_map_grid(map))->orientation;
    for (int position = 0; position < HG_NEIGHBORS; position++) {
        HgDirection direction = hg_direction_listed(orientation, HG_NEIGHBORS, position);
        HwStack types = hw_map_side(map, hg_side(hex, direction));
        for (int i = 0; i < types.count; i++) {
            /* Translators: a type, such as "river", and a direction, such as "NE" */
            g_autofree char *text =
                g_strdup_printf(_("%s, %s side"), title_of(document, types.types[i]),
                                hg_direction_name(orientation, direction));
            add_row(list, (Thing){document, HW_LAYER_SIDES, hex, direction, types.types[i]}, text,
                    types.secret[i]);
        }
    }
}

void hw_contents_fill(GtkBox *list, HwDocument *document, HgHex hex)
{
    const HwMap *map = hw_document_map(document);
    HwTypeId terrain = hw_map_terrain(map, hex), region = hw_map_region(map, hex);
    HwStack overlays = hw_map_overlays(map, hex);

    hw_box_clear(list);
    add_items(list, document, hex, HW_ITEM_LABEL, HW_LAYER_LABELS);
    add_items(list, document, hex, HW_ITEM_FEATURE, HW_LAYER_FEATURES);
    add_items(list, document, hex, HW_ITEM_PATH, HW_LAYER_PATHS);
    add_sides(list, document, hex);
    if (region)
        add_row(list, (Thing){document, HW_LAYER_REGIONS, hex, .type = region},
                title_of(document, region),
                (hw_map_type(map, region)->flags & HW_TYPE_SECRET) != 0);
    for (int i = overlays.count - 1; i >= 0; i--)
        add_row(list, (Thing){document, HW_LAYER_OVERLAYS, hex, .type = overlays.types[i]},
                title_of(document, overlays.types[i]), overlays.secret[i]);
    if (terrain)
        add_row(list, (Thing){document, HW_LAYER_TERRAIN, hex, .type = terrain},
                title_of(document, terrain), hw_map_is_secret(map, hex));
}
