/* A persistent 16-way trie: the storage behind a map's planes and items.
 *
 * Copying one is a single reference, and a write copies only the nodes above its leaf, so neither
 * costs more on a large map than on a small one. What only one trie holds is changed in place. */
#pragma once

#include <glib.h>

/* Nodes and leaves start with this. */
typedef struct {
    int references; /* atomic */
} HwShared;

typedef struct {
    int depth; /* keys have four bits for each level */
    void (*free_leaf)(gpointer leaf);
} HwTrieKind;

typedef struct HwTrie HwTrie; /* NULL is the empty trie */

struct HwTrie {
    HwShared shared;
    gpointer children[16];
};

static inline gpointer hw_shared_ref(gconstpointer shared)
{
    if (shared)
        g_atomic_int_inc(&((HwShared *)shared)->references);
    return (gpointer)shared;
}

static inline gboolean hw_shared_is_sole(gconstpointer shared)
{
    return g_atomic_int_get(&((HwShared *)shared)->references) == 1;
}

static inline gpointer hw_trie_get(const HwTrie *trie, int depth, guint32 key)
{
    gconstpointer node = trie;
    for (int shift = 4 * (depth - 1); node && shift >= 0; shift -= 4)
        node = ((const HwTrie *)node)->children[key >> shift & 15];
    return (gpointer)node;
}

void hw_trie_unref(HwTrie *trie, const HwTrieKind *kind);
void hw_trie_unref_leaf(gpointer leaf, const HwTrieKind *kind);
/* Where the leaf of @key is kept, in nodes that are this trie's alone. The leaf may be shared. */
gpointer *hw_trie_slot(HwTrie **trie, const HwTrieKind *kind, guint32 key);

/* Either leaf may be NULL. */
typedef void (*HwTrieDiffFunc)(guint32 key, gconstpointer before, gconstpointer after,
                               gpointer data);
/* Visits, in the order of their keys, the leaves that are not the same object in both tries, and
 * returns the bytes of the nodes that differ. With @before NULL it visits every leaf. */
gsize hw_trie_diff(const HwTrie *before, const HwTrie *after, const HwTrieKind *kind,
                   HwTrieDiffFunc visit, gpointer data);
