/* Checks a game's neighbor table or rule against a map, and says what is wrong and why. */
#pragma once

#include "base/job.h"
#include "model/map.h"
#include "model/marks.h"

#define HW_MAX_TABLE_BYTES ((gsize)2000 << 20)
#define HW_MAX_WRONG_PER_HEX 32

/* Options: each settles what a table may leave open. All zeros lets the table's data decide. */

typedef enum {
    HW_NUMBERS_DETECT,
    HW_NUMBERS_IDS,          /* 718 is 0718 */
    HW_NUMBERS_ROW_INDEX,    /* counted from the origin, row by row */
    HW_NUMBERS_COLUMN_INDEX, /* the same, column by column */
} HwNumbers;

typedef enum {
    HW_BLANKS_DETECT,
    HW_BLANKS_NONE,    /* an empty cell says that there is no neighbor */
    HW_BLANKS_MISSING, /* it says nothing */
} HwBlanks;

typedef struct {
    HwNumbers numbers;
    gboolean has_first_index;
    int first_index;
    HwBlanks blanks;
    const char *none;     /* one more marker for "no neighbor" */
    const char *order;    /* of unnamed neighbors: directions joined by commas, or "any" */
    gboolean diagonals;   /* a list without directions may hold diagonals */
    const HgHex *example; /* nullable: the hex that sentences speak of, if it is wrong */
} HwCheckOptions;

/* Results */

typedef enum {
    HW_CAUSE_ONE_RULE_FOR_ALL,
    HW_CAUSE_SHIFT_SWAPPED,
    HW_CAUSE_NORTH_SOUTH_FLIPPED,
    HW_CAUSE_EAST_WEST_FLIPPED,
    HW_CAUSE_ROW_COLUMN_SWAPPED,
    HW_CAUSE_OFF_BY_ONE,
    HW_CAUSE_WRAPS_AT_EDGE,
    HW_CAUSE_OFF_BOARD,
    HW_CAUSE_DIRECTION_MISLABELED,
    HW_CAUSE_ISOLATED,
    HW_N_CAUSES,
} HwCause;

/* "one-rule-for-all", ...: never translated. */
const char *hw_cause_name(HwCause cause);

/* A wrong entry. The hex and what was found may lie beyond the edge. */
typedef struct {
    HgHex hex, found, expected;
    HgDirection direction;
    bool has_direction, has_found, has_expected;
} HwWrong;

typedef struct {
    HwCause cause;
    HwWrong example;
    char *sentence; /* what the table does, and the example */
    char *cure;
} HwFinding;

typedef struct {
    guint checked; /* hexes that the table speaks of */
    guint wrong_hexes;
    gsize wrong_entries;
    int n_findings;
    HwFinding findings[HW_N_CAUSES];
    char *fit_sentence; /* NULL unless the table is right for another layout, which is... */
    HgLayout fit;
    GStrv notes; /* how the table was read where that was open, with the option to say otherwise */
} HwCheckSummary;

typedef struct HwCheck HwCheck;

/* Takes time and memory in proportion to the table, on any thread. @name is the file's, for errors.
 * @options and @job may be NULL. */
HwCheck *hw_check_run(const HwMap *map, GBytes *text, const char *name,
                      const HwCheckOptions *options, HwJob *job, GError **error);
void hw_check_free(HwCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwCheck, hw_check_free)

const HwMap *hw_check_map(const HwCheck *check);
const HwCheckSummary *hw_check_summary(const HwCheck *check);
/* The wrong entries of the @index-th wrong hex, in the order of IDs. Returns how many they are. */
int hw_check_wrong(const HwCheck *check, guint index, HwWrong wrong[HW_MAX_WRONG_PER_HEX]);
/* Whether @hex is wrong. @index gets its index, or else the count of wrong hexes before it. */
gboolean hw_check_find(const HwCheck *check, HgHex hex, guint *index);

/* "All 1054 hexes are right." */
char *hw_check_verdict(const HwCheck *check);
/* "From 0810, NE should be 0910, not 0911." */
char *hw_wrong_describe(const HwMap *map, const HwWrong *wrong);

/* Marks the wrong hexes in @cells, thinned out where they are thousands. */
void hw_check_mark_hexes(const HwCheck *check, HgRect cells, HwMarks *marks);
/* Arrows from the @index-th wrong hex to what was found and what was expected. */
void hw_check_mark_entries(const HwCheck *check, guint index, HwMarks *marks);
