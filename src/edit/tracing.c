#include "edit/tracing.h"

#include "base/error.h"

#include <glib/gi18n.h>
#include <math.h>

static HgPoint subtract(HgPoint a, HgPoint b)
{
    return (HgPoint){a.x - b.x, a.y - b.y};
}

static double cross(HgPoint a, HgPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static HgPoint quarter_turn(HgPoint vector)
{
    return (HgPoint){-vector.y, vector.x};
}

HgPoint hw_tracing_pixel(const HwTracing *tracing, HgPoint point)
{
    return (HgPoint){tracing->origin.x + point.x * tracing->east.x + point.y * tracing->south.x,
                     tracing->origin.y + point.x * tracing->east.y + point.y * tracing->south.y};
}

/* Moves the scan until @point lies on @pixel. */
static void pin_down(HwTracing *tracing, HgPoint point, HgPoint pixel)
{
    tracing->origin = (HgPoint){0, 0};
    tracing->origin = subtract(pixel, hw_tracing_pixel(tracing, point));
}

static gboolean check_apart(const HwPin *pins, int n_pins, GError **error)
{
    for (int i = 0; i < n_pins; i++) {
        const HwPin *a = &pins[i], *b = &pins[(i + 1) % n_pins];
        if (hg_hex_equal(a->hex, b->hex))
            return hw_fail(error, HW_ERROR_INVALID, _("Two pins name the same hex"));
        if (!(hypot(a->pixel.x - b->pixel.x, a->pixel.y - b->pixel.y) >= 1))
            return hw_fail(error, HW_ERROR_INVALID, _("Two pins lie on the same spot of the scan"));
    }
    return TRUE;
}

/* Within about a degree, where a pixel's error would throw the fit far out. */
static gboolean in_line(HgPoint a, HgPoint b)
{
    return fabs(cross(a, b)) < 0.02 * hypot(a.x, a.y) * hypot(b.x, b.y);
}

gboolean hw_tracing_fit(HwTracing *tracing, const HgGrid *grid, const HwPin *pins, int n_pins,
                        GError **error)
{
    g_return_val_if_fail(n_pins >= 2 && n_pins <= HW_MAX_PINS, FALSE);
    if (!check_apart(pins, n_pins, error))
        return FALSE;

    /* Two vectors of the board, and the same two on the scan. */
    HgPoint first = hg_grid_center(grid, pins[0].hex);
    HgPoint a = subtract(hg_grid_center(grid, pins[1].hex), first), b = quarter_turn(a);
    HgPoint scan_a = subtract(pins[1].pixel, pins[0].pixel), scan_b = quarter_turn(scan_a);
    if (n_pins == 3) {
        b = subtract(hg_grid_center(grid, pins[2].hex), first);
        scan_b = subtract(pins[2].pixel, pins[0].pixel);
    }
    if (in_line(a, b) || in_line(scan_a, scan_b))
        return hw_fail(error, HW_ERROR_INVALID,
                       _("The three pins lie on one line. Move one well off it."));

    double area = cross(a, b);
    tracing->east = (HgPoint){(scan_a.x * b.y - scan_b.x * a.y) / area,
                              (scan_a.y * b.y - scan_b.y * a.y) / area};
    tracing->south = (HgPoint){(scan_b.x * a.x - scan_a.x * b.x) / area,
                               (scan_b.y * a.x - scan_a.y * b.x) / area};
    pin_down(tracing, first, pins[0].pixel);
    return TRUE;
}

void hw_tracing_center(HwTracing *tracing, const HgGrid *grid, int width, int height)
{
    HgBox box = hg_grid_box(grid, hg_grid_cells(grid));
    double scale = fmax(width / (box.right - box.left), height / (box.bottom - box.top));
    tracing->east = (HgPoint){scale, 0};
    tracing->south = (HgPoint){0, scale};
    pin_down(tracing, (HgPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2},
             (HgPoint){width / 2.0, height / 2.0});
}
