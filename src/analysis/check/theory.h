/* A theory is the board as a game may believe it to be: the map's, with some mistakes made. */
#pragma once

#include "analysis/check/table/table.h"

#define HW_MAX_MISTAKES 3

/* The ways to make the mistakes that change the geometry. */
typedef enum {
    HW_WAY_PLAIN,        /* the layout's setting is wrong, and all else stays */
    HW_WAY_RENUMBERED,   /* the very same board under other numbers */
    HW_WAY_MIRRORED,     /* the steps are mirrored */
    HW_WAY_ODD_STEPS,    /* one rule: the odd lines' */
    HW_WAY_EVEN_STEPS,   /* one rule: the even lines' */
    HW_WAY_IN_STEPS,     /* swapped in the steps only */
    HW_WAY_IN_BOUNDS,    /* swapped, but the edges are tested rightly */
    HW_WAY_IN_NEIGHBORS, /* the hex is named rightly, its neighbors not */
} HwWay;

typedef struct {
    HwCause cause;
    HwWay way;
    HgNumber offset; /* of an off-by-one: what the table adds */
} HwMistake;

typedef struct {
    const HwTable *table;
    int n_mistakes;
    HwMistake mistakes[HW_MAX_MISTAKES];

    HgGrid *grid;
    HgCell steps[2][HG_DIRECTIONS]; /* from a line that is not pushed, and from one that is */
    gboolean swaps_hex, swaps_neighbor;
    HgNumber neighbor_offset;
    gboolean renumbers;   /* void hexes keep their places, not their IDs */
    gboolean any_map_hex; /* a hex of the map may be listed although the theory's board lacks it */

    int directions[HW_N_SLOTS]; /* what each slot really holds */
    gboolean relabels;          /* some compass point's slot holds another direction */
} HwTheory;

/* Its slots hold what their compass points say, and the others no direction. */
HwTheory hw_theory(const HwTable *table, const HwMistake *mistakes, int count);
/* The theory that the table is right for @layout, with its IDs' halves @swapped or not. */
HwTheory hw_theory_of_layout(const HwTable *table, const HgLayout *layout, gboolean swapped);
void hw_theory_clear(HwTheory *theory);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwTheory, hw_theory_clear)

/* Where on the theory's board the table's numbers lie. */
HgCell hw_theory_locate_hex(const HwTheory *theory, HgNumber number);
HgCell hw_theory_locate_neighbor(const HwTheory *theory, HgNumber number);
gboolean hw_theory_has_cell(const HwTheory *theory, HgCell cell);
/* The steps that it takes from @cell, or with @other those of the next line. */
const HgCell *hw_theory_steps(const HwTheory *theory, HgCell cell, gboolean other);
/* The direction of the step from @from to @to, or HW_NO_DIRECTION. */
int hw_steps_find(const HgCell *steps, HgCell from, HgCell to);
