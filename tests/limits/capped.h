/* Runs hexwright-cli on a hostile file under a cap on memory and processor time. The caps are far
 * above what each case needs, and far below what it would take if its guard were gone. */
#pragma once

#include "support/support.h"

/* A .hexmap of @size × @size hexes. @types follows the terrain "t0", @row is each row's terrain,
 * and @rest follows the terrain. */
char *capped_hexmap(int size, const char *types, const char *row, const char *rest);
/* Appends a <row> holding @runs for each of @size rows. */
void capped_append_rows(GString *text, int size, const char *runs);
/* @head, then @count times @piece, then @tail. */
char *capped_repeat(const char *head, const char *piece, int count, const char *tail);

/* The arguments end with NULL. Fails the test if the program is killed or passes a cap. */
TestRun capped_cli(const char *first, ...) G_GNUC_NULL_TERMINATED;
/* These take @text, and write it to a file of that @name. */
void capped_assert_refused(const char *name, char *text, const char *cause);
/* The map must export as PNG, with @warning or else with nothing said. */
void capped_assert_drawn(const char *name, char *text, const char *warning);
