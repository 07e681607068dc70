/* Finding a hex by what a user types. */
#include "model/map.h"

#include "base/error.h"

#include <glib/gi18n.h>

/* Line breaks count as blanks, since they cannot be typed into a search or a command. */
static char *match_key(const char *text)
{
    g_autofree char *line = hw_text_clean_name(text);
    return hw_text_fold(line);
}

/* The hexes with a label of that text or, if there are none, of that text in another letter case.
 */
static GArray *find_labelled(const HwMap *map, const char *text)
{
    g_autoptr(GPtrArray) labels = hw_map_items(map, HW_ITEM_LABEL);
    g_autofree char *wanted = match_key(text);
    GArray *hexes = g_array_new(FALSE, FALSE, sizeof(HgHex));

    for (int loose = FALSE; loose <= TRUE && hexes->len == 0; loose++) {
        for (guint i = 0; i < labels->len; i++) {
            const HwItem *label = g_ptr_array_index(labels, i);
            g_autofree char *key = loose ? match_key(label->text) : NULL;
            gboolean repeated =
                hexes->len > 0 &&
                hg_hex_equal(g_array_index(hexes, HgHex, hexes->len - 1), label->hex);
            if (!repeated && (loose ? g_str_equal(key, wanted) : g_str_equal(label->text, text)))
                g_array_append_val(hexes, label->hex);
        }
    }
    return hexes;
}

gboolean hw_map_find_hex(const HwMap *map, const char *text, HgHex *hex, GError **error)
{
    const HgGrid *grid = hw_map_grid(map);
    g_autoptr(GError) id_error = NULL;
    if (hg_grid_parse_id(grid, text, hex, &id_error))
        return TRUE;

    g_autoptr(GArray) hexes = find_labelled(map, text);
    if (hexes->len == 1) {
        *hex = g_array_index(hexes, HgHex, 0);
        return TRUE;
    }
    if (hexes->len == 0 && id_error->code == HG_ERROR_OFF_BOARD)
        return hw_fail(error, HW_ERROR_INVALID, "%s", id_error->message);
    if (hexes->len == 0)
        return hw_fail(error, HW_ERROR_INVALID, _("%s, and no label has that text"),
                       id_error->message);

    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < hexes->len; i++)
        g_string_append_printf(ids, "%s%s", i > 0 ? ", " : "",
                               hg_grid_id(grid, g_array_index(hexes, HgHex, i)).text);
    return hw_fail(error, HW_ERROR_AMBIGUOUS,
                   _("Several hexes have the label “%s”: %s. Use an ID."), text, ids->str);
}
