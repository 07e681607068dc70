/* What the movement commands share: their first arguments, and lists of hexes as text or JSON. */
#pragma once

#include "cli/core/command.h"

extern const HwOption hw_option_movement_profile;

typedef struct {
    HwMap *map;
    HgHex hexes[2];
    int profile;
    gboolean json;
} HwQuery;

/* Loads MAP and finds the @n_hexes hexes that follow it, which must be on the board. */
gboolean hw_query_init(HwQuery *query, const HwCall *call, int n_hexes, GError **error);
void hw_query_clear(HwQuery *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwQuery, hw_query_clear)

HgId hw_query_id(const HwQuery *query, HgHex hex);
/* Sums of costs, without the noise that doubles add. */
HwShortText hw_format_cost(double cost);

/* These print as they go, since an answer may have millions of hexes. *@count starts at 0. */

/* An element of a JSON array, or a word after a blank. */
void hw_query_print_item(const HwQuery *query, guint *count, HgId name);
/* A member of a JSON object, or a line that may end in @remark. */
void hw_query_print_number(const HwQuery *query, guint *count, HgHex hex, double number,
                           const char *remark);
