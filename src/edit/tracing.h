/* Laying a scan on the board. */
#pragma once

#include "model/settings.h"

#define HW_MAX_PINS 3

/* The center of @hex lies on @pixel of the scan. */
typedef struct {
    HgHex hex;
    HgPoint pixel;
} HwPin;

/* Two pins move, scale and turn the scan. Three also take out stretch and skew. Only the placement
 * of @tracing changes, and nothing on failure. */
gboolean hw_tracing_fit(HwTracing *tracing, const HgGrid *grid, const HwPin *pins, int n_pins,
                        GError **error);
/* Centers a scan of this size on the board, as large as fits. */
void hw_tracing_center(HwTracing *tracing, const HgGrid *grid, int width, int height);
/* The pixel on which a point of the board lies. */
HgPoint hw_tracing_pixel(const HwTracing *tracing, HgPoint point);
