/* A zip archive on a stream, with the same bytes for the same content. */
#pragma once

#include <gio/gio.h>

typedef struct HwZip HwZip;

/* Borrows @stream. */
HwZip *hw_zip_new(GOutputStream *stream);
void hw_zip_free(HwZip *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HwZip, hw_zip_free)

/* Adds what was written to @content, a GMemoryOutputStream. */
gboolean hw_zip_add(HwZip *zip, const char *name, GOutputStream *content, GError **error);
gboolean hw_zip_finish(HwZip *zip, GError **error);
