#pragma once

#include "base/xml/reader.h"

/* The document as UTF-8, with *@start the offset that follows its XML declaration. */
GBytes *hw_xml_decode(GBytes *raw, gsize *start, GError **error);

typedef enum {
    HW_XML_START,
    HW_XML_END,
    HW_XML_TEXT,
    HW_XML_COMMENT,
} HwXmlEventKind;

typedef struct {
    HwXmlEventKind kind;
    long line;
    /* Text, or a start tag's name followed by its attributes' names and values: each ends in NUL.
     */
    const char *data;
    gsize size;
} HwXmlEvent;

/* Turns libxml2's callbacks into events that are pulled. */
typedef struct HwXmlEvents HwXmlEvents;

HwXmlEvents *hw_xml_events_new(GBytes *utf8, gsize start, const char *name);
void hw_xml_events_free(HwXmlEvents *self);
/* The same event until it is dropped. NULL at the end, or with @error where the damage is. */
const HwXmlEvent *hw_xml_events_peek(HwXmlEvents *self, GError **error);
/* The event's data lives until the next peek. */
void hw_xml_events_drop(HwXmlEvents *self);
double hw_xml_events_progress(const HwXmlEvents *self);
