/* What the commands that edit hexes share. */
#pragma once

#include "cli/core/command.h"

extern const HwOption hw_option_ignore_lock;

/* Fails if the layer is locked, unless --force is given. Whether it is hidden does not matter. */
gboolean hw_call_check_unlocked(const HwCall *call, const HwMap *map, HwLayer layer,
                                GError **error);
/* Warns if @map's IDs are wider than the pattern that was @asked for. */
void hw_call_warn_of_widening(const HwCall *call, const char *asked, const HwMap *map);
/* Puts the map's name before the error, and returns FALSE. */
gboolean hw_call_blame_map(const HwCall *call, GError **error);
/* Fails, or warns, if a map cannot hold @text whole as a label or a name. */
gboolean hw_call_check_name(const HwCall *call, const char *text, GError **error);
