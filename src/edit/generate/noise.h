/* Smooth random fields. A value depends on the seed and the point alone. */
#pragma once

#include "grid/hexgrid.h"

/* Well-mixed bits for a pair of integers. */
guint32 hw_noise_hash(guint32 seed, int x, int y);
/* About -1 to 1, with swells @wavelength apart, and @octaves - 1 ever finer ripples on them. */
double hw_noise(guint32 seed, HgPoint point, double wavelength, int octaves);
