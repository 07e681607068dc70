#include "cli/core/command.h"

#include "edit/resize.h"

static const char *const presets[] = {"divine-right", "minefield", "wargame", "traveller", NULL};
static const char *const orientations[] = {"pointy", "flat", NULL};
static const char *const origins[] = {"top-left", "bottom-left", "top-right", "bottom-right", NULL};
static const char *const shifts[] = {"odd", "even", NULL};
static const char *const letters[] = {"aa-ab", "aa-bb", NULL};
static const char *const slants[] = {"none", "rising", "falling", NULL};

// clang-format off
#define CHOICE(name, help, choices) {name, NULL, help, HW_OPTION_CHOICE, NULL, choices}
#define SIZE(name, help) {name, NULL, help, HW_OPTION_INTEGER, NULL, NULL, 1, HG_MAX_SIZE}
#define FIRST(name, help) {name, NULL, help, HW_OPTION_INTEGER, NULL, NULL, -HG_MAX_FIRST, HG_MAX_FIRST}
// clang-format on

const HwOption hw_shape_options[] = {
    {"preset", NULL, N_("The board that the other options change"), HW_OPTION_CHOICE,
     "divine-right", presets},
    SIZE("rows", N_("The number of rows")),
    SIZE("columns", N_("The number of columns")),
    CHOICE("orientation", N_("Whether hexes have a point or a flat side on top"), orientations),
    CHOICE("shifted",
           N_("Which rows are pushed east, or which columns south, by their printed numbers"),
           shifts),
};

const HwOption hw_numbering_options[] = {
    CHOICE("origin", N_("The corner with the first row and column"), origins),
    FIRST("first", N_("The number of the first row and the first column")),
    FIRST("first-row", N_("The number of the first row")),
    FIRST("first-column", N_("The number of the first column")),
    {"ids", NULL,
     N_("The pattern of IDs: R and C are the row and column in digits, r and c in "
        "letters, as in RRCC, CC.RR or cR"),
     HW_OPTION_TEXT},
    {"prefix", NULL, N_("The text before each ID"), HW_OPTION_TEXT},
    CHOICE("letters", N_("What follows Z"), letters),
    CHOICE("slant", N_("Whether numbers stay constant along a diagonal"), slants),
};

static int chosen(const HwOptions *options, const char *name, HgSetting setting, int fallback)
{
    const char *const *names = hg_setting_names(setting);
    for (int i = 0; names[i]; i++) {
        if (g_strcmp0(names[i], hw_options_text(options, name)) == 0)
            return i;
    }
    return fallback;
}

static void override_number(const HwOptions *options, const char *name, int *number)
{
    if (hw_options_text(options, name))
        *number = hw_options_integer(options, name);
}

static gboolean override_text(const HwOptions *options, const char *name, char text[HG_TEXT_SIZE],
                              GError **error)
{
    const char *value = hw_options_text(options, name);
    return !value || g_strlcpy(text, value, HG_TEXT_SIZE) < HG_TEXT_SIZE ||
           hw_fail(error, HW_ERROR_TOO_LARGE, _("--%s takes at most %d bytes"), name,
                   HG_TEXT_SIZE - 1);
}

gboolean hw_call_override_layout(const HwCall *call, HgLayout *layout, GError **error)
{
    const HwOptions *options = call->options;
    override_number(options, "rows", &layout->rows);
    override_number(options, "columns", &layout->columns);
    override_number(options, "first", &layout->first_row);
    override_number(options, "first", &layout->first_column);
    override_number(options, "first-row", &layout->first_row);
    override_number(options, "first-column", &layout->first_column);
    layout->orientation =
        chosen(options, "orientation", HG_SETTING_ORIENTATION, layout->orientation);
    layout->origin = chosen(options, "origin", HG_SETTING_ORIGIN, layout->origin);
    layout->shifted = chosen(options, "shifted", HG_SETTING_SHIFTED, layout->shifted);
    layout->letters = chosen(options, "letters", HG_SETTING_LETTERS, layout->letters);
    layout->slant = chosen(options, "slant", HG_SETTING_SLANT, layout->slant);
    return override_text(options, "ids", layout->pattern, error) &&
           override_text(options, "prefix", layout->prefix, error);
}

HgGrid *hw_call_new_grid(const HwCall *call, GError **error)
{
    HgLayout layout;
    if (!hg_layout_init_preset(&layout, hw_options_text(call->options, "preset"), error) ||
        !hw_call_override_layout(call, &layout, error))
        return NULL;

    HgGrid *grid = hg_grid_new(&layout, error);
    g_autofree char *widening = grid ? hw_describe_widening(layout.pattern, grid) : NULL;
    if (widening)
        hw_job_warn(call->job, "%s", widening);
    return grid;
}
