#include "model/trie.h"

static void release(gpointer node, int levels_below, const HwTrieKind *kind)
{
    if (!node || !g_atomic_int_dec_and_test(&((HwShared *)node)->references))
        return;
    if (levels_below == 0) {
        kind->free_leaf(node);
        return;
    }
    for (int i = 0; i < 16; i++)
        release(((HwTrie *)node)->children[i], levels_below - 1, kind);
    g_free(node);
}

void hw_trie_unref(HwTrie *trie, const HwTrieKind *kind)
{
    release(trie, kind->depth, kind);
}

void hw_trie_unref_leaf(gpointer leaf, const HwTrieKind *kind)
{
    release(leaf, 0, kind);
}

gpointer *hw_trie_slot(HwTrie **trie, const HwTrieKind *kind, guint32 key)
{
    gpointer *slot = (gpointer *)trie;
    for (int levels = kind->depth; levels > 0; levels--) {
        HwTrie *node = *slot;
        if (!node || !hw_shared_is_sole(node)) {
            HwTrie *own = g_new0(HwTrie, 1);
            own->shared.references = 1;
            for (int i = 0; node && i < 16; i++)
                own->children[i] = hw_shared_ref(node->children[i]);
            release(node, levels, kind);
            *slot = node = own;
        }
        slot = &node->children[key >> 4 * (levels - 1) & 15];
    }
    return slot;
}

static gsize diff_nodes(gconstpointer before, gconstpointer after, int levels_below, guint32 key,
                        HwTrieDiffFunc visit, gpointer data)
{
    if (before == after)
        return 0;
    if (levels_below == 0) {
        visit(key, before, after, data);
        return 0;
    }

    const HwTrie *old_node = before, *new_node = after;
    gsize bytes = sizeof(HwTrie);
    for (guint32 i = 0; i < 16; i++)
        bytes += diff_nodes(old_node ? old_node->children[i] : NULL,
                            new_node ? new_node->children[i] : NULL, levels_below - 1, key << 4 | i,
                            visit, data);
    return bytes;
}

gsize hw_trie_diff(const HwTrie *before, const HwTrie *after, const HwTrieKind *kind,
                   HwTrieDiffFunc visit, gpointer data)
{
    return diff_nodes(before, after, kind->depth, 0, visit, data);
}
