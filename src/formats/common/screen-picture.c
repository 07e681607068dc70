#include "formats/common/screen-picture.h"

#include "base/error.h"
#include "formats/png/png.h"

#include <glib/gi18n.h>
#include <math.h>

#define PIXELS_PER_MM (96 / 25.4)

int hw_screen_hex_size(const HwOptions *options)
{
    HwLength size = hw_options_length(options, "hex-size");
    return (int)lround(size.physical ? size.value * PIXELS_PER_MM : size.value);
}

HwRenderOptions hw_screen_render_options(const HwMap *map, const HwOptions *options)
{
    HwRenderOptions drawing = hw_render_options_default(map);
    drawing.layers = hw_options_layers(options, hw_option_layers.name, map);
    return drawing;
}

gboolean hw_screen_picture_fits(const HwScreenPicture *picture, int max_side, int min_hex_size,
                                GError **error)
{
    double longest = MAX(picture->width, picture->height);
    if (picture->view.hex_size < min_hex_size)
        return hw_fail(error, HW_ERROR_INVALID,
                       _("This format needs a hex size of at least %d pixels"), min_hex_size);
    if (longest <= max_side)
        return TRUE;
    int largest = (int)(picture->view.hex_size * max_side / (longest + 1));
    if (largest < min_hex_size)
        return hw_fail(error, HW_ERROR_TOO_LARGE,
                       _("The picture would have %.0f × %.0f pixels, but this format takes %d a "
                         "side. Even the smallest hexes do not fit, so crop the map."),
                       picture->width, picture->height, max_side);
    return hw_fail(error, HW_ERROR_TOO_LARGE,
                   _("The picture would have %.0f × %.0f pixels, but this format takes %d a side. "
                     "Choose a hex size of at most %d pixels, or crop the map."),
                   picture->width, picture->height, max_side, largest);
}

gboolean hw_screen_picture_write(const HwScreenPicture *picture, const HwMap *map,
                                 GOutputStream *stream, HwJob *job, GError **error)
{
    hw_job_warn(job,
                _("Terrain, regions and lines are only drawn in the picture, not held as data."));
    hw_picture_warn_of_letters(map, &picture->options, job);
    HwPngFrame frame = {picture->view, (int)picture->width, (int)picture->height};
    return hw_png_write_map(stream, map, &picture->options, &frame, job, error);
}

char *hw_board_title(const HwMap *map, const HwTarget *target)
{
    g_autofree char *stem = hw_target_file_name(target, "");
    return hw_text_clean_name(*hw_map_settings(map)->title ? hw_map_settings(map)->title : stem);
}

char *hw_companion_name(const HwTarget *target, const char *suffix, GError **error)
{
    g_autofree char *name = hw_target_file_name(target, suffix);
    if (g_utf8_validate(name, -1, NULL))
        return g_steal_pointer(&name);
    hw_fail(error, HW_ERROR_INVALID,
            _("The file’s name is not UTF-8, so the export could not name its picture"));
    return NULL;
}
