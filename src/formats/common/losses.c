#include "formats/common/losses.h"

#include <glib/gi18n.h>

typedef struct {
    guint overlays, regions, sides, looks, notes, properties, pictures, secrets;
} Counts;

static guint count_secret_entries(const HwStack *stack)
{
    guint count = 0;
    for (int i = 0; i < stack->count; i++)
        count += stack->secret[i];
    return count;
}

static void count_overlays(HgHex hex, const HwStack *stack, gpointer data)
{
    Counts *counts = data;
    counts->overlays += stack->count;
    counts->secrets += count_secret_entries(stack);
}

static void count_side(HgSide side, const HwStack *stack, gpointer data)
{
    Counts *counts = data;
    counts->sides++;
    counts->secrets += count_secret_entries(stack);
}

static void count_hexes(const HwMap *map, Counts *counts)
{
    HgRect cells = hg_grid_cells(hw_map_grid(map));
    g_autofree guint16 *secret = g_new(guint16, cells.width);
    for (int y = 0; y < cells.height; y++) {
        hw_map_read_row(map, HW_ROW_SECRET, (HgCell){0, y}, cells.width, secret);
        for (int x = 0; x < cells.width; x++)
            counts->secrets += secret[x];
    }
    hw_map_foreach_overlay(map, cells, count_overlays, counts);
    hw_map_foreach_side(map, cells, count_side, counts);
}

static gboolean is_styled(const HwLabelLook *look)
{
    return look->style != HW_LABEL_PLACE || *look->font || look->size != 0 || look->color != 0 ||
           look->angle != 0 || look->spacing != 0 || look->offset.x != 0 || look->offset.y != 0;
}

static void count_items(const HwMap *map, Counts *counts)
{
    for (HwItemKind kind = 0; kind < HW_N_ITEM_KINDS; kind++) {
        g_autoptr(GPtrArray) items = hw_map_items(map, kind);
        for (guint i = 0; i < items->len; i++) {
            const HwItem *item = items->pdata[i];
            counts->secrets += item->secret != FALSE;
            counts->looks += kind == HW_ITEM_LABEL && is_styled(&item->look);
            counts->notes += kind == HW_ITEM_NOTE && *item->text;
            counts->properties += item->n_properties;
        }
    }
}

static void count_types(const HwMap *map, Counts *counts)
{
    g_autofree guint *uses = hw_map_count_uses(map);
    for (guint id = 1; id < hw_palette_id_limit(hw_map_palette(map)); id++) {
        const HwType *type = hw_map_type(map, id);
        if (!type || uses[id] == 0)
            continue;
        counts->regions += type->kind == HW_KIND_REGION;
        counts->pictures += type->picture != NULL;
        counts->secrets += (type->flags & HW_TYPE_SECRET) != 0;
    }
}

static void warn_if_any(HwJob *job, guint count, const char *format)
{
    if (count > 0)
        hw_job_warn(job, format, count);
}

static void warn_of_content(const HwMap *map, const Counts *counts, HwHolds holds, HwJob *job)
{
    guint n = holds & HW_HOLDS_OVERLAYS ? 0 : counts->overlays;
    warn_if_any(job, n, ngettext("%u overlay is left out.", "%u overlays are left out.", n));
    n = holds & HW_HOLDS_REGIONS ? 0 : counts->regions;
    warn_if_any(job, n, ngettext("%u region is left out.", "%u regions are left out.", n));
    n = holds & HW_HOLDS_SIDES ? 0 : counts->sides;
    warn_if_any(job, n,
                ngettext("%u hexside line is left out.", "%u hexside lines are left out.", n));
    n = holds & HW_HOLDS_PATHS ? 0 : hw_map_count_items(map, HW_ITEM_PATH);
    warn_if_any(job, n, ngettext("%u path is left out.", "%u paths are left out.", n));
    n = holds & HW_HOLDS_FEATURES ? 0 : hw_map_count_items(map, HW_ITEM_FEATURE);
    warn_if_any(job, n, ngettext("%u feature is left out.", "%u features are left out.", n));
    n = holds & HW_HOLDS_LABELS ? 0 : hw_map_count_items(map, HW_ITEM_LABEL);
    warn_if_any(job, n, ngettext("%u label is left out.", "%u labels are left out.", n));
    n = holds & HW_HOLDS_LABEL_LOOKS || !(holds & HW_HOLDS_LABELS) ? 0 : counts->looks;
    warn_if_any(job, n, ngettext("%u label loses its style.", "%u labels lose their styles.", n));
    n = holds & HW_HOLDS_NOTES ? 0 : counts->notes;
    warn_if_any(job, n, ngettext("%u note is left out.", "%u notes are left out.", n));
    n = holds & HW_HOLDS_PROPERTIES ? 0 : counts->properties;
    warn_if_any(job, n, ngettext("%u property is left out.", "%u properties are left out.", n));
    n = holds & HW_HOLDS_PICTURES ? 0 : counts->pictures;
    warn_if_any(job, n,
                ngettext("The picture of %u type is left out.",
                         "The pictures of %u types are left out.", n));
}

