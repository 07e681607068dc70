#include "model/settings-private.h"

#include <glib/gi18n.h>
#include <math.h>

const char *const *hw_layer_names(void)
{
    static const char *const names[HW_N_LAYERS + 1] = {"terrain", "overlays", "regions",  "grid",
                                                       "sides",   "paths",    "features", "ids",
                                                       "labels",  "notes",    "tracing"};
    return names;
}

const char *hw_layer_title(HwLayer layer)
{
    static const char *const titles[HW_N_LAYERS] = {
        N_("Terrain"),  N_("Overlays"), N_("Regions"), N_("Grid"),  N_("Hexsides"), N_("Paths"),
        N_("Features"), N_("Hex IDs"),  N_("Labels"),  N_("Notes"), N_("Tracing")};
    g_return_val_if_fail(layer < HW_N_LAYERS, "");
    return _(titles[layer]);
}

static HgPoint finite_point(HgPoint point)
{
    return isfinite(point.x) && isfinite(point.y) ? point : (HgPoint){0, 0};
}

static HwTracing store_tracing(const HwTracing *tracing)
{
    if (!tracing->picture)
        return (HwTracing){0};
    return (HwTracing){
        .picture = g_bytes_ref(tracing->picture),
        .origin = finite_point(tracing->origin),
        .east = finite_point(tracing->east),
        .south = finite_point(tracing->south),
        .opacity = fmin(fmax(tracing->opacity, 0), 1),
        .over = tracing->over != FALSE,
    };
}

HwSettings *hw_settings_store(const HwSettings *settings)
{
    HwSettings *stored = g_atomic_rc_box_new(HwSettings);
    *stored = *settings;
    stored->title = hw_text_clean_name(settings->title);
    stored->subtitle = hw_text_clean_name(settings->subtitle);
    stored->theme = hw_text_clean_name(settings->theme);
    stored->scale_unit = hw_text_clean_name(settings->scale_unit);
    stored->tracing = store_tracing(&settings->tracing);
    if (!isfinite(settings->scale_distance) || settings->scale_distance <= 0)
        stored->scale_distance = 1;
    return stored;
}

HwSettings *hw_settings_ref(HwSettings *settings)
{
    return g_atomic_rc_box_acquire(settings);
}

static void clear_settings(gpointer data)
{
    HwSettings *settings = data;
    g_free((char *)settings->title);
    g_free((char *)settings->subtitle);
    g_free((char *)settings->theme);
    g_free((char *)settings->scale_unit);
    g_clear_pointer(&settings->tracing.picture, g_bytes_unref);
}

void hw_settings_unref(HwSettings *settings)
{
    g_atomic_rc_box_release_full(settings, clear_settings);
}

static gboolean points_equal(HgPoint a, HgPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static gboolean tracings_equal(const HwTracing *a, const HwTracing *b)
{
    return points_equal(a->origin, b->origin) && points_equal(a->east, b->east) &&
           points_equal(a->south, b->south) && a->opacity == b->opacity && a->over == b->over &&
           (a->picture == b->picture ||
            (a->picture && b->picture && g_bytes_equal(a->picture, b->picture)));
}

gboolean hw_settings_equal(const HwSettings *a, const HwSettings *b)
{
    return a == b || (g_str_equal(a->title, b->title) && g_str_equal(a->subtitle, b->subtitle) &&
                      g_str_equal(a->theme, b->theme) && a->default_terrain == b->default_terrain &&
                      a->stacking == b->stacking && a->furniture == b->furniture &&
                      a->id_position == b->id_position && a->scale_distance == b->scale_distance &&
                      g_str_equal(a->scale_unit, b->scale_unit) && a->hidden == b->hidden &&
                      a->locked == b->locked && a->secret == b->secret &&
                      tracings_equal(&a->tracing, &b->tracing));
}
