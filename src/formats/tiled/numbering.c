#include "formats/tiled/numbering.h"

static const struct {
    const char *name;
    gsize offset;
} numbers[] = {
    {TILED_OWN "first-row", G_STRUCT_OFFSET(HgLayout, first_row)},
    {TILED_OWN "first-column", G_STRUCT_OFFSET(HgLayout, first_column)},
    {TILED_OWN "first-row-letter", G_STRUCT_OFFSET(HgLayout, first_row_letter)},
    {TILED_OWN "first-column-letter", G_STRUCT_OFFSET(HgLayout, first_column_letter)},
};

static void write_choice(TiledOutput *output, const char *name, HgSetting setting, guint value)
{
    hw_tiled_put_text_property(output, name, hg_setting_names(setting)[value]);
}

void hw_tiled_write_numbering(TiledOutput *output, const HgLayout *layout)
{
    hw_tiled_put_text_property(output, TILED_OWN "ids", layout->pattern);
    hw_tiled_put_text_property(output, TILED_OWN "prefix", layout->prefix);
    write_choice(output, TILED_OWN "origin", HG_SETTING_ORIGIN, layout->origin);
    write_choice(output, TILED_OWN "letters", HG_SETTING_LETTERS, layout->letters);
    write_choice(output, TILED_OWN "slant", HG_SETTING_SLANT, layout->slant);
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        hw_tiled_put_int_property(output, numbers[i].name,
                                  G_STRUCT_MEMBER(int, layout, numbers[i].offset));
}

static guint read_choice(const TiledProperties *properties, const char *name, HgSetting setting)
{
    const char *const *names = hg_setting_names(setting);
    for (guint i = 0; names[i]; i++) {
        if (g_str_equal(names[i], hw_tiled_property(properties, name, "")))
            return i;
    }
    return 0;
}

void hw_tiled_read_numbering(const TiledProperties *properties, HgLayout *layout)
{
    const char *pattern = hw_tiled_property(properties, TILED_OWN "ids", NULL);
    if (pattern)
        g_strlcpy(layout->pattern, pattern, sizeof layout->pattern);
    g_strlcpy(layout->prefix, hw_tiled_property(properties, TILED_OWN "prefix", ""),
              sizeof layout->prefix);
    layout->origin = read_choice(properties, TILED_OWN "origin", HG_SETTING_ORIGIN);
    layout->letters = read_choice(properties, TILED_OWN "letters", HG_SETTING_LETTERS);
    layout->slant = read_choice(properties, TILED_OWN "slant", HG_SETTING_SLANT);
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        int value;
        if (hw_parse_int(hw_tiled_property(properties, numbers[i].name, ""), &value))
            G_STRUCT_MEMBER(int, layout, numbers[i].offset) = value;
    }
}
