/* How well a theory accounts for what a table says of one hex. */
#pragma once

#include "analysis/check/theory.h"

/* Costs measure how much has to be told to explain a table: the lowest total is the simplest. */
#define HW_COST_STRAY 80 /* of an entry that nothing accounts for */

#define HW_FITS HW_N_CAUSES /* as an entry's cause: the theory predicts it */

typedef struct {
    int cost;     /* of the entries, without that of naming their causes */
    guint causes; /* a bit for each of those below */
    guint8 cause[HW_MAX_WRONG_PER_HEX];
    /* The direction that each entry stands for, or HW_NO_DIRECTION. */
    int direction[HW_MAX_WRONG_PER_HEX];
} HwJudgment;

/* What the theory does not predict is put down to the causes that need no theory: a wrap, a hex
 * beyond the edge, a wrong label, the other lines' steps in this one hex, or none. */
void hw_judge(const HwTheory *theory, const HwGroup *group, HwJudgment *judgment);
