/* A row for each of a format's options, and one for the players' copy. They start as they were last
 * left.
 *
 * Signals:
 *   changed ()   hw_option_form_read() may give something else */
#pragma once

#include "formats/format.h"
#include "model/hex-set.h"

#include <adwaita.h>

#define HW_TYPE_OPTION_FORM (hw_option_form_get_type())
G_DECLARE_FINAL_TYPE(HwOptionForm, hw_option_form, HW, OPTION_FORM, AdwPreferencesGroup)

/* @memory_group names where the values are remembered. @list and @selection may be NULL. So may
 * @map, as for an import, which leaves out the players' row and those that need a map. An option
 * with no fallback can stay unset. */
HwOptionForm *hw_option_form_new(const char *memory_group, const HwOption *const *list,
                                 const HwMap *map, const HwHexSet *selection);
/* The values, with fallbacks filled in. The error names the row that is wrong. */
HwOptions *hw_option_form_read(HwOptionForm *self, GError **error);
void hw_option_form_remember(HwOptionForm *self);
