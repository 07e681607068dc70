/* The pattern and prefix that a list's IDs are written in. */
#pragma once

#include "grid/hexgrid.h"

/* Sets them in @layout, and the letters after Z. Where @ids do not tell which axis comes first, the
 * order of the layout's pattern stays. If they follow no pattern, so does all of it. Fails if they
 * can be read in two ways. */
gboolean hw_guess_id_pattern(const GPtrArray *ids, HgLayout *layout, GError **error);
/* Makes RRCC into CCRR, and cR into rC. */
void hw_swap_id_axes(HgLayout *layout);
