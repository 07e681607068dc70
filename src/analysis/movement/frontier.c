#include "analysis/movement/frontier.h"

typedef struct {
    guint64 key;
    HgHex hex;
} Entry;

void hw_frontier_clear(HwFrontier *frontier)
{
    for (gsize i = 0; i < G_N_ELEMENTS(frontier->buckets); i++)
        g_clear_pointer(&frontier->buckets[i], g_array_unref);
    *frontier = (HwFrontier){0};
}

static void file_entry(HwFrontier *frontier, Entry entry)
{
    guint64 differing = entry.key ^ frontier->last_key;
    GArray **bucket = &frontier->buckets[differing ? 64 - __builtin_clzll(differing) : 0];
    if (!*bucket)
        *bucket = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_append_val(*bucket, entry);
}

void hw_frontier_add(HwFrontier *frontier, HgHex hex, double cost)
{
    /* Positive doubles sort as their bits do. */
    guint64 key = 0;
    if (cost > 0)
        memcpy(&key, &cost, sizeof key);
    file_entry(frontier, (Entry){MAX(key, frontier->last_key), hex});
    frontier->count++;
}

/* Makes the bucket's least key the last one, which sends all its entries to lower buckets. */
static void spread_bucket(HwFrontier *frontier, GArray *bucket)
{
    frontier->last_key = G_MAXUINT64;
    for (guint i = 0; i < bucket->len; i++)
        frontier->last_key = MIN(frontier->last_key, g_array_index(bucket, Entry, i).key);
    for (guint i = 0; i < bucket->len; i++)
        file_entry(frontier, g_array_index(bucket, Entry, i));
    g_array_set_size(bucket, 0);
}

gboolean hw_frontier_take(HwFrontier *frontier, HgHex *hex)
{
    if (frontier->count == 0)
        return FALSE;

    GArray **lowest = frontier->buckets;
    while (!*lowest || (*lowest)->len == 0)
        lowest++;
    if (lowest != frontier->buckets)
        spread_bucket(frontier, *lowest);

    GArray *cheapest = frontier->buckets[0];
    *hex = g_array_index(cheapest, Entry, cheapest->len - 1).hex;
    g_array_set_size(cheapest, cheapest->len - 1);
    frontier->count--;
    return TRUE;
}
