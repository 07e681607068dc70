/* An open map: its history, what is selected in it, and whether it is saved. Main thread only.
 *
 * To edit, change a hw_map_draft() of hw_document_map() and commit it.
 *
 * Signals:
 *   changed (const HwChange *change)   hw_document_map() is another map
 *   history-changed ()                 undo, redo or the modified state may differ
 *   selection-changed ()               the selected hex, hexes or item
 *   hover-changed ()
 *   reveal ()                          views should scroll to the selected hex */
#pragma once

#include "model/hex-set.h"
#include "model/map.h"

#include <glib-object.h>

#define HW_TYPE_DOCUMENT (hw_document_get_type())
G_DECLARE_FINAL_TYPE(HwDocument, hw_document, HW, DOCUMENT, GObject)

HwDocument *hw_document_new(const HwMap *map);

/* What is shown: the preview while there is one, else the committed map. */
const HwMap *hw_document_map(HwDocument *self);
const HwMap *hw_document_committed_map(HwDocument *self);
/* Shows an edit in progress, with no step in the history. NULL drops the preview. */
void hw_document_preview(HwDocument *self, const HwMap *map);
/* Makes one step, named by a translated @title, unless nothing changed. It takes a reference, so
 * the draft becomes a snapshot. */
void hw_document_commit(HwDocument *self, const HwMap *map, const char *title);
/* The same, but joins the last step if that had the same @key, as for typing or a spin button. */
void hw_document_commit_merging(HwDocument *self, const HwMap *map, const char *title,
                                const char *key);
/* The same for a map from hw_map_resize(), on which @moved was added to every hex. The selection
 * follows its hexes, through undo and redo too. */
void hw_document_commit_resized(HwDocument *self, const HwMap *map, const char *title, HgHex moved);
/* The same for an edit that moves the selection, which undo then puts back. */
void hw_document_commit_selecting(HwDocument *self, const HwMap *map, const char *title,
                                  const HwHexSet *selection, const HgHex *hex);

/* NULL when there is no such step. */
const char *hw_document_undo_title(HwDocument *self);
const char *hw_document_redo_title(HwDocument *self);
void hw_document_undo(HwDocument *self);
void hw_document_redo(HwDocument *self);
gsize hw_document_history_bytes(HwDocument *self);
/* Past the budget, a commit drops the oldest steps. The last step can always be undone. */
#define HW_HISTORY_BUDGET ((gsize)256 << 20)
void hw_document_set_history_budget(HwDocument *self, gsize bytes);

/* Records which snapshot is on disk; NULL if none is. A new document counts as saved. */
void hw_document_set_saved(HwDocument *self, const HwMap *map);
gboolean hw_document_is_modified(HwDocument *self);

/* The one hex whose neighbors are shown. Setters take NULL, or a hex beyond the edge, for none. */
gboolean hw_document_selected_hex(HwDocument *self, HgHex *hex);
void hw_document_select_hex(HwDocument *self, const HgHex *hex);
/* Selects the hex and emits reveal. */
void hw_document_reveal_hex(HwDocument *self, HgHex hex);
/* The hexes that cut, copy, turn and crop work on; NULL if there are none. */
const HwHexSet *hw_document_selection(HwDocument *self);
void hw_document_set_selection(HwDocument *self, const HwHexSet *selection);
/* The label, feature or path that is being worked on. */
HwItemId hw_document_selected_item(HwDocument *self);
void hw_document_select_item(HwDocument *self, HwItemId item);
/* The hex under the pointer. */
gboolean hw_document_hover(HwDocument *self, HgHex *hex);
void hw_document_set_hover(HwDocument *self, const HgHex *hex);
