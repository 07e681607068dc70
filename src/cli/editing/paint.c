#include "cli/editing/editing.h"

#include "edit/paint.h"

/* In the order of HwPaint. */
static const char *const layers[] = {"terrain", "overlay", "region", NULL};

static const HwOption as_option = {
    .name = "as",
    .help = N_("What to paint: the base terrain, an overlay on it, or a region, which is added if "
               "the map has none of that name"),
    .kind = HW_OPTION_CHOICE,
    .fallback = "terrain",
    .choices = layers,
};

static gboolean choose_ink(const HwCall *call, HwMap *map, HwInk *ink, GError **error)
{
    const char *name = call->arguments[1];
    *ink = (HwInk){.remove = g_ascii_strcasecmp(name, "void") == 0};
    for (HwPaint paint = 0; layers[paint]; paint++) {
        if (g_str_equal(layers[paint], hw_options_text(call->options, as_option.name)))
            ink->paint = paint;
    }
    if (ink->paint != HW_PAINT_REGION)
        return hw_map_find_terrain(map, name, &ink->type, error);
    return ink->remove ||
           (hw_call_check_name(call, name, error) &&
            (ink->type = hw_map_ensure_type(map, HW_KIND_REGION, name, error)) != HW_NO_TYPE);
}

static gboolean paint(const HwCall *call, HwMap **map, GError **error)
{
    HwInk ink;
    if (!choose_ink(call, *map, &ink, error))
        return hw_call_blame_map(call, error);
    if (!hw_call_check_unlocked(call, *map, hw_paint_layer(ink.paint), error))
        return FALSE;

    for (int i = 2; i < call->n_arguments; i++) {
        HgHex hex;
        if (ink.paint == HW_PAINT_TERRAIN ? !hw_call_find_hex(call, *map, i, &hex, error)
                                          : !hw_call_find_board_hex(call, *map, i, &hex, error))
            return FALSE;
        if (!hw_map_paint_hex(*map, hex, &ink, error))
            return hw_call_blame_map(call, error);
    }
    return TRUE;
}

static HwExit run(const HwCall *call, GError **error)
{
    return hw_call_edit_map(call, paint, error);
}

const HwCommand hw_command_paint = {
    .name = "paint",
    .usage = N_("MAP TERRAIN HEX..."),
    .summary = N_("Paint hexes"),
    .details =
        N_("The terrain void takes hexes off the board, with all that lies on them but labels "
           "and notes. With --as, void removes the hexes' overlays or their region."),
    .min_arguments = 3,
    .max_arguments = G_MAXINT,
    .options = (const HwOption *const[]){&as_option, &hw_option_ignore_lock, NULL},
    .run = run,
};
