#include "app/storage/recovery.h"

#include "app/storage/draft-folder.h"

#include <errno.h>
#include <sys/stat.h>

static void free_draft(gpointer data)
{
    HwDraft *draft = data;
    g_free(draft->id);
    g_free(draft->name);
    g_free(draft->path);
    g_date_time_unref(draft->time);
    g_free(draft);
}

static HwDraft *inspect(const char *id)
{
    g_autoptr(HwDraftFolder) folder = hw_draft_folder_claim(id);
    if (!folder)
        return NULL;

    g_autofree char *map_path = hw_draft_folder_map_path(folder);
    struct stat status;
    if (stat(map_path, &status) != 0) {
        if (errno == ENOENT) /* killed before its first draft was whole */
            hw_draft_folder_remove(folder);
        return NULL;
    }

    g_auto(HwIdentity) identity = hw_draft_folder_identity(folder);
    HwDraft *draft = g_new(HwDraft, 1);
    *draft = (HwDraft){g_strdup(id), g_strdup(identity.name), g_strdup(identity.path),
                       g_date_time_new_from_unix_local(status.st_mtime)};
    return draft;
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare((*(HwDraft *const *)b)->time, (*(HwDraft *const *)a)->time);
}

GPtrArray *hw_recovery_list(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(free_draft);
    g_autofree char *path = hw_drafts_path();
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *id; listing && (id = g_dir_read_name(listing));) {
        HwDraft *draft = inspect(id);
        if (draft)
            g_ptr_array_add(drafts, draft);
    }
    g_ptr_array_sort(drafts, compare_newest_first);
    return drafts;
}

void hw_recovery_discard(const HwDraft *draft)
{
    g_autoptr(HwDraftFolder) folder = hw_draft_folder_claim(draft->id);
    if (folder)
        hw_draft_folder_remove(folder);
}
