/* An SVG, PNG or JPEG, decoded and ready to paint. */
#pragma once

#include "render/paint.h"

#define HW_MAX_PICTURE_SIDE 32767
#define HW_MAX_PICTURE_PIXELS 150000000

typedef struct HwPicture HwPicture;

/* @stylesheet (nullable) is CSS for an SVG. NULL if the bytes are no picture within the limits. */
HwPicture *hw_picture_new(GBytes *bytes, const char *stylesheet);
void hw_picture_free(HwPicture *picture);

gboolean hw_picture_is_vector(const HwPicture *picture);
HgPoint hw_picture_size(const HwPicture *picture);
/* Stretches the picture over @box. */
void hw_picture_paint(HwPicture *picture, cairo_t *cr, HgBox box, double opacity);
/* The same, but for a large scan: quicker, and smooth rather than crisp when enlarged. */
void hw_picture_paint_scan(HwPicture *picture, cairo_t *cr, double opacity);
