#include "formats/format.h"

#include "base/error.h"
#include "formats/core/pending-file.h"

#include <glib/gi18n.h>

struct HwTarget {
    char *path;
    GPtrArray *companions; /* HwPendingFile */
    HwPendingFile *named;
    gboolean is_synced;
};

static int live_targets; /* atomic */

HwTarget *hw_target_new(const char *path)
{
    HwTarget *target = g_new0(HwTarget, 1);
    target->path = g_strdup(path);
    target->companions = g_ptr_array_new_with_free_func((GDestroyNotify)hw_pending_file_free);
    g_atomic_int_inc(&live_targets);
    return target;
}

void hw_target_free(HwTarget *target)
{
    g_clear_pointer(&target->named, hw_pending_file_free);
    g_ptr_array_unref(target->companions);
    g_free(target->path);
    g_free(target);
    g_atomic_int_add(&live_targets, -1);
}

gboolean hw_target_any_pending(void)
{
    return g_atomic_int_get(&live_targets) > 0;
}

char *hw_target_file_name(const HwTarget *target, const char *suffix)
{
    g_autofree char *name = g_path_get_basename(target->path);
    char *dot = strrchr(name, '.');
    if (suffix && dot && dot != name)
        *dot = '\0';
    return g_strconcat(name, suffix, NULL);
}

GOutputStream *hw_target_open(HwTarget *target, const char *suffix, GError **error)
{
    g_return_val_if_fail(!target->is_synced && (suffix || !target->named), NULL);

    if (suffix && hw_path_is_stream(target->path)) {
        hw_fail_at(error, HW_ERROR_UNSUPPORTED, target->path, 0,
                   _("This format is several files, which a device or a pipe cannot take"));
        return NULL;
    }
    const char *slash = strrchr(target->path, G_DIR_SEPARATOR);
    g_autofree char *folder = g_strndup(target->path, slash ? slash + 1 - target->path : 0);
    g_autofree char *name = hw_target_file_name(target, suffix);
    g_autofree char *companion = g_strconcat(folder, name, NULL);
    HwPendingFile *file = hw_pending_file_new(suffix ? companion : target->path, error);
    if (!file)
        return NULL;

    if (suffix)
        g_ptr_array_add(target->companions, file);
    else
        target->named = file;
    return hw_pending_file_stream(file);
}

/* The named file comes last, so that it never refers to a companion that is not there. */
static gboolean for_each_file(HwTarget *target, gboolean (*act)(HwPendingFile *, GError **),
                              GError **error)
{
    for (guint i = 0; i < target->companions->len; i++) {
        if (!act(g_ptr_array_index(target->companions, i), error))
            return FALSE;
    }
    return !target->named || act(target->named, error);
}

gboolean hw_target_sync(HwTarget *target, GError **error)
{
    if (!target->is_synced)
        target->is_synced = for_each_file(target, hw_pending_file_sync, error);
    return target->is_synced;
}

gboolean hw_target_commit(HwTarget *target, GError **error)
{
    return hw_target_sync(target, error) && for_each_file(target, hw_pending_file_commit, error);
}

gboolean hw_write_file(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(HwTarget) target = hw_target_new(path);
    GOutputStream *stream = hw_target_open(target, NULL, error);
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    return stream && g_output_stream_write_all(stream, data, size, NULL, NULL, error) &&
           hw_target_commit(target, error);
}
