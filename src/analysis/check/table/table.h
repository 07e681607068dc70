/* A game's table, whatever its shape, as entries: from this hex, in this slot, that hex. */
#pragma once

#include "analysis/check/check.h"
#include "analysis/check/table/heading.h"
#include "analysis/check/table/name.h"

#define HW_MAX_LABELS HG_DIRECTIONS
#define HW_NO_DIRECTION (-1)

/* A slot is what a neighbor is filed under. Only a compass point says which direction is meant;
 * for the others, the data must show it. */
enum {
    HW_SLOT_COMPASS = 0,
    HW_SLOT_POSITION = HW_SLOT_COMPASS + HW_COMPASS_POINTS, /* the place in a list */
    HW_SLOT_LABEL = HW_SLOT_POSITION + HG_DIRECTIONS,       /* any other name: "3", "port" */
    HW_NO_SLOT = HW_SLOT_LABEL + HW_MAX_LABELS,
    HW_N_SLOTS,
};

typedef struct {
    HgNumber from, to;
    guint8 from_kind, to_kind; /* HwNameKind */
    guint8 slot;
    bool was_blank;
} HwEntry;

/* What the table says of one hex. */
typedef struct {
    int count;
    HwEntry entries[HW_MAX_WRONG_PER_HEX];
} HwGroup;

typedef struct {
    HwMap *map;
    const HgGrid *grid;
    gboolean has_void;
    GArray *entries;      /* HwEntry. Once settled: by ID, and numbered, none or missing. */
    GArray *group_starts; /* guint, and one for the end */
    guint n_hexes;
    gboolean is_rule;       /* its entries are steps, from a parity */
    gboolean is_pairs;      /* both ends of an entry have the same standing */
    gboolean has_diagonals; /* its unnamed neighbors may be diagonals */
    gboolean columns_first; /* in the order of its groups */
    int longest_list;
    /* By orientation: HW_NO_DIRECTION unless the slot is a compass point that it has. */
    int compass_directions[2][HW_N_SLOTS];
    GPtrArray *notes;
} HwTable;

HwTable *hw_table_new(const HwMap *map);
/* An empty table for the same map. */
HwTable *hw_table_new_like(const HwTable *model);
void hw_table_free(HwTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwTable, hw_table_free)
void hw_table_note(HwTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The three steps from text to groups. */

gboolean hw_table_read(HwTable *table, GBytes *raw, const char *name, const HwCheckOptions *options,
                       HwJob *job, GError **error);
/* Turns integers and positions into printed numbers. */
gboolean hw_table_choose_naming(HwTable *table, const char *name, const HwCheckOptions *options,
                                GError **error);
/* Groups the entries, and decides what blanks mean and whether there are diagonals. */
void hw_table_settle(HwTable *table, const HwCheckOptions *options);

/* Groups come in the order of IDs. A rule has one for each cell, which is empty if that is void. */
guint hw_table_n_groups(const HwTable *table);
HgNumber hw_table_group_hex(const HwTable *table, guint index);
void hw_table_group(const HwTable *table, guint index, HwGroup *group);
void hw_table_apply_rule(const HwTable *table, HgHex hex, HwGroup *group);
int hw_table_compare(const HwTable *table, HgNumber a, HgNumber b);

/* The hex at a linear index, counted from the origin. It may lie beyond the edge. */
HgHex hw_hex_from_origin(const HgGrid *grid, int index, gboolean columns_first);
