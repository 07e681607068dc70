#pragma once

#include "base/xml/reader.h"
#include "formats/format.h"
#include "formats/hexmap/words.h"

#define HW_BLANKS " \t\r\n"

/* What the codes in rows stand for. */
typedef struct HwCodeTable HwCodeTable;

HwCodeTable *hw_code_table_new(void);
void hw_code_table_free(HwCodeTable *table);
/* FALSE if the code is taken. */
gboolean hw_code_table_add(HwCodeTable *table, const char *code, guint16 value);

/* Errors stick in the XML reader. */
typedef struct {
    HwXml *xml;
    const char *file;
    HwJob *job;
    HwMap *map;
    const HgGrid *grid;
    HwCodeTable *terrain_codes, *region_codes;
    GHashTable *reported;  /* what has been warned of */
    double picture_weight; /* of those read so far */
} HwMapReader;

/* Values */

/* An HwXmlUnreadFunc, whose data is the reader. */
void hw_hexmap_report_unread(HwXmlUnread what, const char *name, long line, gpointer data);
/* Reports the element entered last as unknown, and passes over it. */
void hw_hexmap_skip_unknown(HwMapReader *reader);
/* hw_xml_next_child() with progress. Given a @name, other children are reported as unknown. */
gboolean hw_hexmap_next(HwMapReader *reader, int depth, const char *name);
/* An attribute's text, refused rather than cut if it is too long. */
const char *hw_hexmap_text(HwMapReader *reader, const char *name, gsize max_bytes,
                           const char *fallback);
/* A bit for each of @words that the attribute lists. */
guint32 hw_hexmap_words(HwMapReader *reader, const char *name, const char *const *words);
/* A new vector of the words of @text. */
GStrv hw_hexmap_split(const char *text);
/* The index of @word, or -1. */
int hw_hexmap_find_word(const char *const *words, const char *word);
gboolean hw_hexmap_parse_hex(HwMapReader *reader, const char *id, HgHex *hex);
HwTypeId hw_hexmap_find_type(HwMapReader *reader, HwKind kind, const char *name);
/* Reads the children of the element entered last. NULL if no picture is among them. */
GBytes *hw_hexmap_read_picture(HwMapReader *reader, gsize max_bytes);

/* Sections */

void hw_hexmap_read_profiles(HwMapReader *reader);
void hw_hexmap_read_palette(HwMapReader *reader);
void hw_hexmap_read_terrain(HwMapReader *reader);
void hw_hexmap_read_overlays(HwMapReader *reader);
void hw_hexmap_read_regions(HwMapReader *reader);
void hw_hexmap_read_secrets(HwMapReader *reader);
void hw_hexmap_read_sides(HwMapReader *reader);
/* Of the kind that the section's name tells. */
void hw_hexmap_read_items(HwMapReader *reader);
