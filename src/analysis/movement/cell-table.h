/* A record for each cell of a board, made a block at a time when first touched, so that a question
 * about a few hexes of a huge map takes little time and memory. */
#pragma once

#include "grid/hexgrid.h"

#define HW_BLOCK_SIDE 32

typedef struct {
    gsize record_size;
    guint blocks_across, n_blocks;
    guint8 **blocks;
} HwCellTable;

void hw_cell_table_init(HwCellTable *table, const HgGrid *grid, gsize record_size);
void hw_cell_table_clear(HwCellTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwCellTable, hw_cell_table_clear)

/* The cells that these take must lie within the grid. */

static inline guint8 **hw_cell_table_block(const HwCellTable *table, HgCell cell)
{
    return &table->blocks[(guint)cell.y / HW_BLOCK_SIDE * table->blocks_across +
                          (guint)cell.x / HW_BLOCK_SIDE];
}

/* NULL if no cell of its block was touched. */
static inline gpointer hw_cell_table_peek(const HwCellTable *table, HgCell cell)
{
    guint8 *block = *hw_cell_table_block(table, cell);
    gsize index = (guint)cell.y % HW_BLOCK_SIDE * HW_BLOCK_SIDE + (guint)cell.x % HW_BLOCK_SIDE;
    return block ? block + index * table->record_size : NULL;
}

/* A record starts as zeros, and never moves. */
static inline gpointer hw_cell_table_touch(HwCellTable *table, HgCell cell)
{
    guint8 **block = hw_cell_table_block(table, cell);
    if (!*block)
        *block = g_malloc0_n((gsize)HW_BLOCK_SIDE * HW_BLOCK_SIDE, table->record_size);
    return hw_cell_table_peek(table, cell);
}
