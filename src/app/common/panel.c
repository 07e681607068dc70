#include "app/common/panel.h"

G_DEFINE_INTERFACE(HwPanel, hw_panel, GTK_TYPE_WIDGET)

static guint marks_changed_signal;

static void hw_panel_default_init(HwPanelInterface *interface)
{
    marks_changed_signal = g_signal_new("marks-changed", HW_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

void hw_panel_add_marks(HwPanel *self, HgRect visible, double hex_size, HwMarks *marks)
{
    HW_PANEL_GET_IFACE(self)->add_marks(self, visible, hex_size, marks);
}

gboolean hw_panel_hides_neighbors(HwPanel *self)
{
    const HwPanelInterface *interface = HW_PANEL_GET_IFACE(self);
    return interface->hides_neighbors && interface->hides_neighbors(self);
}

void hw_panel_marks_changed(HwPanel *self)
{
    g_signal_emit(self, marks_changed_signal, 0);
}
