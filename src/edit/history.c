#include "edit/history.h"

static void free_revision(HwHistory *history, HwRevision *revision)
{
    history->bytes -= revision->bytes;
    hw_map_unref(revision->map);
    g_free(revision->title);
    g_clear_pointer(&revision->before.hexes, hw_hex_set_unref);
    g_clear_pointer(&revision->after.hexes, hw_hex_set_unref);
    g_free(revision);
}

static void drop_redo(HwHistory *history)
{
    while (history->revisions.tail != history->current)
        free_revision(history, g_queue_pop_tail(&history->revisions));
}

void hw_history_init(HwHistory *history, const HwMap *map, gsize budget)
{
    *history = (HwHistory){.budget = budget};
    hw_history_push(history, &(HwRevision){.map = hw_map_ref(map)});
}

void hw_history_clear(HwHistory *history)
{
    history->current = NULL;
    drop_redo(history);
}

void hw_history_push(HwHistory *history, const HwRevision *revision)
{
    drop_redo(history);
    g_queue_push_tail(&history->revisions, g_memdup2(revision, sizeof *revision));
    history->current = history->revisions.tail;
    history->bytes += revision->bytes;

    while (history->bytes > history->budget && history->revisions.length > 2) {
        free_revision(history, g_queue_pop_head(&history->revisions));
        /* The oldest revision differs from nothing that is still kept. */
        HwRevision *oldest = g_queue_peek_head(&history->revisions);
        history->bytes -= oldest->bytes;
        oldest->bytes = 0;
    }
}

void hw_history_pop(HwHistory *history)
{
    g_return_if_fail(history->current->prev);
    history->current = history->current->prev;
    drop_redo(history);
}
