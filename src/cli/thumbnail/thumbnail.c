/* The small picture that file managers show for a map. */
#include "cli/core/command.h"
#include "formats/png/png.h"

#include <math.h>

static const HwOption size_option = {
    .name = "size",
    .help = N_("The longer side, in pixels"),
    .kind = HW_OPTION_INTEGER,
    .fallback = "256",
    .minimum = 1,
    .maximum = 4096,
};

static HwPngFrame fit_frame(const HwMap *map, const HwRenderOptions *options, int size)
{
    g_autoptr(HwRenderer) renderer = hw_renderer_new();
    HgBox box = hw_render_extents(renderer, map, options);
    double width = box.right - box.left, height = box.bottom - box.top;
    double hex_size = size / MAX(width, height);
    return (HwPngFrame){
        .view = {hex_size, {-box.left * hex_size, -box.top * hex_size}},
        .width = MAX(1, (int)lround(width * hex_size)),
        .height = MAX(1, (int)lround(height * hex_size)),
    };
}

static HwExit run(const HwCall *call, GError **error)
{
    g_autoptr(HwMap) map = hw_call_load_map(call, error);
    if (!map)
        return HW_EXIT_ERROR;

    /* Whoever looks over a game master's shoulder sees the file manager too. */
    g_autoptr(HwMap) shown = hw_map_for_players(map);
    HwRenderOptions options = hw_render_options_default(shown);
    options.furniture = FALSE;
    options.layers &= ~HW_LAYER_BIT(HW_LAYER_IDS);
    HwPngFrame frame =
        fit_frame(shown, &options, hw_options_integer(call->options, size_option.name));

    g_autoptr(HwTarget) target = hw_target_new(call->arguments[1]);
    GOutputStream *stream = hw_target_open(target, NULL, error);
    return hw_exit_unless(stream &&
                          hw_png_write_map(stream, shown, &options, &frame, call->job, error) &&
                          hw_target_commit(target, error));
}

const HwCommand hw_command_thumbnail = {
    .name = "thumbnail",
    .usage = N_("MAP OUT"),
    .summary = N_("Draw a small PNG of a map, without its secrets"),
    .min_arguments = 2,
    .max_arguments = 2,
    .options = (const HwOption *const[]){&size_option, NULL},
    .run = run,
};
