#include "game.h"

#include <math.h>

static HgPoint center(const HgLayout *layout, HgNumber hex)
{
    gboolean bottom = layout->origin == HG_BOTTOM_LEFT || layout->origin == HG_BOTTOM_RIGHT;
    gboolean right = layout->origin == HG_TOP_RIGHT || layout->origin == HG_BOTTOM_RIGHT;
    double x = right ? -hex.column : hex.column, y = bottom ? -hex.row : hex.row;
    int line = layout->orientation == HG_POINTY ? hex.row : hex.column;
    double push = (line % 2 != 0) == (layout->shifted == HG_SHIFTED_ODD) ? 0.5 : 0;
    if (layout->orientation == HG_POINTY)
        return (HgPoint){x + push, y * sqrt(3) / 2};
    return (HgPoint){x * sqrt(3) / 2, y + push};
}

/* In twelfths of a circle, clockwise from north. */
static int clock_position(const HgLayout *layout, int n_directions, int direction)
{
    return n_directions == HG_DIRECTIONS ? direction
                                         : 2 * direction + (layout->orientation == HG_POINTY);
}

static HgNumber find_step(const HgLayout *layout, int n_directions, gboolean odd, int direction)
{
    int hour = clock_position(layout, n_directions, direction);
    double length = hour % 2 == (layout->orientation == HG_POINTY) ? 1 : sqrt(3);
    HgPoint from = center(layout, (HgNumber){odd, odd});
    HgPoint goal = {from.x + length * sin(hour * G_PI / 6), from.y - length * cos(hour * G_PI / 6)};
    for (int rows = -2; rows <= 2; rows++) {
        for (int columns = -2; columns <= 2; columns++) {
            HgPoint to = center(layout, (HgNumber){odd + rows, odd + columns});
            if (fabs(to.x - goal.x) + fabs(to.y - goal.y) < 0.01)
                return (HgNumber){rows, columns};
        }
    }
    g_assert_not_reached();
}

static gboolean is_odd(const HgLayout *layout, HgNumber hex)
{
    return (layout->orientation == HG_POINTY ? hex.row : hex.column) % 2 != 0;
}

static gboolean contains(const HgLayout *layout, HgNumber hex)
{
    return hex.row >= layout->first_row && hex.row < layout->first_row + layout->rows &&
           hex.column >= layout->first_column &&
           hex.column < layout->first_column + layout->columns;
}

const char *game_direction_name(const Game *game, int direction)
{
    static const char *const names[2][HG_DIRECTIONS] = {
        {"N", "NE", "ENE", "E", "ESE", "SE", "S", "SW", "WSW", "W", "WNW", "NW"},
        {"N", "NNE", "NE", "E", "SE", "SSE", "S", "SSW", "SW", "W", "NW", "NNW"},
    };
    return names[game->layout.orientation]
                [clock_position(&game->layout, game->n_directions, direction)];
}

gboolean game_has_hex(const Game *game, HgNumber hex)
{
    return contains(&game->layout, hex);
}

gboolean game_true_neighbor(const Game *game, HgNumber hex, int direction, HgNumber *to)
{
    HgNumber step = game->true_steps[is_odd(&game->layout, hex)][direction];
    *to = (HgNumber){hex.row + step.row, hex.column + step.column};
    return game_has_hex(game, hex) && game_has_hex(game, *to);
}

static HgLayout believed_layout(HgLayout layout, guint mistakes)
{
    static const HgOrigin upside_down[] = {HG_BOTTOM_LEFT, HG_TOP_LEFT, HG_BOTTOM_RIGHT,
                                           HG_TOP_RIGHT};
    static const HgOrigin backward[] = {HG_TOP_RIGHT, HG_BOTTOM_RIGHT, HG_TOP_LEFT, HG_BOTTOM_LEFT};
    if (mistakes & CAUSE(SHIFT_SWAPPED))
        layout.shifted = !layout.shifted;
    if (mistakes & CAUSE(NORTH_SOUTH_FLIPPED))
        layout.origin = upside_down[layout.origin];
    if (mistakes & CAUSE(EAST_WEST_FLIPPED))
        layout.origin = backward[layout.origin];
    return layout;
}

