/* Compresses into raw deflate blocks that end on a byte, with none marked as the last, so that the
 * output of several deflaters can be joined. The build picks ISA-L where there is one, else zlib.
 */
#pragma once

#include <glib.h>

typedef struct HwDeflater HwDeflater;

HwDeflater *hw_deflater_new(void);
void hw_deflater_add(HwDeflater *deflater, const guint8 *data, gsize size);
/* Frees the deflater. @checksum gets the Adler-32 of all that was added. */
GByteArray *hw_deflater_finish(HwDeflater *deflater, guint32 *checksum);
