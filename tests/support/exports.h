/* What the tests of exports share. */
#pragma once

#include "formats/format.h"
#include "support/support.h"

#include <cairo.h>

/* Those of test_layout(), after others with slants, letters, prefixes, separators or one line. */
#define TEST_N_ODD_LAYOUTS 20
#define TEST_N_EXPORT_LAYOUTS (TEST_N_ODD_LAYOUTS + TEST_N_LAYOUTS)
/* The first so many have every orientation, origin, shift and parity of size. */
#define TEST_N_SHAPES (TEST_N_ODD_LAYOUTS + 32)
HgLayout test_export_layout(int index);

/* Returns the warnings, a line each. Without a @format the extension picks it. @options are
 * "name=value" joined by blanks. */
char *test_export(const HwMap *map, const char *path, const char *format, const char *options);
/* The message of an export that must fail and leave no file. */
char *test_export_error(const HwMap *map, const char *format, const char *options);
HwOptions *test_options(const char *options);
char *test_warnings(HwJob *job);

/* On the Divine Right board: a road from 0718 to 0819, and a river on the E side of 0718. */
void test_add_road_and_river(HwMap *map);
/* A small map that uses every key of board JSON. */
HwMap *test_rich_map(void);
/* Plain hexes of seven strong colors, no two neighbors alike, and one void. */
HwMap *test_colored_map(const HgLayout *layout);
cairo_surface_t *test_load_png(GBytes *png);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
/* The hex of @size across flats round @center is of that terrain, out to near its six sides. */
void test_assert_hex_drawn(cairo_surface_t *image, HgPoint center, double size, const HwMap *map,
                           HgHex hex);

/* Where another program has a hex, in its pixels. */
typedef struct {
    HgHex hex;
    HgPoint center;
} TestPlace;

/* Every hex of the board is there once, and those that touch there touch here, on the same side. */
void test_assert_same_touch(const HwMap *map, const GArray *places, double size);
