/* What the program remembers between runs. */
#pragma once

#include <gio/gio.h>

/* Never NULL: the schema is built into the program, so it runs uninstalled too. */
GSettings *hw_preferences(void);

/* Paths, newest first. */
GStrv hw_recent_maps(void);
void hw_recent_maps_add(const char *path);
void hw_recent_maps_remove(const char *path);
