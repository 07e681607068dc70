/* A game that works out its own neighbor table, from the distances and angles between centers, and
 * makes mistakes on request. It uses nothing of the grid library but its structs. */
#pragma once

#include "analysis/check/check.h"

#define CAUSE(name) (1U << HW_CAUSE_##name)

typedef struct {
    HgNumber hex;
    HgNumber to[HG_DIRECTIONS]; /* clockwise from north */
    gboolean has[HG_DIRECTIONS];
} GameRow;

typedef struct {
    HgLayout layout; /* the map's, whatever the game believes */
    int n_directions;
    GArray *rows; /* GameRow, row by row */
    HgNumber true_steps[2][HG_DIRECTIONS];
} Game;

/* @mistakes has a bit for each cause. The seed picks among the ways to make them. */
Game game_new(const HgLayout *layout, int n_directions, guint mistakes, guint32 seed);
void game_clear(Game *game);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

const char *game_direction_name(const Game *game, int direction);
gboolean game_has_hex(const Game *game, HgNumber hex);
/* The true neighbor; FALSE if either hex is not on the map. */
gboolean game_true_neighbor(const Game *game, HgNumber hex, int direction, HgNumber *to);
