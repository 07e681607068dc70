/* The tools that edit a document, driven by plain events so that they need no window.
 *
 * Signals:
 *   changed ()                  the tool or its settings
 *   marks-changed ()            hw_toolbox_add_marks() would give other marks
 *   edit-label ()               the view should edit in place the selected item, a label, or with
 *                               none selected start a label in the selected hex
 *   refused (const char *why)   a sentence for the user, as when the layer is locked, or when an
 *                               edit cut something away */
#pragma once

#include "edit/clip.h"
#include "edit/document.h"
#include "edit/paint.h"
#include "model/marks.h"

typedef enum {
    HW_TOOL_SELECT, /* click a hex or label; drag a block, the selection or a label */
    HW_TOOL_LASSO,
    HW_TOOL_WAND, /* joined hexes of one terrain, or all of it */
    HW_TOOL_BRUSH,
    HW_TOOL_FILL, /* within the selection, all of the selection */
    HW_TOOL_LINE,
    HW_TOOL_ERASE,
    HW_TOOL_PICK,
    HW_TOOL_FEATURE,
    HW_TOOL_SIDE, /* drag along edges */
    HW_TOOL_PATH, /* drag through hexes; drag a point of the selected path to move it */
    HW_TOOL_LABEL,
    HW_N_TOOLS,
} HwTool;

/* A plain value: copy it, change the copy, and give it to hw_toolbox_set_settings(). */
typedef struct {
    HwTool tool;
    HwPaint paint;
    HwTypeId types[HW_N_KINDS]; /* the chosen one of each kind; kept valid as the palette changes */
    int brush_radius;           /* 0, 1 or 2: 1, 7 or 19 hexes */
    gboolean everywhere;        /* fill and wand take all hexes of that terrain, joined or not */
    gboolean secret;            /* new overlays, hexsides and items are secret */
    HwLabelStyle label_style;
} HwToolSettings;

typedef enum {
    HW_POINTER_ADD = 1 << 0, /* Shift */
    HW_POINTER_REMOVE =
        1 << 1, /* Ctrl or the secondary button: take away what the tool would add */
    HW_POINTER_DOUBLE = 1 << 2, /* the press is the second of a double click */
} HwPointerFlags;

typedef struct {
    HgPoint point; /* on the board */
    HwPointerFlags flags;
    HwItemId label; /* whose text lies under the pointer, which only a view knows */
} HwPointer;

#define HW_TYPE_TOOLBOX (hw_toolbox_get_type())
G_DECLARE_FINAL_TYPE(HwToolbox, hw_toolbox, HW, TOOLBOX, GObject)

HwToolbox *hw_toolbox_new(HwDocument *document);
const HwToolSettings *hw_toolbox_settings(HwToolbox *self);
void hw_toolbox_set_settings(HwToolbox *self, const HwToolSettings *settings);

/* Runs an edit that may take longer than a blink: @run on another thread, then @finish on the main
 * one, whatever became of it. The toolbox reports errors itself, and takes no edits in between. */
typedef gboolean (*HwWorkFunc)(gpointer work, HwJob *job, GError **error);
typedef void (*HwRunner)(const char *title, HwWorkFunc run, gpointer work, GDestroyNotify finish,
                         gpointer data);
/* Without a runner, all edits run at once. */
void hw_toolbox_set_runner(HwToolbox *self, HwRunner runner, gpointer data);

/* From press to release is one step of the history. Moves come with or without a press, and set
 * the document's hover. */
void hw_toolbox_press(HwToolbox *self, const HwPointer *pointer);
void hw_toolbox_move(HwToolbox *self, const HwPointer *pointer);
void hw_toolbox_release(HwToolbox *self, const HwPointer *pointer);
void hw_toolbox_leave(HwToolbox *self);
/* Drops the stroke or paste in progress. FALSE if there was none. */
gboolean hw_toolbox_cancel(HwToolbox *self);
/* The keyboard's click: applies the tool at the selected hex. Tools that need a drag (line, block,
 * hexside, path) start at one Enter and go on to the next. */
void hw_toolbox_activate(HwToolbox *self, HwPointerFlags flags);
/* The footprint, the stroke in progress, and the selected path's points. */
void hw_toolbox_add_marks(HwToolbox *self, HwMarks *marks);
/* Ends editing in place: changes the selected label, or adds one to the selected hex. Empty text
 * removes it. */
void hw_toolbox_finish_label(HwToolbox *self, const char *text);

/* These work on the selection or, without one, on the selected hex. Copying and cutting give
 * NULL if there is neither. Deleting removes the selected item if there is one. */
HwClip *hw_toolbox_copy(HwToolbox *self);
HwClip *hw_toolbox_cut(HwToolbox *self);
void hw_toolbox_delete(HwToolbox *self);
void hw_toolbox_select_all(HwToolbox *self);
/* The clip follows the pointer, or the selected hex, until a click or Enter puts it down. */
void hw_toolbox_paste(HwToolbox *self, HwClip *clip);
/* Cuts the board down to the block round the selection, keeping the IDs. */
void hw_toolbox_crop(HwToolbox *self);
/* These work on a clip that is being pasted, else on the selection: about the selected hex if that
 * lies in it, else about its middle. Until the next other edit the selection floats, so what it
 * covered or pushed off the board comes back when it moves on. */
void hw_toolbox_turn(HwToolbox *self, int sixths);
void hw_toolbox_mirror(HwToolbox *self, HgMirror mirror);
void hw_toolbox_move_selection(HwToolbox *self, HgDirection direction);
