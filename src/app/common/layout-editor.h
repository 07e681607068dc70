/* The rows that set a layout. It emits changed when the user alters one. Show the result with
 * app/common/layout-preview.h. */
#pragma once

#include "grid/hexgrid.h"

#include <adwaita.h>

#define HW_TYPE_LAYOUT_EDITOR (hw_layout_editor_get_type())
G_DECLARE_FINAL_TYPE(HwLayoutEditor, hw_layout_editor, HW, LAYOUT_EDITOR, AdwPreferencesGroup)

typedef enum {
    HW_EDIT_WHOLE_LAYOUT,
    HW_EDIT_NUMBERING, /* without size, orientation and shifted, which belong to the shape */
} HwLayoutParts;

GtkWidget *hw_layout_editor_new(HwLayoutParts parts);
void hw_layout_editor_set_layout(HwLayoutEditor *self, const HgLayout *layout);
/* Not checked: hg_grid_new() or hg_grid_renumber() says what is wrong with it. */
HgLayout hw_layout_editor_get_layout(HwLayoutEditor *self);
