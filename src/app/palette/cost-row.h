/* A row that edits what one type costs in one movement profile. */
#pragma once

#include "edit/document.h"

#include <adwaita.h>

#define HW_TYPE_COST_ROW (hw_cost_row_get_type())
G_DECLARE_FINAL_TYPE(HwCostRow, hw_cost_row, HW, COST_ROW, AdwActionRow)

typedef enum {
    HW_COST_TITLED_BY_PROFILE,
    HW_COST_TITLED_BY_TYPE,
} HwCostTitle;

/* It follows the document, and hides while its type or profile does not exist. */
GtkWidget *hw_cost_row_new(HwDocument *document, HwCostTitle title);
void hw_cost_row_set(HwCostRow *self, HwTypeId type, int profile);
/* Features and regions have none. */
gboolean hw_kind_has_costs(HwKind kind);
