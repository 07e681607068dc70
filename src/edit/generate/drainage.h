/* Where the water of a relief goes. */
#pragma once

#include "edit/generate/relief.h"

/* Takes a relief whose water is all lake, at height 0. Makes sea of what reaches the board's edge,
 * and gives an outflow to all land that is joined to water. Hollows are filled until they spill,
 * and some deep ones become lakes. */
gboolean hw_drain(HwRelief *relief, HwJob *job, GError **error);
