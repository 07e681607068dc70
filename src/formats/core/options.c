#include "formats/format.h"

#include "base/error.h"
#include "model/rect.h"

#include <glib/gi18n.h>

#define MM_PER_INCH 25.4
#define MAX_LENGTH 1e6

struct HwOptions {
    GHashTable *values;
};

HwOptions *hw_options_new(void)
{
    HwOptions *options = g_new(HwOptions, 1);
    options->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return options;
}

static void copy_value(gpointer name, gpointer value, gpointer copy)
{
    hw_options_set(copy, name, value);
}

HwOptions *hw_options_copy(const HwOptions *options)
{
    HwOptions *copy = hw_options_new();
    if (options)
        g_hash_table_foreach(options->values, copy_value, copy);
    return copy;
}

void hw_options_free(HwOptions *options)
{
    g_hash_table_unref(options->values);
    g_free(options);
}

void hw_options_set(HwOptions *options, const char *name, const char *value)
{
    if (value)
        g_hash_table_insert(options->values, g_strdup(name), g_strdup(value));
    else
        g_hash_table_remove(options->values, name);
}

const char *hw_options_text(const HwOptions *options, const char *name)
{
    return options ? g_hash_table_lookup(options->values, name) : NULL;
}

/* The index of @word in any letter case. If it is absent, the error lists @choices. */
static int find_choice(const char *const *choices, const char *word, GError **error)
{
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(choices[i], word) == 0)
            return i;
    }
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    hw_fail(error, HW_ERROR_INVALID, _("“%s” is not one of: %s"), word, list);
    return -1;
}

static gboolean parse_length(const char *text, HwLength *length, GError **error)
{
    static const struct {
        const char *suffix;
        double factor;
        gboolean physical;
    } units[] = {
        {"mm", 1, TRUE},  {"cm", 10, TRUE}, {"in", MM_PER_INCH, TRUE},
        {"px", 1, FALSE}, {"", 1, FALSE},
    };
    g_autofree char *number = g_strstrip(g_ascii_strdown(text, -1));
    gsize unit = 0;
    while (!g_str_has_suffix(number, units[unit].suffix))
        unit++;
    number[strlen(number) - strlen(units[unit].suffix)] = '\0';

    double value;
    if (!hw_parse_double(number, &value) || value <= 0 || value > MAX_LENGTH)
        return hw_fail(error, HW_ERROR_INVALID,
                       _("“%s” is not a length, such as 56 (pixels), 16mm or 0.75in"), text);
    *length = (HwLength){value * units[unit].factor, units[unit].physical};
    return TRUE;
}

static gboolean parse_layers(const char *text, HwLayers *layers, GError **error)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    *layers = 0;
    for (char **name = names; *name; name++) {
        int layer = find_choice(hw_layer_names(), g_strstrip(*name), error);
        if (layer < 0)
            return FALSE;
        *layers |= HW_LAYER_BIT(layer);
    }
    return TRUE;
}

static gboolean check_profile(const char *text, const HwMap *map, GError **error)
{
    const HwPalette *palette = hw_map_palette(map);
    const char *names[HW_MAX_PROFILES + 1] = {NULL};
    for (int i = 0; i < hw_palette_n_profiles(palette); i++)
        names[i] = hw_palette_profile(palette, i)->name;
    return hw_palette_find_profile(palette, text) >= 0 || find_choice(names, text, error) >= 0;
}

/* An ID may hold a colon itself, so each colon is tried as the divide. */
static gboolean parse_area(const char *text, const HwMap *map, HgRect *area, GError **error)
{
    const HgGrid *grid = hw_map_grid(map);
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        g_autofree char *start = g_strndup(text, colon - text);
        GError **last_error = strchr(colon + 1, ':') ? NULL : error;
        HgHex first, second;
        if (hw_map_find_hex(map, start, &first, last_error) &&
            hw_map_find_hex(map, colon + 1, &second, last_error)) {
            *area = hw_rect_union(hw_rect_of_cell(hg_grid_cell(grid, first)),
                                  hw_rect_of_cell(hg_grid_cell(grid, second)));
            return TRUE;
        }
    }
    if (!strchr(text, ':'))
        hw_fail(error, HW_ERROR_INVALID, _("“%s” is not two corner hexes, such as 0718:1224"),
                text);
    return FALSE;
}

