#include "app/tracing/scan.h"

#include "base/error.h"
#include "formats/format.h"
#include "render/render.h"

#include <glib/gi18n.h>

/* A picture makes its smaller versions when it is first painted small, which must not be left to
 * the main thread. */
static void prepare_reductions(HwPicture *picture)
{
    const double smallest_view = 100;
    HgPoint size = hw_picture_size(picture);
    double scale = smallest_view / MAX(size.x, size.y);
    cairo_surface_t *pixel = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    cairo_t *cr = cairo_create(pixel);
    cairo_scale(cr, scale, scale);
    hw_picture_paint_scan(picture, cr, 1);
    cairo_destroy(cr);
    cairo_surface_destroy(pixel);
}

static gboolean decode(HwScan *scan, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(scan->bytes, &size);
    if (size < 4 || (memcmp(data, "\x89PNG", 4) != 0 && memcmp(data, "\xFF\xD8\xFF", 3) != 0))
        return hw_fail(error, HW_ERROR_UNSUPPORTED, _("A scan must be a PNG or JPEG picture"));
    if (!hw_picture_measure(scan->bytes, NULL, NULL, error))
        return FALSE;
    scan->picture = hw_picture_new(scan->bytes, NULL);
    if (!scan->picture)
        return hw_fail(error, HW_ERROR_DAMAGED, _("The picture is damaged, or ends too early"));
    prepare_reductions(scan->picture);
    return TRUE;
}

gboolean hw_scan_load(gpointer data, HwJob *job, GError **error)
{
    HwScan *scan = data;
    if (scan->path && !(scan->bytes = hw_read_regular_file(scan->path, HW_MAX_SCAN_BYTES, error)))
        return FALSE;
    if (!decode(scan, error))
        return scan->path && hw_locate_error(error, scan->path, 0);
    return hw_job_step(job, 1, error);
}

void hw_scan_free(gpointer data)
{
    HwScan *scan = data;
    g_free(scan->path);
    g_clear_pointer(&scan->bytes, g_bytes_unref);
    hw_picture_free(scan->picture);
    g_free(scan);
}
