/* The rows of the pins: each takes a click on the scan and the ID of the hex that is there.
 *
 * Signals:
 *   changed ()   a pin was set, named or removed */
#pragma once

#include "app/tracing/scan-view.h"
#include "edit/document.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(HwPinList, hw_pin_list, HW, PIN_LIST, AdwPreferencesGroup)

GtkWidget *hw_pin_list_new(HwScanView *view, HwDocument *document);
/* How many pins are both set and named, or -1 with an @error if an ID names no hex. */
int hw_pin_list_get_pins(HwPinList *self, HwPin pins[HW_MAX_PINS], GError **error);
void hw_pin_list_clear(HwPinList *self);
