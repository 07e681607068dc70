/* A modal window with Cancel and one confirming button, a picture on the left and rows on the
 * right. */
#pragma once

#include <adwaita.h>

#define HW_TYPE_DIALOG (hw_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(HwDialog, hw_dialog, HW, DIALOG, AdwWindow)

struct _HwDialogClass {
    AdwWindowClass parent;

    void (*confirm)(HwDialog *self);
};

/* Fills the window and shows it over @parent's. */
void hw_dialog_present(HwDialog *self, GtkWidget *parent, const char *title, const char *confirm,
                       GtkWidget *picture, GtkWidget *rows);
void hw_dialog_set_can_confirm(HwDialog *self, gboolean can_confirm);
