/* Edits one type: its name, look, flags and costs. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

#define HW_TYPE_TYPE_FORM (hw_type_form_get_type())
G_DECLARE_FINAL_TYPE(HwTypeForm, hw_type_form, HW, TYPE_FORM, AdwBin)

HwTypeForm *hw_type_form_new(HwDocument *document);
/* It is empty for HW_NO_TYPE. */
void hw_type_form_set_type(HwTypeForm *self, HwTypeId id);
void hw_type_form_focus_name(HwTypeForm *self);
