#include "edit/floating.h"

#include "edit/contents.h"
#include "edit/locks.h"

HwFloating hw_floating_copy(const HwFloating *floating)
{
    return (HwFloating){hw_clip_ref(floating->clip), floating->at, floating->lifted,
                        floating->under ? hw_map_ref(floating->under) : NULL};
}

void hw_floating_clear(HwFloating *floating)
{
    g_clear_pointer(&floating->clip, hw_clip_unref);
    g_clear_pointer(&floating->under, hw_map_unref);
}

void hw_floating_take_clip(HwFloating *floating, HwClip *clip)
{
    hw_clip_unref(floating->clip);
    floating->clip = clip;
}

/* Whether @map lets the layers be edited on which @holder has work in the area. */
static gboolean check_layers(const HwMap *map, const HwMap *holder, const HwArea *area,
                             HwSideRule rule, GError **error)
{
    if (hw_map_editable_layers(map) == HW_ALL_LAYERS)
        return TRUE;
    HwContents contents = hw_map_count_contents(holder, area, rule);
    return hw_map_check_editable(map, hw_contents_layers(&contents), error);
}

gboolean hw_map_delete_area(HwMap *map, const HwArea *area, GError **error)
{
    return check_layers(map, map, area, HW_SIDES_TOUCHING, error) &&
           hw_map_clear_area(map, area, HW_ALL_LAYERS, HW_SIDES_TOUCHING, error);
}

static gboolean lift(HwFloating *floating, GError **error)
{
    g_autoptr(HwMap) under = hw_map_draft(hw_clip_source(floating->clip));
    if (!hw_map_delete_area(under, hw_clip_area(floating->clip), error))
        return FALSE;
    floating->under = g_steal_pointer(&under);
    return TRUE;
}

HwMap *hw_floating_put_down(HwFloating *floating, HwArea **footprint, HwJob *job, GError **error)
{
    const HwClip *clip = floating->clip;
    if (floating->lifted && hw_clip_is_home(clip, floating->at)) {
        *footprint = hw_area_ref(hw_clip_area(clip));
        return hw_map_ref(hw_clip_source(clip));
    }
    if (!floating->under && !lift(floating, error))
        return NULL;

    g_autoptr(HwMap) map = hw_map_draft(floating->under);
    g_autoptr(HwArea) covered = hw_clip_footprint(clip, hw_map_grid(map), floating->at);
    if (!hw_map_check_editable(map, HW_LAYER_BIT(HW_LAYER_TERRAIN), error) ||
        !check_layers(map, hw_clip_source(clip), hw_clip_area(clip), HW_SIDES_TOUCHING, error) ||
        !check_layers(map, map, covered, HW_SIDES_ENCLOSED, error) ||
        !hw_map_paste(map, clip, floating->at, covered, job, error))
        return NULL;
    *footprint = g_steal_pointer(&covered);
    return g_steal_pointer(&map);
}
