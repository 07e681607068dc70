/* An edit that may be long, and so may run on another thread. */
#pragma once

#include "edit/tools/tool.h"

typedef struct HwEdit HwEdit;

/* Owns what it points to. Fill in the inputs that @work reads, and leave the rest zero. */
struct HwEdit {
    const char *title;
    /* On any thread, so it touches nothing but the edit. */
    gboolean (*work)(HwEdit *edit, HwJob *job, GError **error);
    /* On the main thread, after success. NULL commits the result, or else sets the selection. */
    void (*apply)(HwToolbox *self, HwEdit *edit);

    /* Inputs */
    HwArea *area;
    GArray *points;
    HgHex hex;
    HwInk ink;
    gboolean everywhere;
    HwSelectMode mode;
    HwFloating floating;

    /* Set by hw_edit_run() */
    HwToolbox *toolbox;
    HwMap *base;
    HwHexSet *old_selection; /* nullable */
    gboolean succeeded;
    GError *error;

    /* Outputs */
    HwMap *result;
    HwHexSet *selection;
    HgHex moved;
    char *notice;
};

/* Takes what @edit owns. The work is in proportion to @cells, which decides where it runs. */
void hw_edit_run(HwToolbox *self, const HwEdit *edit, HgRect cells);
/* Work that joins edit->area to the selection by edit->mode. */
gboolean hw_edit_select_area(HwEdit *edit, HwJob *job, GError **error);
/* Runs a selecting edit, in the mode that the stroke's keys ask for. */
void hw_edit_run_selecting(HwToolbox *self, const HwStroke *stroke, HwEdit *edit, HgRect cells);
