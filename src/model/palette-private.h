#pragma once

#include "model/palette.h"

/* With one profile and no types. */
HwPalette *hw_palette_new(void);
HwPalette *hw_palette_ref(HwPalette *palette);
void hw_palette_unref(HwPalette *palette);
/* Replaces a shared palette by a copy that may be changed. */
HwPalette *hw_palette_own(HwPalette **palette);
gboolean hw_palette_equal(const HwPalette *a, const HwPalette *b);
/* Roughly the bytes that @after does not share with @before. */
gsize hw_palette_bytes_added(const HwPalette *before, const HwPalette *after);

/* Adds the type if @id is HW_NO_TYPE, else replaces that one. Returns its ID, or HW_NO_TYPE. */
HwTypeId hw_palette_put(HwPalette *palette, HwTypeId id, const HwType *type, GError **error);
void hw_palette_remove(HwPalette *palette, HwTypeId id);
gboolean hw_palette_put_profile(HwPalette *palette, int index, const HwProfile *profile,
                                GError **error);
void hw_palette_remove_profile(HwPalette *palette, int index);
