/* The types of one kind, under a chooser of the kind. Emits "selected" when the choice changes. */
#pragma once

#include "edit/document.h"

#include <gtk/gtk.h>

#define HW_TYPE_TYPE_LIST (hw_type_list_get_type())
G_DECLARE_FINAL_TYPE(HwTypeList, hw_type_list, HW, TYPE_LIST, GtkBox)

HwTypeList *hw_type_list_new(HwDocument *document);
HwKind hw_type_list_kind(HwTypeList *self);
/* HW_NO_TYPE only if the kind has none. */
HwTypeId hw_type_list_selected(HwTypeList *self);
void hw_type_list_select(HwTypeList *self, HwTypeId id);
/* Translated, and in the plural. */
const char *hw_kind_heading(HwKind kind);
