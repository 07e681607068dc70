#include "edit/locks.h"

#include "base/error.h"

#include <glib/gi18n.h>

static gboolean refuse_first(HwLayers layers, const char *format, GError **error)
{
    return !layers ||
           hw_fail(error, HW_ERROR_INVALID, format, hw_layer_title(g_bit_nth_lsf(layers, -1)));
}

gboolean hw_map_check_editable(const HwMap *map, HwLayers layers, GError **error)
{
    return refuse_first(layers & hw_map_settings(map)->locked,
                        _("The layer “%s” is locked. Unlock it to edit it."), error) &&
           refuse_first(layers & hw_map_settings(map)->hidden,
                        _("The layer “%s” is hidden. Show it to edit it."), error);
}

HwLayers hw_map_editable_layers(const HwMap *map)
{
    return HW_ALL_LAYERS & ~(hw_map_settings(map)->locked | hw_map_settings(map)->hidden);
}
