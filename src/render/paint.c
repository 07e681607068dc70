#include "render/paint.h"

void hw_trace_hex(cairo_t *cr, HgOrientation orientation, double size)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 6; i++)
        hw_line_to(cr, hw_point_scale(hg_corner_offset(orientation, i), size));
    cairo_close_path(cr);
}

void hw_trace_sides(cairo_t *cr, HgOrientation orientation, guint sides)
{
    if (sides == 0x3F) {
        hw_trace_hex(cr, orientation, 1);
        return;
    }
    for (int first = 0; first < 6; first++) {
        int before = (first + 5) % 6;
        if (!(sides >> first & 1) || sides >> before & 1)
            continue;
        hw_move_to(cr, hg_corner_offset(orientation, before));
        for (int side = first; sides >> side & 1; side = (side + 1) % 6)
            hw_line_to(cr, hg_corner_offset(orientation, side));
    }
}

void hw_trace_plate(cairo_t *cr, HgBox box, double radius)
{
    HgBox inner = hw_box_grow(box, -radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.right, inner.bottom, radius, 0, G_PI_2);
    cairo_arc(cr, inner.left, inner.bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, inner.left, inner.top, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, inner.right, inner.top, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}
