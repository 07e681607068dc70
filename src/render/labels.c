#include "render/passes.h"

#define SMALLEST_LABEL_PIXELS 5.5

static double label_size(const HwTheme *theme, const HwItem *label)
{
    return label->look.size > 0 ? label->look.size : theme->labels[label->look.style].size;
}

static void draw_label(cairo_t *cr, const HwMedium *medium, const HwMotif *motif)
{
    HwColor halo = medium->theme->labels[motif->shape].halo;
    /* Pale letters need a dark halo. */
    if (!hw_color_is_dark(hw_color_mix(motif->color, HW_BLACK, 0.4)))
        halo = hw_color_fade(medium->theme->ink, 0.7);
    cairo_rotate(cr, motif->angle);
    hw_lettering_draw(motif->subject, cr, (HgPoint){0, 0}, motif->size, motif->color, halo);
}

static void find_corners(const HwMotif *motif, HgBox box, HgPoint corners[4])
{
    const HgPoint upright[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (int i = 0; i < 4; i++)
        corners[i] = hw_point_turn(hw_point_scale(upright[i], motif->size), motif->angle);
}

static HgBox measure_label(const HwMotif *motif)
{
    const HwLettering *lettering = motif->subject;
    HgPoint corners[4];
    find_corners(motif, hw_box_grow(lettering->ink, HW_HALO_REACH), corners);
    HgBox box = {0};
    for (int i = 0; i < 4; i++)
        box = (HgBox){MIN(box.left, corners[i].x), MIN(box.top, corners[i].y),
                      MAX(box.right, corners[i].x), MAX(box.bottom, corners[i].y)};
    return box;
}

static const HwMotifKind label_kind = {draw_label, .measure = measure_label, .snaps = TRUE};

/* A few glyphs are far wider than label_reach() in the model allows for, and shrink to stay within
 * its reach. */
static double fitting_size(const HwTheme *theme, const HwItem *label, const HwLettering *lettering)
{
    double letters = 1, lines = pango_layout_get_line_count(lettering->layout);
    for (GSList *each = pango_layout_get_lines_readonly(lettering->layout); each;
         each = each->next) {
        const PangoLayoutLine *line = each->data;
        const char *start = label->text + line->start_index;
        letters = MAX(letters, (double)g_utf8_strlen(start, line->length));
    }
    double allowed = hypot(letters * (1.3 + MAX(label->look.spacing, 0)), 2 * lines) / 2;
    HgBox ink = lettering->ink;
    double radius = hypot(MAX(-ink.left, ink.right), MAX(-ink.top, ink.bottom));
    return label_size(theme, label) * MIN(1, allowed / MAX(radius, 0.1));
}

static HwMotif place_label(HwScene *scene, const HwItem *label, HgPoint *at)
{
    const HwLabelLook *look = &label->look;
    const HwTextStyle *style = &scene->medium.theme->labels[look->style];
    HwLetteringSpec spec = hw_lettering_spec(style, label->text);
    spec.family = look->font;
    spec.spacing += look->spacing;
    HwLettering *lettering = hw_typesetter_get(scene->renderer->typesetter, &spec);
    double size = fitting_size(scene->medium.theme, label, lettering);

    *at = hw_point_along(hg_grid_center(scene->grid, label->hex), look->offset, 1);
    if (look->style == HW_LABEL_PLACE &&
        hw_map_first_item_at(scene->map, HW_ITEM_FEATURE, label->hex))
        at->y += MIN(0.27 - lettering->box.top * size, 0.85);
    return (HwMotif){&label_kind, lettering,
                     look->style, look->color ? look->color : style->color,
                     (float)size, (float)(look->angle * G_PI / 180)};
}

void hw_draw_labels(HwScene *scene)
{
    if (!hw_scene_shows(scene, HW_LAYER_LABELS))
        return;
    g_autoptr(GPtrArray) labels =
        hw_map_items_near(scene->map, HW_ITEM_LABEL, hw_scene_visible_cells(scene));
    for (guint i = 0; i < labels->len; i++) {
        const HwItem *label = g_ptr_array_index(labels, i);
        if (hw_scene_resolves(scene, label_size(scene->medium.theme, label),
                              SMALLEST_LABEL_PIXELS) &&
            hw_scene_shows_item(scene, label)) {
            HgPoint at;
            HwMotif motif = place_label(scene, label, &at);
            hw_scene_stamp(scene, &motif, at, 0);
        }
    }
}

void hw_render_label_corners(HwRenderer *renderer, const HwMap *map, const HwItem *label,
                             HgPoint corners[4])
{
    g_auto(HwScene) scene = hw_scene_new(renderer, map, &(HwRenderOptions){0});
    HgPoint at;
    HwMotif motif = place_label(&scene, label, &at);
    find_corners(&motif, ((const HwLettering *)motif.subject)->box, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = hw_point_along(corners[i], at, 1);
}
