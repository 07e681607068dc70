/* Chooses the terrain, top overlay or region of a hex to paint with. */
#include "edit/tools/tool.h"

static gboolean press(HwToolbox *self, HwStroke *stroke)
{
    HwToolSettings settings = self->settings;
    HwStack overlays = hw_map_overlays(stroke->base, stroke->hex);
    HwTypeId id = hw_map_terrain(stroke->base, stroke->hex);
    if (settings.paint == HW_PAINT_REGION)
        id = hw_map_region(stroke->base, stroke->hex);
    else if (settings.paint == HW_PAINT_OVERLAY && overlays.count > 0)
        id = overlays.types[overlays.count - 1];

    if (id) {
        settings.types[hw_map_type(stroke->base, id)->kind] = id;
        hw_toolbox_set_settings(self, &settings);
    }
    return FALSE;
}

const HwToolClass hw_pick_tool = {.press = press};