static gboolean check_value(const HwOption *option, const char *value, const HwMap *map,
                            GError **error)
{
    static const char *const truths[] = {"true", "false", NULL};
    int number;
    switch (option->kind) {
    case HW_OPTION_FLAG:
        return find_choice(truths, value, error) >= 0;
    case HW_OPTION_INTEGER:
        return (hw_parse_int(value, &number) && number >= option->minimum &&
                number <= option->maximum) ||
               hw_fail(error, HW_ERROR_INVALID, _("“%s” is not a whole number from %d to %d"),
                       value, option->minimum, option->maximum);
    case HW_OPTION_LENGTH:
        return parse_length(value, &(HwLength){0}, error);
    case HW_OPTION_CHOICE:
        return find_choice(option->choices, value, error) >= 0;
    case HW_OPTION_LAYERS:
        return parse_layers(value, &(HwLayers){0}, error);
    case HW_OPTION_PROFILE:
        return !map || check_profile(value, map, error);
    case HW_OPTION_AREA:
        return !map || parse_area(value, map, &(HgRect){0}, error);
    case HW_OPTION_TEXT:
        break;
    }
    return TRUE;
}

gboolean hw_option_check(const HwOption *option, const char *value, const HwMap *map,
                         GError **error)
{
    if (check_value(option, value, map, error))
        return TRUE;
    g_prefix_error(error, "--%s: ", option->name);
    return FALSE;
}

HwOptions *hw_options_resolve(const HwOptions *options, const HwOption *const *list,
                              const HwMap *map, GError **error)
{
    g_autoptr(HwOptions) resolved = hw_options_new();
    for (; list && *list; list++) {
        const HwOption *option = *list;
        const char *value = hw_options_text(options, option->name);
        if (value && !hw_option_check(option, value, map, error))
            return NULL;
        if (value && option->kind == HW_OPTION_CHOICE)
            value = option->choices[find_choice(option->choices, value, NULL)];
        hw_options_set(resolved, option->name, value ? value : option->fallback);
    }
    return g_steal_pointer(&resolved);
}

gboolean hw_options_flag(const HwOptions *options, const char *name)
{
    const char *text = hw_options_text(options, name);
    return text && g_ascii_strcasecmp(text, "true") == 0;
}

int hw_options_integer(const HwOptions *options, const char *name)
{
    const char *text = hw_options_text(options, name);
    int number;
    return text && hw_parse_int(text, &number) ? number : 0;
}

HwLength hw_options_length(const HwOptions *options, const char *name)
{
    const char *text = hw_options_text(options, name);
    HwLength length = {0};
    if (text)
        parse_length(text, &length, NULL);
    return length;
}

HwLayers hw_options_layers(const HwOptions *options, const char *name, const HwMap *map)
{
    const char *text = hw_options_text(options, name);
    HwLayers layers;
    if (text && parse_layers(text, &layers, NULL))
        return layers;
    return HW_ALL_LAYERS & ~hw_map_settings(map)->hidden & ~HW_LAYER_BIT(HW_LAYER_TRACING);
}

int hw_options_profile(const HwOptions *options, const char *name, const HwMap *map)
{
    const char *text = hw_options_text(options, name);
    int profile = text ? hw_palette_find_profile(hw_map_palette(map), text) : 0;
    return MAX(profile, 0);
}

HgRect hw_options_area(const HwOptions *options, const char *name, const HwMap *map)
{
    const char *text = hw_options_text(options, name);
    HgRect area = hg_grid_cells(hw_map_grid(map));
    if (text)
        parse_area(text, map, &area, NULL);
    return area;
}
