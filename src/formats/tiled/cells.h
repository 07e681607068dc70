/* Decodes the tiles of a layer or chunk as they arrive, so that only what is really there takes
 * memory. The errors name no place. */
#pragma once

#include "formats/foreign/unpack.h"
#include "formats/tiled/fields.h"

typedef enum {
    TILED_ELEMENTS, /* a <tile> for each cell */
    TILED_CSV,      /* or the inside of a JSON array */
    TILED_BASE64,
} TiledEncoding;

typedef struct {
    TiledEncoding encoding;
    HwPacking packing;
} TiledCoding;

/* From "encoding" and "compression". */
TiledCoding hw_tiled_read_coding(TiledFields *fields);

typedef struct TiledCells TiledCells;

TiledCells *hw_tiled_cells_new(TiledDocument *document, HgRect block, TiledCoding coding);
void hw_tiled_cells_free(TiledCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TiledCells, hw_tiled_cells_free)

/* The text may break anywhere. An element's gid is given as CSV, with a comma. */
gboolean hw_tiled_cells_feed(TiledCells *cells, const char *text, gsize length, GError **error);
/* Fails unless the block is exactly full, or empty in an infinite map. */
gboolean hw_tiled_cells_finish(TiledCells *cells, GError **error);
/* How many line ends of CSV were passed. */
long hw_tiled_cells_lines(const TiledCells *cells);
