#pragma once

#include "analysis/check/search.h"
#include "model/hex-set.h"

/* Wrong entries are worked out again when asked for, since a rule can make a hundred million. */
struct HwCheck {
    HwTable *table;
    HwExplanation explanation;
    HwTheory truth;       /* the map itself, with the slots read as the explanation reads them */
    GArray *wrong_groups; /* guint, rising */
    HwHexSet *wrong_hexes;
    gsize cause_counts[HW_N_CAUSES]; /* entries put down to each cause that needs no theory */
    HwCheckSummary summary;
};

/* sentences.c: fills in a finding's texts from its cause and example. */
void hw_finding_describe(const HwCheck *check, HwFinding *finding);
char *hw_fit_describe(const HgLayout *map, const HgLayout *fit);
