#pragma once

#include "base/job.h"
#include "base/xml/writer.h"
#include "formats/hexmap/words.h"

/* Of a fixed size, so that it is copied in one move. */
typedef struct {
    char text[HW_MAX_CODE_LENGTH - 1];
    guint8 length;
} HwCode;

typedef struct {
    HwXmlWriter *xml;
    const HwMap *map;
    const HgGrid *grid;
    HwCode *codes; /* by HwTypeId */
    HwJob *job;
    GError *error;
    int sections_done;
    gboolean section_is_empty;
} HwMapWriter;

/* A section is written even when empty, on two lines, so that its first entry adds just one. */
void hw_hexmap_open_section(HwMapWriter *writer, const char *name);
void hw_hexmap_open_entry(HwMapWriter *writer, const char *name);
void hw_hexmap_close_section(HwMapWriter *writer);
/* Progress within the section. FALSE once the job is cancelled. */
gboolean hw_hexmap_write_step(HwMapWriter *writer, double done, double total);

/* These leave the attribute out if it is empty, zero or false. */
void hw_hexmap_put_text(HwMapWriter *writer, const char *name, const char *value);
void hw_hexmap_put_number(HwMapWriter *writer, const char *name, double value);
void hw_hexmap_put_flag(HwMapWriter *writer, const char *name, gboolean value);
void hw_hexmap_put_words(HwMapWriter *writer, const char *name, const char *const *words,
                         guint32 bits);

/* Also chooses the codes, which the rows need. */
void hw_hexmap_write_palette(HwMapWriter *writer);
void hw_hexmap_write_picture(HwMapWriter *writer, GBytes *picture);
void hw_hexmap_write_rows(HwMapWriter *writer);
void hw_hexmap_write_items(HwMapWriter *writer);
