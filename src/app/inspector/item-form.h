/* The settings of the selected label, feature or path. It is hidden while none is selected. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

#define HW_TYPE_ITEM_FORM (hw_item_form_get_type())
G_DECLARE_FINAL_TYPE(HwItemForm, hw_item_form, HW, ITEM_FORM, GtkBox)

GtkWidget *hw_item_form_new(HwDocument *document);
void hw_item_form_refresh(HwItemForm *self);
