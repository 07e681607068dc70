/* A Godot 4 text scene as it is written. */
#pragma once

#include "formats/common/text-output.h"
#include "formats/common/tileset.h"

typedef struct {
    HwTextOutput *output;
    const HwMap *map;
    const HgGrid *grid;
    const HwTileset *tileset;
    int profile;
} HwGodotScene;

void hw_godot_print(const HwGodotScene *scene, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A literal, whatever the text holds. */
void hw_godot_string(const HwGodotScene *scene, const char *text);
/* These write a whole line, `key = value`. */
void hw_godot_set_string(const HwGodotScene *scene, const char *key, const char *text);
void hw_godot_set_float(const HwGodotScene *scene, const char *key, double value);
/* Starts a node. Its name is @name and, unless it is 0, @number. A NULL @parent makes the root. */
void hw_godot_node(const HwGodotScene *scene, const char *name, guint number, const char *type,
                   const char *parent);
/* The cost of a type as a float: -1 for impassable. */
double hw_godot_cost(const HwGodotScene *scene, const HwType *type);

/* The TileSet resource, and a TileMapLayer for the terrain and for each level above it. */
void hw_godot_write_tileset(const HwGodotScene *scene);
gboolean hw_godot_write_layers(const HwGodotScene *scene, HwJob *job, GError **error);
/* Hexsides and paths as Line2D, labels as Label, and notes as Marker2D. */
void hw_godot_write_items(const HwGodotScene *scene);
