#include "app/common/pictures.h"

HwRenderer *hw_app_renderer(void)
{
    static HwRenderer *renderer;
    if (!renderer)
        renderer = hw_renderer_new();
    return renderer;
}

typedef struct {
    HwMap *map;
    HwTypeId type;
    HwSwatchStyle style;
} Swatch;

static void swatch_free(gpointer data)
{
    Swatch *swatch = data;
    g_clear_pointer(&swatch->map, hw_map_unref);
    g_free(swatch);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Swatch *swatch = data;
    if (swatch->map && hw_map_type(swatch->map, swatch->type))
        hw_render_swatch(hw_app_renderer(), cr, swatch->map, swatch->type, swatch->style,
                         (HgPoint){width / 2.0, height / 2.0},
                         (MIN(width, height) - 1) * HG_LINE_SPACING);
}

GtkWidget *hw_swatch_new(int size)
{
    return g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                        "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void hw_swatch_set_type(GtkWidget *swatch, const HwMap *map, HwTypeId type, HwSwatchStyle style)
{
    Swatch *shown = g_new(Swatch, 1);
    /* Only the palette and settings are held, so that a swatch keeps no old hexes alive. */
    *shown = (Swatch){map ? hw_map_new_like(map, hw_map_grid(map)) : NULL, type, style};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, shown, swatch_free);
}

HwView hw_view_fitting(HgBox box, double width, double height)
{
    double hex_size =
        MIN(MAX(width, 1) / (box.right - box.left), MAX(height, 1) / (box.bottom - box.top));
    return (HwView){hex_size,
                    {(width - (box.left + box.right) * hex_size) / 2,
                     (height - (box.top + box.bottom) * hex_size) / 2}};
}

GdkTexture *hw_texture_from_surface(cairo_surface_t *image)
{
    int height = cairo_image_surface_get_height(image),
        stride = cairo_image_surface_get_stride(image);
    cairo_surface_flush(image);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(image), (gsize)height * stride,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(image));
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

cairo_surface_t *hw_render_fitted(HwRenderer *renderer, const HwMap *map,
                                  const HwRenderOptions *options, int width, int height)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    HwView view = hw_view_fitting(hw_render_extents(renderer, map, options), width, height);
    hw_render_raster(renderer, image, (cairo_rectangle_int_t){0, 0, width, height}, map, view,
                     options);
    return image;
}
