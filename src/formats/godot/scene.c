#include "formats/godot/scene.h"

void hw_godot_print(const HwGodotScene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(scene->output->text, format, arguments);
    va_end(arguments);
    hw_text_output_drain(scene->output, NULL);
}

void hw_godot_string(const HwGodotScene *scene, const char *text)
{
    GString *out = scene->output->text;
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        if (*text == '\n')
            g_string_append(out, "\\n");
        else if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\u%04x", (guint)*text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

void hw_godot_set_string(const HwGodotScene *scene, const char *key, const char *text)
{
    hw_godot_print(scene, "%s = ", key);
    hw_godot_string(scene, text);
    hw_godot_print(scene, "\n");
}

void hw_godot_set_float(const HwGodotScene *scene, const char *key, double value)
{
    /* Without a point, Godot reads an int. */
    HwShortText number = hw_format_rounded(value, 6);
    hw_godot_print(scene, "%s = %s%s\n", key, number.text, strchr(number.text, '.') ? "" : ".0");
}

void hw_godot_node(const HwGodotScene *scene, const char *name, guint number, const char *type,
                   const char *parent)
{
    hw_godot_print(scene, "\n[node name=\"%s", name);
    if (number > 0)
        hw_godot_print(scene, "%u", number);
    hw_godot_print(scene, "\" type=\"%s\"", type);
    if (parent)
        hw_godot_print(scene, " parent=\"%s\"", parent);
    hw_godot_print(scene, "]\n");
}

double hw_godot_cost(const HwGodotScene *scene, const HwType *type)
{
    HwCost cost = type->costs[scene->profile];
    return cost.passage == HW_PASS_IMPASSABLE ? -1 : cost.points;
}
