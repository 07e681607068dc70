/* Writing C source in which users' text can never become code. */
#pragma once

#include "formats/common/text-output.h"

typedef struct {
    HwTextOutput output;
    char *lower, *upper; /* the prefix of every name */
    GHashTable *constants;
    int column; /* of the table that is being written */
} HwCText;

/* The prefix is made from @name. */
HwCText hw_c_text(GOutputStream *stream, const char *name);
void hw_c_text_clear(HwCText *c);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HwCText, hw_c_text_clear)

/* In @format, @ stands for the prefix and $ for the same in capitals. */
void hw_c_print(HwCText *c, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A literal of plain ASCII, with no trigraph and no long line. */
void hw_c_string(HwCText *c, const char *text);
/* PREFIX_GROUP_NAME, with a number added where that is taken. */
void hw_c_constant(HwCText *c, const char *group, const char *name);

/* The narrowest type that holds 0 to @highest with every compiler. */
const char *hw_c_unsigned_type(guint64 highest);
/* A table's values, in lines of a fair length, and its closing brace. */
void hw_c_table_number(HwCText *c, gint64 value);
void hw_c_table_string(HwCText *c, const char *text);
void hw_c_table_end(HwCText *c);
