/* What a tool is, and what the toolbox offers it. To add one, write a file with an HwToolClass, and
 * name it in HwTool and in toolbox.c's table. */
#pragma once

#include "edit/floating.h"
#include "edit/toolbox.h"

#include <glib/gi18n.h>

/* From a press to its release. */
typedef struct HwStroke HwStroke;

typedef struct {
    /* Returns whether a stroke begins. Else the press was all, or was refused. */
    gboolean (*press)(HwToolbox *self, HwStroke *stroke);
    /* The rest may be NULL. What the preview shows at the release is committed. */
    void (*drag)(HwToolbox *self, HwStroke *stroke);
    void (*release)(HwToolbox *self, HwStroke *stroke);
    void (*mark_stroke)(HwToolbox *self, const HwStroke *stroke, HwMarks *marks);
    void (*mark_pointer)(HwToolbox *self, HgPoint point, HwMarks *marks);
    gboolean takes_two_keys; /* by keyboard, the stroke lasts until the next Enter */
} HwToolClass;

struct HwStroke {
    const HwToolClass *tool; /* a press may hand the stroke to another */
    const char *title;       /* of the step */
    HwMap *base;             /* the map at the press */
    const HgGrid *grid;
    gboolean by_keyboard;

    HwPointer start, pointer;
    HgHex start_hex, previous_hex, hex;
    gboolean dragged;  /* farther than a hand shakes in a click */
    gboolean reported; /* a failure, which is told only once */

    /* For the tool's own use */
    GArray *trail;
    HwItemId item;
    guint index;
    HwInk ink;
    HwFloating floating;
};

extern const HwToolClass hw_select_tool, hw_lasso_tool, hw_wand_tool, hw_brush_tool, hw_fill_tool,
    hw_line_tool, hw_pick_tool, hw_feature_tool, hw_side_tool, hw_path_tool, hw_label_tool;
/* Strokes that other tools hand over: dragging stroke->item, and dragging the selection. */
extern const HwToolClass hw_item_drag_tool, hw_carry_tool;

struct _HwToolbox {
    GObject parent_instance;

    HwDocument *document;
    HwToolSettings settings;
    HwStroke *stroke; /* nullable */
    gboolean has_pointer;
    HgPoint pointer;
    HgHex selected_hex; /* as last seen, to tell when the keyboard moves it */

    HwFloating pasting;
    /* The selection as it was last put down, while the map and the selection are still these. */
    HwFloating floating;
    HwMap *floating_map;
    HwHexSet *floating_selection;

    HwRunner runner;
    gpointer runner_data;
    gboolean busy;
};

/* toolbox.c */

void hw_toolbox_tell(HwToolbox *self, const char *sentence);
void hw_toolbox_marks_changed(HwToolbox *self);
void hw_toolbox_edit_label(HwToolbox *self);
/* These tell the user why not, if they return FALSE or HW_NO_TYPE. */
gboolean hw_toolbox_may_edit(HwToolbox *self, HwLayer layer);
HwTypeId hw_toolbox_chosen_type(HwToolbox *self, HwKind kind);

/* stroke.c */

void hw_stroke_begin(HwToolbox *self, const HwToolClass *tool, const HwPointer *pointer,
                     gboolean by_keyboard);
void hw_stroke_drag(HwToolbox *self, const HwPointer *pointer);
void hw_stroke_end(HwToolbox *self);
/* Leaves the preview as it is. */
void hw_stroke_drop(HwToolbox *self);
/* Shows @draft, or with an @error tells it and keeps the preview as it was. */
void hw_stroke_show(HwToolbox *self, HwStroke *stroke, const HwMap *draft, const GError *error);
/* Whether the pointer is in another hex than at the last event. */
gboolean hw_stroke_stepped(const HwStroke *stroke);
gboolean hw_stroke_removes(const HwStroke *stroke);
gboolean hw_stroke_adds(const HwStroke *stroke);

/* ink.c: what the painting tools share */

/* Sets the stroke's ink and title from the settings. FALSE if painting is refused. */
gboolean hw_stroke_take_ink(HwToolbox *self, HwStroke *stroke);
/* Shows @map with the brush drawn from @from to the stroke's hex. */
void hw_stroke_paint(HwToolbox *self, HwStroke *stroke, const HwMap *map, HgHex from);
void hw_mark_brush(HwToolbox *self, HgPoint point, HwMarks *marks);

/* items.c: what the tools for labels, features and paths share */

/* The topmost at the hex that has @type or, failing that, any type. NULL if there is none. */
const HwItem *hw_item_under(const HwMap *map, HwItemKind kind, HgHex hex, HwTypeId type);
/* Selects the item, and makes the stroke drag it. */
gboolean hw_stroke_grab_item(HwToolbox *self, HwStroke *stroke, HwItemId item);
void hw_toolbox_remove_item(HwToolbox *self, HwItemId item);

/* carry.c: pasting and moving */

/* What cut, copy and turn work on. NULL if nothing is selected. */
HwArea *hw_toolbox_selected_area(HwToolbox *self, HgHex *anchor);
void hw_toolbox_paste_at(HwToolbox *self, HgHex hex);
void hw_toolbox_finish_paste(HwToolbox *self);
void hw_toolbox_settle_floating(HwToolbox *self);
void hw_mark_floating(const HwFloating *floating, const HgGrid *grid, HwMarks *marks);
