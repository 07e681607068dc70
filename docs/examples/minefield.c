/* Prints a hex minefield: * for a mine, and in every other hex the number of mines that it touches.
 *
 *   cc minefield.c $(pkg-config --cflags --libs hexgrid) -o minefield && ./minefield 7
 */
#include <hexgrid.h>
#include <stdio.h>

enum {
    SIZE = 16,
    ONE_MINE_IN = 6,
};

static gboolean mines[SIZE][SIZE];

static int count_mines_around(const HgGrid *grid, HgHex hex)
{
    int count = 0;
    for (HgDirection direction = 0; direction < HG_NEIGHBORS; direction++) {
        HgHex neighbor;
        if (hg_grid_neighbor(grid, hex, direction, &neighbor)) {
            HgCell cell = hg_grid_cell(grid, neighbor);
            count += mines[cell.y][cell.x];
        }
    }
    return count;
}

int main(int argc, char **argv)
{
    const HgLayout layout = {.rows = SIZE, .columns = SIZE, .shifted = HG_SHIFTED_ODD};
    g_autoptr(HgGrid) grid = hg_grid_new(&layout, NULL);
    g_autoptr(GRand) random = argc > 1 ? g_rand_new_with_seed(g_str_hash(argv[1])) : g_rand_new();

    for (int i = 0; i < SIZE * SIZE; i++)
        mines[i / SIZE][i % SIZE] = g_rand_int_range(random, 0, ONE_MINE_IN) == 0;

    for (int y = 0; y < SIZE; y++) {
        printf("%s ", hg_grid_axis_label(grid, HG_AXIS_ROW, y).text);
        printf("%s", hg_grid_line_shifted(grid, y) ? " " : "");
        for (int x = 0; x < SIZE; x++)
            printf(" %c", mines[y][x]
                              ? '*'
                              : '0' + count_mines_around(grid, hg_grid_hex(grid, (HgCell){x, y})));
        putchar('\n');
    }
    return 0;
}
