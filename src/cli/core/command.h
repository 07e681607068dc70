/* What a command of hexwright-cli is, and what all commands share. distance.c is the smallest one.
 *
 * Only words that start with two dashes are options, so -3 and -0118 are plain arguments. */
#pragma once

#include "base/error.h"
#include "formats/common/json-writer.h"
#include "formats/format.h"

#include <glib/gi18n.h>

typedef enum {
    HW_EXIT_DONE,
    HW_EXIT_NO,    /* the answer is no: differences found, no route */
    HW_EXIT_ERROR, /* with the error set */
} HwExit;

/* One run of a command. */
typedef struct {
    const char *const *arguments; /* without the command's name and options; ended by NULL */
    int n_arguments;
    /* Checked, with fallbacks filled in: read them with hw_options_*(). Profiles and areas are
     * checked when a map is loaded. */
    const HwOptions *options;
    /* Its progress shows on a terminal, Ctrl+C cancels it, and its warnings are printed. */
    HwJob *job;
} HwCall;

/* Define it as `const HwCommand hw_command_NAME`, and add NAME to command_names in meson.build. */
typedef struct {
    const char *name;
    const char *usage;   /* the arguments, "MAP HEX...", marked with N_() like the next two */
    const char *summary; /* a line for the list of commands, with no full stop */
    const char *details; /* nullable: paragraphs for its own --help, which wraps them */
    int min_arguments, max_arguments; /* G_MAXINT for any number */
    /* Nullable, ended by NULL. Their titles are unused. A flag is also --no-NAME. */
    const HwOption *const *options;
    gboolean takes_format_options; /* those of every format too, passed on unchecked */
    HwExit (*run)(const HwCall *call, GError **error);
} HwCommand;

extern const HwOption hw_option_json;

/* Maps */

/* Reads the first argument, in any format. Resolve a HEX with hw_map_find_hex(). */
HwMap *hw_call_load_map(const HwCall *call, GError **error);
/* hw_map_find_hex() on an argument, with the map's name in the error. */
gboolean hw_call_find_hex(const HwCall *call, const HwMap *map, int argument, HgHex *hex,
                          GError **error);
/* The same, and fails if the hex is void. */
gboolean hw_call_find_board_hex(const HwCall *call, const HwMap *map, int argument, HgHex *hex,
                                GError **error);

/* Changes the draft *@map, or frees it and puts another map there. */
typedef gboolean (*HwEditFunc)(const HwCall *call, HwMap **map, GError **error);
/* Edits the .hexmap file that the first argument names, waiting for other commands that edit it.
 * Another format is refused, and a map that did not change is not written. */
HwExit hw_call_edit_map(const HwCall *call, HwEditFunc edit, GError **error);

/* For a command's list: --origin, --first, --ids and the other options that renumber a board, and
 * those with the ones that shape it. */
extern const HwOption hw_shape_options[5], hw_numbering_options[8];
#define HW_NUMBERING_OPTIONS                                                                       \
    &hw_numbering_options[0], &hw_numbering_options[1], &hw_numbering_options[2],                  \
        &hw_numbering_options[3], &hw_numbering_options[4], &hw_numbering_options[5],              \
        &hw_numbering_options[6], &hw_numbering_options[7]
#define HW_LAYOUT_OPTIONS                                                                          \
    &hw_shape_options[0], &hw_shape_options[1], &hw_shape_options[2], &hw_shape_options[3],        \
        &hw_shape_options[4], HW_NUMBERING_OPTIONS
/* Applies those that were given, but for the preset. */
gboolean hw_call_override_layout(const HwCall *call, HgLayout *layout, GError **error);
/* The board that they describe. Warns if its IDs had to widen. */
HgGrid *hw_call_new_grid(const HwCall *call, GError **error);
/* Writes to the first argument, as .hexmap unless its extension names another format. */
HwExit hw_call_write_new_map(const HwCall *call, const HwMap *map, GError **error);

/* Output. A failed write is noticed at exit, and makes the status 2. */

/* UTF-8 onto standard output. On a terminal, control characters in users' text are made harmless.
 */
void hw_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Streams a JSON object onto standard output: write its members between these two. */
HwJsonWriter *hw_begin_json_result(void);
/* Frees the writer. */
void hw_end_json_result(HwJsonWriter *json);
/* A line on standard error, after the program's name. */
void hw_print_message(const char *format, ...) G_GNUC_PRINTF(1, 2);

static inline HwExit hw_exit_unless(gboolean succeeded)
{
    return succeeded ? HW_EXIT_DONE : HW_EXIT_ERROR;
}
