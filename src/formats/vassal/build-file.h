/* The two XML files of a VASSAL module. */
#pragma once

#include "base/xml/writer.h"
#include "formats/common/screen-picture.h"

#define HW_VASSAL_BOARD_IMAGE "board.png"

typedef struct {
    const char *name; /* marked with N_() */
    const char *image;
    HwColor color;
} HwVassalMarker;

/* The pieces that players start with, ended by a NULL name. */
extern const HwVassalMarker hw_vassal_markers[];

typedef struct {
    const HwMap *map;
    const char *name;
    HwScreenPicture picture;
} HwVassalModule;

void hw_vassal_write_module_data(HwXmlWriter *xml, const HwVassalModule *module);
void hw_vassal_write_build_file(HwXmlWriter *xml, const HwVassalModule *module);

/* The hex whose center VASSAL's grid starts from, which must lie on a whole pixel. */
HgHex hw_vassal_origin_hex(const HgGrid *grid);
/* The board's grid: it snaps to the hexes and gives their IDs. */
void hw_vassal_write_grid(HwXmlWriter *xml, const HwVassalModule *module);
