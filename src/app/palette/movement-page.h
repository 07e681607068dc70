/* Edits the movement profiles, and lists each one's costs. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

#define HW_TYPE_MOVEMENT_PAGE (hw_movement_page_get_type())
G_DECLARE_FINAL_TYPE(HwMovementPage, hw_movement_page, HW, MOVEMENT_PAGE, AdwPreferencesPage)

GtkWidget *hw_movement_page_new(HwDocument *document);
