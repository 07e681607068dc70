#include "analysis/movement/cell-table.h"

void hw_cell_table_init(HwCellTable *table, const HgGrid *grid, gsize record_size)
{
    HgRect cells = hg_grid_cells(grid);
    guint across = (cells.width + HW_BLOCK_SIDE - 1) / HW_BLOCK_SIDE;
    guint count = across * ((cells.height + HW_BLOCK_SIDE - 1) / HW_BLOCK_SIDE);
    *table = (HwCellTable){record_size, across, count, g_new0(guint8 *, count)};
}

void hw_cell_table_clear(HwCellTable *table)
{
    for (guint i = 0; i < table->n_blocks; i++)
        g_free(table->blocks[i]);
    g_free(table->blocks);
    *table = (HwCellTable){0};
}
