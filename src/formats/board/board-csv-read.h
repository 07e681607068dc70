/* The parts of the CSV reader: a list has a row for each hex, and a grid a cell. */
#pragma once

#include "base/sheet/sheet.h"
#include "formats/board/builder.h"
#include "formats/board/layout-guess.h"

typedef enum {
    HW_COLUMN_ID,
    HW_COLUMN_ROW,
    HW_COLUMN_COLUMN,
    HW_COLUMN_X,
    HW_COLUMN_Y,
    HW_COLUMN_TERRAIN,
    HW_COLUMN_LABEL,
    HW_COLUMN_LABELS,
    HW_COLUMN_COST,
    HW_COLUMN_STOP,
    HW_COLUMN_OVERLAYS,
    HW_COLUMN_REGION,
    HW_COLUMN_FEATURES,
    HW_COLUMN_HEXSIDES,
    HW_COLUMN_PATHS,
    HW_COLUMN_NOTES,
    HW_COLUMN_PROPERTIES,
    HW_COLUMN_LAYOUT,
    HW_COLUMN_NEIGHBORS, /* and one more for each further compass point */
    HW_N_COLUMNS = HW_COLUMN_NEIGHBORS + HW_COMPASS_POINTS,
} HwColumn;

typedef struct {
    int places[HW_N_COLUMNS]; /* where each is in a row, or -1 */
    long first_line;          /* of the rows that hold hexes */
    GStrv headings;           /* NULL without a header */
} HwListShape;

void hw_list_shape_clear(HwListShape *shape);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwListShape, hw_list_shape_clear)

/* Seeks a header, or else rows that start with an ID. FALSE if the sheet is no list. */
gboolean hw_list_shape_find(HwSheet *sheet, HwListShape *shape);
gboolean hw_list_shape_names_hexes(const HwListShape *shape);

HwMap *hw_csv_read_list(HwSheet *sheet, const HwListShape *shape, const char *file,
                        const HwOptions *options, HwJob *job, GError **error);
HwMap *hw_csv_read_grid(HwSheet *sheet, const char *file, const HwOptions *options, HwJob *job,
                        GError **error);
/* Tells the user that a title or remark was passed over. */
void hw_csv_warn_of_remark(const HwSheetRow *row, HwJob *job);

/* Joins the steps of paths, as the rows give them one by one, into whole paths. */
typedef struct HwPathSteps HwPathSteps;

HwPathSteps *hw_path_steps_new(void);
void hw_path_steps_free(HwPathSteps *steps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwPathSteps, hw_path_steps_free)
/* Both hexes lie within the grid. */
void hw_path_steps_add(HwPathSteps *steps, const HgGrid *grid, HwTypeId type, HgHex hex,
                       HgDirection direction);
gboolean hw_path_steps_join(HwPathSteps *steps, HwMap *map, GError **error);