static void warn_of_settings(const HwMap *map, HwHolds holds, HwJob *job)
{
    const HwSettings *settings = hw_map_settings(map);
    guint others = hw_palette_n_profiles(hw_map_palette(map)) - 1;
    if (!(holds & HW_HOLDS_COSTS))
        hw_job_warn(job, _("Movement costs are left out."));
    else if (!(holds & HW_HOLDS_PROFILES))
        warn_if_any(job, others,
                    ngettext("The costs of %u other movement profile are left out.",
                             "The costs of %u other movement profiles are left out.", others));
    if (!(holds & HW_HOLDS_IDS))
        hw_job_warn(job, _("The hexes’ IDs are left out."));
    if (!(holds & HW_HOLDS_TITLE) && (*settings->title || *settings->subtitle))
        hw_job_warn(job, _("The title is left out."));
    if (!(holds & HW_HOLDS_TRACING) && settings->tracing.picture)
        hw_job_warn(job, _("The traced scan is left out."));
}

void hw_warn_of_losses(const HwMap *map, HwHolds holds, HwJob *job)
{
    Counts counts = {0};
    count_hexes(map, &counts);
    count_items(map, &counts);
    count_types(map, &counts);
    warn_of_content(map, &counts, holds, job);
    warn_of_settings(map, holds, job);
    if (!(holds & HW_HOLDS_SECRECY) && (counts.secrets > 0 || hw_map_settings(map)->secret))
        hw_job_warn(
            job, _("What is secret is exported like all else. The players’ export leaves it out."));
}

void hw_warn_of_path_names(const HwMap *map, HwJob *job)
{
    g_autoptr(GPtrArray) paths = hw_map_items(map, HW_ITEM_PATH);
    guint n = 0;
    for (guint i = 0; i < paths->len; i++)
        n += *((const HwItem *)paths->pdata[i])->text != '\0';
    warn_if_any(job, n, ngettext("%u path loses its name.", "%u paths lose their names.", n));
}

HwHolds hw_holds_in_picture(HwLayers layers)
{
    static const HwHolds shown[HW_N_LAYERS] = {
        [HW_LAYER_TERRAIN] = HW_HOLDS_PICTURES,
        [HW_LAYER_OVERLAYS] = HW_HOLDS_OVERLAYS,
        [HW_LAYER_REGIONS] = HW_HOLDS_REGIONS,
        [HW_LAYER_SIDES] = HW_HOLDS_SIDES,
        [HW_LAYER_PATHS] = HW_HOLDS_PATHS,
        [HW_LAYER_FEATURES] = HW_HOLDS_FEATURES,
        [HW_LAYER_IDS] = HW_HOLDS_IDS,
        [HW_LAYER_LABELS] = HW_HOLDS_LABELS | HW_HOLDS_LABEL_LOOKS,
        [HW_LAYER_TRACING] = HW_HOLDS_TRACING,
    };
    HwHolds holds = 0;
    for (HwLayer layer = 0; layer < HW_N_LAYERS; layer++)
        holds |= layers & HW_LAYER_BIT(layer) ? shown[layer] : 0;
    return holds;
}
