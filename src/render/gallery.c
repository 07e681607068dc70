#include "render/gallery.h"

#include "model/stock.h"
#include "render/render.h"

#include <gio/gio.h>

GResource *hw_art_get_resource(void);

#define MOST_PIXELS_IN_A_HEX (2048 * 2048)

struct HwArt {
    HwGallery *gallery;
    gboolean is_stock, is_tile;
    char *stylesheet;
    int n_variants;
    struct {
        GBytes *bytes;
        HwPicture *picture;
        gboolean decoded;
    } variants[HW_MAX_VARIANTS];
};

struct HwGallery {
    GHashTable *art; /* by a text that names all that its look depends on */
    gsize bytes;
    double weight; /* of the users' pictures decoded for this drawing */
    GBytes *scan_bytes;
    HwPicture *scan;
};

static void free_art(gpointer data)
{
    HwArt *art = data;
    for (int i = 0; i < art->n_variants; i++) {
        g_bytes_unref(art->variants[i].bytes);
        hw_picture_free(art->variants[i].picture);
    }
    g_free(art->stylesheet);
    g_free(art);
}

HwGallery *hw_gallery_new(void)
{
    HwGallery *gallery = g_new0(HwGallery, 1);
    gallery->art = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_art);
    return gallery;
}

void hw_gallery_free(HwGallery *gallery)
{
    g_hash_table_unref(gallery->art);
    g_clear_pointer(&gallery->scan_bytes, g_bytes_unref);
    hw_picture_free(gallery->scan);
    g_free(gallery);
}

gsize hw_gallery_bytes(const HwGallery *gallery)
{
    return gallery->bytes;
}

void hw_gallery_start_drawing(HwGallery *gallery)
{
    gallery->weight = 0;
}

static gboolean add_stock_variant(HwArt *art, const HwType *type)
{
    g_autofree char *path =
        type->kind == HW_KIND_FEATURE
            ? g_strdup_printf("/app/hexwright/art/features/%s.svg", type->symbol)
            : g_strdup_printf("/app/hexwright/art/terrain/%s-%d.svg", type->symbol,
                              art->n_variants + 1);
    GBytes *bytes = g_resource_lookup_data(hw_art_get_resource(), path, 0, NULL);
    if (bytes)
        art->variants[art->n_variants++].bytes = bytes;
    return bytes != NULL;
}

/* The color that the user gave a feature, or 0. */
static HwColor own_ink(const HwType *type)
{
    HwType stock;
    gboolean recolored = type->kind == HW_KIND_FEATURE &&
                         hw_stock_find(type->kind, type->symbol, &stock) &&
                         stock.color != type->color;
    return recolored ? HW_RGB(type->color) : 0;
}

static void load_stock(HwArt *art, const HwTheme *theme, const HwType *type)
{
    int most = type->kind == HW_KIND_FEATURE ? 1 : HW_MAX_VARIANTS;
    while (art->n_variants < most && add_stock_variant(art, type))
        continue;

    HwColor ink = own_ink(type);
    HwColor dark = hw_color_mix(ink, HW_BLACK, hw_color_is_dark(ink) ? 0 : 0.5);
    art->is_stock = TRUE;
    art->stylesheet =
        ink ? g_strdup_printf("%s .ink{fill:%s} .line{stroke:%s} .body{fill:%s} .shade{fill:%s}",
                              theme->stylesheet, hw_format_color(dark).text,
                              hw_format_color(dark).text,
                              hw_format_color(hw_color_mix(ink, HW_WHITE, 0.45)).text,
                              hw_format_color(ink).text)
            : g_strdup(theme->stylesheet);
}

static HwPicture *decode(HwArt *art, int variant)
{
    if (!art->variants[variant].decoded) {
        art->variants[variant].picture =
            hw_picture_new(art->variants[variant].bytes, art->stylesheet);
        art->variants[variant].decoded = TRUE;
    }
    return art->variants[variant].picture;
}

