/* Running the checker on a text, and its result as text. */
#pragma once

#include "analysis/check/check.h"

/* Aborts the test if the table is refused. */
HwCheck *check_text(const HwMap *map, const char *text, const HwCheckOptions *options);
/* Joined by blanks. */
char *causes_of(const HwCheck *check);
