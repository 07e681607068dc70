/* The IDs, which change as the user types, with a picture of the board's corners. */
#include "app/settings/pages.h"

#include "app/common/layout-editor.h"
#include "app/common/layout-preview.h"
#include "app/settings/form.h"
#include "edit/resize.h"

#include <glib/gi18n.h>

struct _HwNumberingPage {
    AdwPreferencesPage parent;

    HwDocument *document;
    gboolean committing;
    GtkWidget *preview, *notice, *editor;
};

G_DEFINE_FINAL_TYPE(HwNumberingPage, hw_numbering_page, ADW_TYPE_PREFERENCES_PAGE)

static const HgGrid *grid_of(HwNumberingPage *self)
{
    return hw_map_grid(hw_document_committed_map(self->document));
}

static void show_grid(HwNumberingPage *self)
{
    hw_layout_preview_set_grid(self->preview, grid_of(self));
    hw_notice_set(self->notice, _("Renumbering never moves a hex."), "dim-label");
}

static void fill(HwNumberingPage *self)
{
    hw_layout_editor_set_layout(HW_LAYOUT_EDITOR(self->editor), hg_grid_layout(grid_of(self)));
    show_grid(self);
}

static void document_changed_cb(HwNumberingPage *self, const HwChange *change)
{
    if (!self->committing && change->flags & HW_CHANGE_GRID)
        fill(self);
}

static void editor_changed_cb(HwNumberingPage *self)
{
    HgLayout numbering = hw_layout_editor_get_layout(HW_LAYOUT_EDITOR(self->editor));
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_committed_map(self->document));
    g_autoptr(GError) error = NULL;
    if (!hw_map_renumber(draft, &numbering, &error)) {
        hw_notice_set(self->notice, error->message, "error");
        return;
    }

    self->committing = TRUE;
    hw_document_commit_merging(self->document, draft, _("Renumber"), "numbering");
    self->committing = FALSE;
    show_grid(self);
    g_autofree char *widening = hw_describe_widening(numbering.pattern, grid_of(self));
    if (widening)
        hw_notice_set(self->notice, widening, "warning");
}

static void hw_numbering_page_init(HwNumberingPage *self)
{
    AdwPreferencesGroup *group = hw_page_add_group(ADW_PREFERENCES_PAGE(self), NULL);
    self->preview = hw_layout_preview_new(300, 144);
    self->notice = hw_notice_new();
    adw_preferences_group_add(group, self->preview);
    adw_preferences_group_add(group, self->notice);

    self->editor = hw_layout_editor_new(HW_EDIT_NUMBERING);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(self), ADW_PREFERENCES_GROUP(self->editor));
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(editor_changed_cb), self,
                            G_CONNECT_SWAPPED);
}

static void hw_numbering_page_finalize(GObject *object)
{
    g_object_unref(HW_NUMBERING_PAGE(object)->document);
    G_OBJECT_CLASS(hw_numbering_page_parent_class)->finalize(object);
}

static void hw_numbering_page_class_init(HwNumberingPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = hw_numbering_page_finalize;
}

AdwPreferencesPage *hw_numbering_page_new(HwDocument *document)
{
    HwNumberingPage *self =
        g_object_new(hw_numbering_page_get_type(), "name", "numbering", "title", _("Numbering"),
                     "icon-name", "view-list-ordered-symbolic", NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self,
                            G_CONNECT_SWAPPED);
    fill(self);
    return ADW_PREFERENCES_PAGE(self);
}
