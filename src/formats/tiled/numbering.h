/* Our numbering as a Tiled map's properties, so that the IDs come back with it. */
#pragma once

#include "formats/tiled/document.h"
#include "formats/tiled/output.h"

void hw_tiled_write_numbering(TiledOutput *output, const HgLayout *layout);
/* Changes what @properties state, and leaves shifted to the caller. */
void hw_tiled_read_numbering(const TiledProperties *properties, HgLayout *layout);
