/* What the exports for game programs share: a board as one picture, in whole pixels. */
#pragma once

#include "formats/png/picture-options.h"

#define HW_SCREEN_HEX_SIZE_OPTION(fallback)                                                        \
    {                                                                                              \
        "hex-size", N_("Hex Size"),                                                                \
            N_("The distance across flats, in whole pixels; an inch is 96"), HW_OPTION_LENGTH,     \
            fallback                                                                               \
    }

typedef struct {
    HwView view;
    HwRenderOptions options;
    double width, height; /* whole, and perhaps too large for an int */
} HwScreenPicture;

/* From --hex-size. */
int hw_screen_hex_size(const HwOptions *options);
/* The map's usual picture, in the layers of --layers. */
HwRenderOptions hw_screen_render_options(const HwMap *map, const HwOptions *options);
/* Refuses hexes below @min_hex_size and a side above @max_side, and names a way out. */
gboolean hw_screen_picture_fits(const HwScreenPicture *picture, int max_side, int min_hex_size,
                                GError **error);
/* Also tells the user that what it shows is not held as data. */
gboolean hw_screen_picture_write(const HwScreenPicture *picture, const HwMap *map,
                                 GOutputStream *stream, HwJob *job, GError **error);

/* The map's title or else the file's name, for formats in which a board must have a name. */
char *hw_board_title(const HwMap *map, const HwTarget *target);
/* The name by which a text file refers to its companion. Fails unless it is UTF-8. */
char *hw_companion_name(const HwTarget *target, const char *suffix, GError **error);
