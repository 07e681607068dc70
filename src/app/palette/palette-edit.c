#include "app/palette/palette-edit.h"

#include "app/common/notify.h"
#include "app/common/task.h"
#include "base/error.h"
#include "edit/palette-import.h"
#include "formats/format.h"
#include "render/render.h"

#include <glib/gi18n.h>

gboolean hw_palette_edit_update(HwDocument *document, HwTypeId id, const HwType *type,
                                const char *title, const char *aspect, GError **error)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_map(document));
    if (!hw_map_update_type(draft, id, type, error))
        return FALSE;
    g_autofree char *key = g_strdup_printf("type %u %s", id, aspect);
    hw_document_commit_merging(document, draft, title, key);
    return TRUE;
}

static char *numbered_name(const char *name, int number)
{
    return number == 1 ? g_strdup(name) : g_strdup_printf("%s %d", name, number);
}

HwTypeId hw_palette_edit_add(GtkWidget *widget, HwDocument *document, HwKind kind)
{
    static const char *const names[HW_N_KINDS] = {
        N_("new terrain"), N_("new feature"), N_("new hexside"), N_("new path"), N_("new region")};
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_map(document));
    g_autoptr(GError) error = NULL;
    g_autofree char *name = NULL;
    for (int number = 1; !name || hw_map_find_type(draft, kind, name); number++) {
        g_free(name);
        name = numbered_name(_(names[kind]), number);
    }

    HwType type =
        hw_type_default(kind, name, hw_distinct_color(hw_palette_id_limit(hw_map_palette(draft))));
    HwTypeId id = hw_map_add_type(draft, &type, &error);
    if (id)
        hw_document_commit(document, draft, _("Add Type"));
    else
        hw_show_toast(widget, "%s", error->message);
    return id;
}

int hw_palette_edit_add_profile(GtkWidget *widget, HwDocument *document)
{
    g_autoptr(HwMap) draft = hw_map_draft(hw_document_map(document));
    g_autoptr(GError) error = NULL;
    g_autofree char *name = NULL;
    const HwPalette *palette = hw_map_palette(hw_document_map(document));
    for (int number = 1; !name || hw_palette_find_profile(palette, name) >= 0; number++) {
        g_free(name);
        name = numbered_name(_("new profile"), number);
    }

    HwProfile profile = *hw_palette_profile(palette, 0);
    int index = hw_palette_n_profiles(palette);
    profile.name = name;
    if (!hw_map_set_profile(draft, index, &profile, &error)) {
        hw_show_toast(widget, "%s", error->message);
        return -1;
    }
    hw_document_commit(document, draft, _("Add Movement Profile"));
    return index;
}

/* Edits off the main thread */

typedef struct {
    HwDocument *document; /* only for the main thread */
    HwMap *before, *draft;
    const char *title, *failure;
    char *path;
    HwTypeId type, replacement;
    gboolean delete_type;
    char *toast;
} Work;

static void work_free(gpointer data)
{
    Work *work = data;
    g_object_unref(work->document);
    hw_map_unref(work->before);
    hw_map_unref(work->draft);
    g_free(work->path);
    g_free(work->toast);
    g_free(work);
}

static void work_done_cb(GtkWidget *widget, gpointer data, HwJob *job, const GError *error)
{
    Work *work = data;
    if (error) {
        hw_show_error(widget, work->failure, error);
    } else if (hw_document_map(work->document) != work->before) {
        hw_show_toast(widget, "%s", _("The map changed meanwhile. Please try again."));
    } else {
        hw_document_commit(work->document, work->draft, work->title);
        if (work->toast)
            hw_show_toast(widget, "%s", work->toast);
    }
}

static void start(GtkWidget *widget, HwDocument *document, HwTaskWork run, Work work)
{
    work.document = g_object_ref(document);
    work.before = hw_map_ref(hw_document_map(document));
    work.draft = hw_map_draft(work.before);
    hw_task_run(widget, work.title, run, work_done_cb, g_memdup2(&work, sizeof work), work_free);
}

static gboolean replace(gpointer data, HwJob *job, GError **error)
{
    Work *work = data;
    if (work->delete_type)
        hw_map_remove_type(work->draft, work->type, work->replacement);
    else
        hw_map_replace_type(work->draft, work->type, work->replacement);
    return TRUE;
}

void hw_palette_edit_replace(GtkWidget *widget, HwDocument *document, HwTypeId from, HwTypeId to,
                             gboolean delete_type)
{
    start(widget, document, replace,
          (Work){.title = delete_type ? _("Delete Type") : _("Replace Everywhere"),
                 .type = from,
                 .replacement = to,
                 .delete_type = delete_type});
}

static gboolean load_picture(gpointer data, HwJob *job, GError **error)
{
    Work *work = data;
    int width, height;
    g_autoptr(GBytes) picture = hw_read_regular_file(work->path, HW_MAX_PICTURE_BYTES, error);
    if (!picture)
        return FALSE;
    if (!hw_picture_measure(picture, &width, &height, error))
        return hw_locate_error(error, work->path, 0);

    HwType type = *hw_map_type(work->before, work->type);
    type.picture = picture;
    return hw_map_update_type(work->draft, work->type, &type, error);
}

void hw_palette_edit_load_picture(GtkWidget *widget, HwDocument *document, HwTypeId id, GFile *file)
{
    if (hw_map_type(hw_document_map(document), id))
        start(widget, document, load_picture,
              (Work){.title = _("Change Picture"),
                     .failure = _("Cannot Use the Picture"),
                     .path = g_file_get_path(file),
                     .type = id});
}

static gboolean import_palette(gpointer data, HwJob *job, GError **error)
{
    Work *work = data;
    HwPaletteImport counts;
    g_autoptr(HwMap) source = hw_read_map(work->path, NULL, NULL, job, error);
    if (!source || !hw_map_import_palette(work->draft, source, &counts, error))
        return FALSE;
    work->toast =
        g_strdup_printf(_("Types added: %u. Types changed: %u."), counts.added, counts.updated);
    return TRUE;
}

void hw_palette_edit_import(GtkWidget *widget, HwDocument *document, GFile *map_file)
{
    start(widget, document, import_palette,
          (Work){.title = _("Take Palette"),
                 .failure = _("Cannot Take the Palette"),
                 .path = g_file_get_path(map_file)});
}
