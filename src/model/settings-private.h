#pragma once

#include "model/settings.h"

/* A reference-counted copy with clean texts and sound numbers. */
HwSettings *hw_settings_store(const HwSettings *settings);
HwSettings *hw_settings_ref(HwSettings *settings);
void hw_settings_unref(HwSettings *settings);
gboolean hw_settings_equal(const HwSettings *a, const HwSettings *b);
