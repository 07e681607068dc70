/* The ways in which games write their tables down. */
#pragma once

#include "game.h"

typedef enum {
    SAYS_DIRECTIONS, /* by name */
    SAYS_PLACES,     /* each place or number is one direction, in an order of the game's own */
    SAYS_NOTHING,
} Says;

typedef enum {
    AS_ID,
    AS_BARE_ID, /* without leading zeros */
    AS_INDEX,
    AS_PAIR, /* by the shape's pair format */
} Spelling;

/* In the templates, @H is the hex, @N the neighbor, @D the direction and @P its place. */
typedef struct {
    const char *name;
    Says says;
    Spelling spelling;
    const char *none; /* NULL if the entry is left out */
    const char *pair; /* a format of row and column, or of the ID */
    const char *head, *head_item, *head_end;
    const char *row, *item, *between, *row_end, *between_rows, *end;
} Shape;

extern const Shape shapes[];
extern const int n_shapes;

char *shape_write(const Shape *shape, const Game *game, guint32 seed);
