/* A page of the window's side panel that draws on the map while it is the page in view. */
#pragma once

#include "model/marks.h"

#include <gtk/gtk.h>

#define HW_TYPE_PANEL (hw_panel_get_type())
G_DECLARE_INTERFACE(HwPanel, hw_panel, HW, PANEL, GtkWidget)

struct _HwPanelInterface {
    GTypeInterface parent;

    /* Called for each frame, so it costs only what is in @visible. At small @hex_size, in pixels,
     * it leaves out text and thins out marks that would be too many to draw. */
    void (*add_marks)(HwPanel *self, HgRect visible, double hex_size, HwMarks *marks);
    /* Whether its marks stand in for the ring of neighbors round the selected hex. Optional. */
    gboolean (*hides_neighbors)(HwPanel *self);
};

void hw_panel_add_marks(HwPanel *self, HgRect visible, double hex_size, HwMarks *marks);
gboolean hw_panel_hides_neighbors(HwPanel *self);
/* Emits marks-changed, for the canvas to draw again. */
void hw_panel_marks_changed(HwPanel *self);
