/* Finds the simplest theory of a table, on a sample whose size does not grow with the table. */
#pragma once

#include "analysis/check/judge.h"

typedef struct {
    HwTheory theory;
    int cost;       /* 0 if the sample is right */
    gboolean lists; /* places in a list stand for no directions */
    GArray *sample; /* HwGroup */
} HwExplanation;

HwExplanation hw_explain(const HwTable *table);
void hw_explanation_clear(HwExplanation *explanation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwExplanation, hw_explanation_clear)

/* Learns from the sample which direction each slot holds, and returns what the theory then leaves
 * unexplained. It may give up, with any cost from @limit on. */
int hw_rate_theory(HwTheory *theory, const GArray *sample, gboolean lists, int limit);

/* fit.c: the layout nearest to the map's for which the whole table is right. */
gboolean hw_find_fit(const HwTable *table, const HwExplanation *explanation, HgLayout *fit);
