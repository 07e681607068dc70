/* The box in which a label is typed, over its place on the map. It opens on the toolbox's
 * edit-label. Enter keeps the text, Shift+Enter starts a line, and Escape drops the change. */
#pragma once

#include "app/canvas/canvas.h"

#include <adwaita.h>

#define HW_TYPE_LABEL_EDITOR (hw_label_editor_get_type())
G_DECLARE_FINAL_TYPE(HwLabelEditor, hw_label_editor, HW, LABEL_EDITOR, AdwBin)

/* Adds itself to @overlay, whose main child is @canvas. */
HwLabelEditor *hw_label_editor_new(GtkOverlay *overlay, HwCanvas *canvas, HwToolbox *toolbox);
/* Edits the selected label, else the selected hex's first, else starts one there. */
void hw_label_editor_begin(HwLabelEditor *self);
/* Keeps what was typed, if the box is open. */
void hw_label_editor_finish(HwLabelEditor *self);