static int wrap(int number, int first, int count)
{
    return first + (number - first + count) % count;
}

static void work_out_rows(Game *game, guint mistakes, GRand *random)
{
    HgLayout layout = believed_layout(game->layout, mistakes);
    HgNumber steps[2][HG_DIRECTIONS];
    gboolean the_one_rule = g_rand_boolean(random);
    gboolean wraps_rows = g_rand_boolean(random) && !(mistakes & CAUSE(OFF_BOARD));
    for (int odd = 0; odd < 2; odd++) {
        for (int direction = 0; direction < game->n_directions; direction++)
            steps[odd][direction] =
                find_step(&layout, game->n_directions,
                          mistakes & CAUSE(ONE_RULE_FOR_ALL) ? the_one_rule : odd, direction);
    }

    for (int index = 0; index < layout.rows * layout.columns; index++) {
        GameRow row = {{layout.first_row + index / layout.columns,
                        layout.first_column + index % layout.columns}};
        for (int direction = 0; direction < game->n_directions; direction++) {
            HgNumber step = steps[is_odd(&layout, row.hex)][direction];
            HgNumber to = {row.hex.row + step.row, row.hex.column + step.column};
            if (mistakes & CAUSE(WRAPS_AT_EDGE)) {
                to.column = wrap(to.column, layout.first_column, layout.columns);
                to.row = wraps_rows ? wrap(to.row, layout.first_row, layout.rows) : to.row;
            }
            row.to[direction] = to;
            row.has[direction] = contains(&layout, to) ||
                                 (mistakes & CAUSE(OFF_BOARD) && to.row > layout.first_row &&
                                  to.column >= layout.first_column);
        }
        g_array_append_val(game->rows, row);
    }
}

static void exchange_directions(GameRow *row, int a, int b)
{
    GameRow before = *row;
    row->to[a] = before.to[b];
    row->has[a] = before.has[b];
    row->to[b] = before.to[a];
    row->has[b] = before.has[a];
}

static HgNumber misname(HgNumber hex, guint mistakes, int offset)
{
    if (mistakes & CAUSE(OFF_BY_ONE))
        hex = (HgNumber){hex.row + offset, hex.column + offset};
    return mistakes & CAUSE(ROW_COLUMN_SWAPPED) ? (HgNumber){hex.column, hex.row} : hex;
}

/* Three hexes in the middle name one that is far away, and on the board however it is read. */
static void slip(Game *game, GRand *random)
{
    const HgLayout *layout = &game->layout;
    for (int i = 0; i < 3; i++) {
        GameRow *row = &g_array_index(game->rows, GameRow,
                                      (5 + i) * layout->columns + g_rand_int_range(random, 5, 8));
        int direction = g_rand_int_range(random, 0, game->n_directions);
        row->has[direction] = TRUE;
        row->to[direction] = (HgNumber){layout->first_row + 1, layout->first_column + 1 + i};
    }
}

Game game_new(const HgLayout *layout, int n_directions, guint mistakes, guint32 seed)
{
    Game game = {*layout, n_directions, g_array_new(FALSE, FALSE, sizeof(GameRow))};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (int i = 0; i < 2 * n_directions; i++)
        game.true_steps[i % 2][i / 2] = find_step(layout, n_directions, i % 2, i / 2);
    work_out_rows(&game, mistakes, random);
    if (mistakes & CAUSE(ISOLATED))
        slip(&game, random);

    int exchanged = g_rand_int_range(random, 0, n_directions - 1);
    int offset = layout->first_row == 1 ? -1 : 1;
    for (guint i = 0; i < game.rows->len; i++) {
        GameRow *row = &g_array_index(game.rows, GameRow, i);
        if (mistakes & CAUSE(DIRECTION_MISLABELED))
            exchange_directions(row, exchanged, exchanged + 1);
        row->hex = misname(row->hex, mistakes, offset);
        for (int direction = 0; direction < n_directions; direction++)
            row->to[direction] = misname(row->to[direction], mistakes, offset);
    }
    return game;
}

void game_clear(Game *game)
{
    g_array_unref(game->rows);
}
