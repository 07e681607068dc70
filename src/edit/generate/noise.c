#include "edit/generate/noise.h"

#include <math.h>

guint32 hw_noise_hash(guint32 seed, int x, int y)
{
    guint32 bits = seed * 0x9E3779B1U;
    bits = (bits ^ (bits >> 15) ^ (guint32)x) * 0x85EBCA77U;
    bits = (bits ^ (bits >> 13) ^ (guint32)y) * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 16)) * 0x27D4EB2FU;
    return bits ^ (bits >> 15);
}

/* The height at (dx, dy) of a random slope through a lattice point. */
static double slope(guint32 seed, int x, int y, double dx, double dy)
{
    guint32 bits = hw_noise_hash(seed, x, y);
    return ((bits & 0xFFFF) / 32767.5 - 1) * dx + ((bits >> 16) / 32767.5 - 1) * dy;
}

static double blend(double from, double to, double t)
{
    return from + (to - from) * t * t * (3 - 2 * t);
}

static double gradient_noise(guint32 seed, HgPoint point)
{
    int x = (int)floor(point.x), y = (int)floor(point.y);
    double dx = point.x - x, dy = point.y - y;
    double upper = blend(slope(seed, x, y, dx, dy), slope(seed, x + 1, y, dx - 1, dy), dx);
    double lower =
        blend(slope(seed, x, y + 1, dx, dy - 1), slope(seed, x + 1, y + 1, dx - 1, dy - 1), dx);
    return blend(upper, lower, dy);
}

double hw_noise(guint32 seed, HgPoint point, double wavelength, int octaves)
{
    /* Noise is zero on its lattice, so each seed moves the lattice and each octave turns it. */
    guint32 shift = hw_noise_hash(seed, -1, -1);
    HgPoint at = {point.x / wavelength + (shift & 0xFF) / 256.0,
                  point.y / wavelength + (shift >> 24) / 256.0};
    double sum = 0, weight = 1.6;
    for (int octave = 0; octave < octaves; octave++) {
        sum += weight * gradient_noise(shift + (guint32)octave, at);
        at = (HgPoint){1.6 * at.x - 1.2 * at.y, 1.2 * at.x + 1.6 * at.y};
        weight *= 0.55;
    }
    return sum;
}
