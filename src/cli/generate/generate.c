#include "edit/generate/generate.h"
#include "cli/core/command.h"

#define PERCENT 100.0

static const HwOption seed_option = {
    .name = "seed",
    .help = N_("The number that decides the land. Without it, one is picked and reported"),
    .kind = HW_OPTION_INTEGER,
    .maximum = G_MAXINT,
};

static const HwOption style_option = {
    .name = "style",
    .help = N_("The shape of the land"),
    .kind = HW_OPTION_CHOICE,
    .fallback = "continent",
    .choices = hw_land_styles,
};

static const HwOption land_option = {
    .name = "land",
    .help = N_("The percentage of hexes above sea level, if not the style’s"),
    .kind = HW_OPTION_INTEGER,
    .minimum = (int)(HW_MIN_LAND_SHARE * PERCENT),
    .maximum = (int)(HW_MAX_LAND_SHARE * PERCENT),
};

static HwLandOptions read_options(const HwOptions *given)
{
    HwLandOptions options = {0};
    for (HwLandStyle style = 0; style < HW_N_LAND_STYLES; style++) {
        if (g_str_equal(hw_options_text(given, style_option.name), hw_land_styles[style]))
            options.style = style;
    }
    if (hw_options_text(given, land_option.name))
        options.land_share = hw_options_integer(given, land_option.name) / PERCENT;
    if (hw_options_text(given, seed_option.name)) {
        options.seed = (guint32)hw_options_integer(given, seed_option.name);
    } else {
        options.seed = (guint32)g_random_int_range(1, 1000000);
        hw_print_message(_("To get this land again, give --seed %u"), options.seed);
    }
    return options;
}

static HwExit run(const HwCall *call, GError **error)
{
    g_autoptr(HgGrid) grid = hw_call_new_grid(call, error);
    if (!grid)
        return HW_EXIT_ERROR;

    HwLandOptions options = read_options(call->options);
    g_autoptr(HwMap) base = hw_map_new(grid);
    g_autoptr(HwMap) map = hw_generate_land(base, &options, call->job, error);
    return map ? hw_call_write_new_map(call, map, error) : HW_EXIT_ERROR;
}

const HwCommand hw_command_generate = {
    .name = "generate",
    .usage = N_("OUT"),
    .summary = N_("Make a first draft of a land from a seed"),
    .details = N_("Draws coasts, mountain ranges, climates from a cold north to a hot south, and "
                  "rivers that run downhill. The same seed and options give the same map."),
    .min_arguments = 1,
    .max_arguments = 1,
    .options = (const HwOption *const[]){&seed_option, &style_option, &land_option,
                                         HW_LAYOUT_OPTIONS, NULL},
    .run = run,
};
