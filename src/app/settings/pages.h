/* The pages of the settings dialog. Each follows the document's changes. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(HwLookPage, hw_look_page, HW, LOOK_PAGE, AdwPreferencesPage)
G_DECLARE_FINAL_TYPE(HwSizePage, hw_size_page, HW, SIZE_PAGE, AdwPreferencesPage)
G_DECLARE_FINAL_TYPE(HwNumberingPage, hw_numbering_page, HW, NUMBERING_PAGE, AdwPreferencesPage)

AdwPreferencesPage *hw_look_page_new(HwDocument *document);
AdwPreferencesPage *hw_size_page_new(HwDocument *document);
AdwPreferencesPage *hw_numbering_page_new(HwDocument *document);