static HwPicture *decode_own(HwGallery *gallery, GBytes *bytes)
{
    HgPoint size;
    double weight;
    if (!hw_picture_inspect(bytes, &size, &weight, NULL) ||
        gallery->weight + weight > HW_MAX_PICTURE_PIXELS)
        return NULL;

    HwPicture *picture = hw_picture_new_reduced(bytes, MOST_PIXELS_IN_A_HEX);
    gallery->weight += weight;
    if (picture && !hw_picture_is_vector(picture))
        gallery->bytes += (gsize)(4 * hw_picture_size(picture).x * hw_picture_size(picture).y);
    return picture;
}

static void load_own(HwArt *art, const HwType *type)
{
    art->variants[art->n_variants++].bytes = g_bytes_ref(type->picture);
    art->gallery->bytes += g_bytes_get_size(type->picture);
    HwPicture *picture = art->variants[0].picture = decode_own(art->gallery, type->picture);
    art->variants[0].decoded = TRUE;
    art->is_tile = picture && !hw_picture_is_vector(picture) && type->kind == HW_KIND_TERRAIN;
}

HwArt *hw_gallery_art(HwGallery *gallery, const HwTheme *theme, const HwType *type)
{
    /* The art holds the picture's bytes, so that their address stays theirs. */
    g_autofree char *key = type->picture
                               ? g_strdup_printf("%d %p", type->kind, (void *)type->picture)
                               : g_strdup_printf("%d %p %x %s", type->kind, (void *)theme,
                                                 own_ink(type), type->symbol);
    HwArt *art = g_hash_table_lookup(gallery->art, key);
    if (!art) {
        art = g_new0(HwArt, 1);
        art->gallery = gallery;
        if (type->picture)
            load_own(art, type);
        else
            load_stock(art, theme, type);
        g_hash_table_insert(gallery->art, g_steal_pointer(&key), art);
    }
    return art->n_variants > 0 ? art : NULL;
}

HwPicture *hw_gallery_scan(HwGallery *gallery, GBytes *bytes)
{
    if (gallery->scan_bytes != bytes) {
        g_clear_pointer(&gallery->scan_bytes, g_bytes_unref);
        hw_picture_free(gallery->scan);
        gallery->scan_bytes = g_bytes_ref(bytes);
        gallery->scan =
            hw_picture_measure(bytes, NULL, NULL, NULL) ? hw_picture_new(bytes, NULL) : NULL;
    }
    return gallery->scan;
}

int hw_art_count_variants(const HwArt *art)
{
    return art->n_variants;
}

gboolean hw_art_is_stock(const HwArt *art)
{
    return art->is_stock;
}

gboolean hw_art_is_tile(const HwArt *art)
{
    return art->is_tile;
}

/* Half the size of the largest box of that shape that fits a hex, less a margin. */
static HgPoint fit_in_hex(HgOrientation orientation, HgPoint size)
{
    double across = orientation == HG_POINTY ? size.x : size.y;
    double along = orientation == HG_POINTY ? size.y : size.x;
    return hw_point_scale(size, 0.49 / MAX(across, across / 2 + along * HG_LINE_SPACING));
}

void hw_art_draw(HwArt *art, cairo_t *cr, HgOrientation orientation, int variant, double opacity)
{
    HwPicture *picture = decode(art, variant);
    if (!picture)
        return;

    HgPoint half = {0.5, 0.5};
    cairo_save(cr);
    if (art->is_tile) {
        /* A little too large, or the ground would show between the tiles. */
        const double bleed = 1.01;
        half = orientation == HG_POINTY ? (HgPoint){0.5, HG_SIDE_LENGTH}
                                        : (HgPoint){HG_SIDE_LENGTH, 0.5};
        half = hw_point_scale(half, bleed);
        hw_trace_hex(cr, orientation, bleed);
        cairo_clip(cr);
    } else if (!art->is_stock) {
        half = fit_in_hex(orientation, hw_picture_size(picture));
    }
    hw_picture_paint(picture, cr, (HgBox){-half.x, -half.y, half.x, half.y}, opacity);
    cairo_restore(cr);
}
