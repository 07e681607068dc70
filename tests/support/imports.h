/* What the tests of other editors' formats share. */
#pragma once

#include "formats/format.h"
#include "support/support.h"

#include <json-glib/json-glib.h>

typedef struct {
    HwMap *map;             /* NULL if the file was refused */
    const HwFormat *format; /* as it was recognized */
    char *said;             /* the error, or the warnings, a line each */
} Import;

void import_clear(Import *import);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_clear)

/* @flag, which may be NULL, names an option that is set to true. */
Import import_file(const char *path, const char *flag);
/* From a file of no extension that tells, which must be recognized as @format_id and open. */
Import import_text(const char *format_id, const char *text);
Import import_bytes(GBytes *bytes);
gboolean is_recognized(const char *format_id, const char *text);
/* The error must contain @message. */
void assert_refused(const char *text, const char *message);
/* Every start of @text must be refused or open, without a crash. Returns how many were refused. */
int count_refused_starts(const char *format_id, const char *text);

/* As in: hills +forest *castle 'Khuzdul' */
char *describe_hex(const HwMap *map, HgHex hex);
#define assert_hex(map, id, expected)                                                              \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *found = describe_hex(map, test_hex(hw_map_grid(map), id));                \
        g_assert_cmpstr(found, ==, expected);                                                      \
    }                                                                                              \
    G_STMT_END
/* The paths, as in: road 0101 0102; river 0203 0303 */
void assert_paths(const HwMap *map, const char *expected);

/* The random map of that layout, with each stock terrain somewhere. */
HwMap *seeded_map(int layout_index);
/* By the positions of the centers alone, @copy has the hexes, terrain and labels of @original,
 * turned clockwise by a quarter if it is flat and the original is not. */
void assert_same_board(const HwMap *original, const HwMap *copy);
int count_hexes(const HwMap *map);

typedef void (*SampleFunc)(const Import *import, JsonObject *expected);
/* Opens each public sample whose name starts with @folder, or skips the test. */
void foreach_sample(const char *folder, int count, SampleFunc check);
/* Checks rows, columns, non_empty_hexes and, by printed numbers, which lines are shifted. */
void assert_sample_shape(const HwMap *map, JsonObject *size, JsonObject *layout);
