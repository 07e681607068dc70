/* Maps to and from text in memory. */
#pragma once

#include "base/error.h"
#include "formats/hexmap/hexmap.h"
#include "support/support.h"

char *read_fixture(const char *name);
char *write_text(const HwMap *map);
/* As the file m.hexmap. */
HwMap *read_bytes(const char *data, gsize size, HwJob *job, GError **error);
/* Aborts on an error or a warning. */
HwMap *read_text(const char *text);
gboolean fits_schema(const char *text);
/* @text with the first @part, which must be there, replaced. */
char *replaced(const char *text, const char *part, const char *replacement);

void add_fixture_tests(void);
void add_damage_tests(void);
