/* A check's marks on the map, over a caption that says what was found: for a bug report. */
#include "cli/check/output.h"
#include "formats/png/png.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
    MOST_LINES = 48, /* rows or columns that a picture shows unasked */
    FEWEST_PIXELS = 720,
    MOST_PIXELS = 8000,
    HEX_PIXELS = 64,
    MARGIN = 16,
    CAPTION_PIXELS = 16,
};

static HgRect cells_round(const HgGrid *grid, HgHex hex)
{
    HgRect all = hg_grid_cells(grid);
    HgCell center = hg_grid_cell(grid, hex);
    int width = MIN(all.width, MOST_LINES), height = MIN(all.height, MOST_LINES);
    return (HgRect){CLAMP(center.x - width / 2, 0, all.width - width),
                    CLAMP(center.y - height / 2, 0, all.height - height), width, height};
}

static HwMarks *make_marks(const HwCheck *check, HgRect cells)
{
    const HwCheckSummary *summary = hw_check_summary(check);
    HwMarks *marks = hw_marks_new();
    hw_check_mark_hexes(check, cells, marks);

    guint index;
    for (int i = 0; i < summary->n_findings; i++) {
        if (hw_check_find(check, summary->findings[i].example.hex, &index))
            hw_check_mark_entries(check, index, marks);
    }
    return marks;
}

static PangoLayout *make_caption(const HwCheck *check, int width)
{
    const HwCheckSummary *summary = hw_check_summary(check);
    g_autofree char *verdict = hw_check_verdict(check);
    g_autoptr(GString) text = g_string_new(verdict);
    for (int i = 0; i < summary->n_findings; i++)
        g_string_append_printf(text, "\n%s %s", summary->findings[i].sentence,
                               summary->findings[i].cure);
    if (summary->fit_sentence)
        g_string_append_printf(text, "\n%s", summary->fit_sentence);

    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
    pango_font_description_set_absolute_size(font, MAX(CAPTION_PIXELS, width / 80) * PANGO_SCALE);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = strlen(verdict);
    pango_attr_list_insert(attributes, bold);

    PangoLayout *caption = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(caption, font);
    pango_layout_set_attributes(caption, attributes);
    pango_layout_set_width(caption, (width - 2 * MARGIN) * PANGO_SCALE);
    pango_layout_set_line_spacing(caption, 1.2F);
    pango_layout_set_text(caption, text->str, -1);
    return caption;
}

static cairo_surface_t *draw(const HwCheck *check, HgRect cells)
{
    const HwMap *map = hw_check_map(check);
    HgBox box = hg_grid_box(hw_map_grid(map), cells);
    double box_width = box.right - box.left, box_height = box.bottom - box.top;
    double hex_size =
        MIN(MAX(HEX_PIXELS, FEWEST_PIXELS / box_width), MOST_PIXELS / MAX(box_width, box_height));
    int width = MAX((int)ceil(box_width * hex_size), FEWEST_PIXELS) + 2 * MARGIN;
    int height = (int)ceil(box_height * hex_size) + 2 * MARGIN;
    HwView view = {hex_size, {MARGIN - box.left * hex_size, MARGIN - box.top * hex_size}};

    g_autoptr(PangoLayout) caption = make_caption(check, width);
    int caption_height;
    pango_layout_get_pixel_size(caption, NULL, &caption_height);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height + caption_height + MARGIN);

    g_autoptr(HwRenderer) renderer = hw_renderer_new();
    g_autoptr(HwMarks) marks = make_marks(check, cells);
    HwRenderOptions options = hw_render_options_default(map);
    options.cells = cells;
    options.furniture = options.paper = FALSE;
    options.layers |= HW_LAYER_BIT(HW_LAYER_GRID) | HW_LAYER_BIT(HW_LAYER_IDS);
    hw_render_raster(renderer, image, (cairo_rectangle_int_t){0, 0, width, height}, map, view,
                     &options);

    cairo_t *cr = cairo_create(image);
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_move_to(cr, MARGIN, height);
    pango_cairo_show_layout(cr, caption);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    hw_render_marks(renderer, cr, hw_map_grid(map), view, marks);
    cairo_destroy(cr);
    return image;
}

gboolean hw_check_write_picture(const HwCheck *check, const char *path, const HgRect *cells,
                                GError **error)
{
    const HwCheckSummary *summary = hw_check_summary(check);
    HgHex center = summary->findings[0].example.hex;
    g_autoptr(HwTarget) target = hw_target_new(path);
    GOutputStream *stream = hw_target_open(target, NULL, error);
    if (!stream)
        return FALSE;

    cairo_surface_t *image =
        draw(check, cells ? *cells : cells_round(hw_map_grid(hw_check_map(check)), center));
    gboolean written =
        hw_png_write_surface(stream, image, error) && hw_target_commit(target, error);
    cairo_surface_destroy(image);
    return written;
}
