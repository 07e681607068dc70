#include "app/common/layout-preview.h"

#include "app/common/pictures.h"
#include "app/common/widgets.h"

#include <glib/gi18n.h>

/* One axis of the board with its middle left out. An even number of lines is skipped, so that the
 * lines that remain keep their parity. */
typedef struct {
    int shown, skipped;
    int kept; /* lines drawn at each end */
} Fold;

static Fold fold_axis(int count, int kept)
{
    int shown = MIN(count, 2 * kept + 1);
    shown += (count - shown) % 2;
    return (Fold){shown, count - shown, kept};
}

static gboolean is_in_gap(Fold fold, int index)
{
    return fold.skipped > 0 && index >= fold.kept && index < fold.shown - fold.kept;
}

static int unfold(Fold fold, int index)
{
    return index < fold.kept ? index : index + fold.skipped;
}

static void draw_id(GtkWidget *widget, cairo_t *cr, const char *id, HgPoint center, double hex_size)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, id);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    double scale = MIN(1, 0.78 * hex_size / width);

    cairo_save(cr);
    cairo_translate(cr, center.x, center.y);
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, -width / 2.0, -height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_restore(cr);
}

static void draw_hex(GtkWidget *widget, cairo_t *cr, const HgGrid *grid, HgCell cell,
                     HgPoint center, double hex_size)
{
    const HgLayout *layout = hg_grid_layout(grid);
    HgHex hex = hg_grid_hex(grid, cell);
    HgNumber number = hg_grid_number(grid, hex);
    gboolean is_origin = number.row == layout->first_row && number.column == layout->first_column;
    gboolean pushed =
        hg_grid_line_shifted(grid, layout->orientation == HG_POINTY ? cell.y : cell.x);
    GdkRGBA fill = hw_color_to_rgba(HW_RGB(is_origin ? 0x1C71D8 : pushed ? 0xC9D39B : 0xE6E8C4));
    GdkRGBA ink = hw_color_to_rgba(HW_RGB(is_origin ? 0xFFFFFF : 0x33301F));

    cairo_new_path(cr);
    for (int corner = 0; corner < 6; corner++) {
        HgPoint offset = hg_corner_offset(layout->orientation, corner);
        cairo_line_to(cr, center.x + offset.x * (hex_size - 2),
                      center.y + offset.y * (hex_size - 2));
    }
    gdk_cairo_set_source_rgba(cr, &fill);
    cairo_fill(cr);
    gdk_cairo_set_source_rgba(cr, &ink);
    draw_id(widget, cr, hg_grid_id(grid, hex).text, center, hex_size);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const HgGrid *grid = data;
    Fold across = fold_axis(hg_grid_layout(grid)->columns, 2),
         down = fold_axis(hg_grid_layout(grid)->rows, 2);
    HwView view =
        hw_view_fitting(hg_grid_box(grid, (HgRect){0, 0, across.shown, down.shown}), width, height);

    for (int y = 0; y < down.shown; y++) {
        for (int x = 0; x < across.shown; x++) {
            HgPoint center =
                hw_view_to_target(view, hg_grid_center(grid, hg_grid_hex(grid, (HgCell){x, y})));
            if (!is_in_gap(across, x) && !is_in_gap(down, y)) {
                draw_hex(GTK_WIDGET(area), cr, grid, (HgCell){unfold(across, x), unfold(down, y)},
                         center, view.hex_size);
                continue;
            }
            cairo_new_path(cr);
            cairo_arc(cr, center.x, center.y, 1.8, 0, 2 * G_PI);
            cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.7);
            cairo_fill(cr);
        }
    }
}

GtkWidget *hw_layout_preview_new(int width, int height)
{
    GtkWidget *preview =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    hw_widget_set_accessible_name(preview, _("The board’s corners and their IDs"));
    return preview;
}

void hw_layout_preview_set_grid(GtkWidget *preview, const HgGrid *grid)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(preview), grid ? draw_preview : NULL,
                                   grid ? hg_grid_ref(grid) : NULL,
                                   grid ? (GDestroyNotify)hg_grid_unref : NULL);
}
