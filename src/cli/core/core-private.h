#pragma once

#include "cli/core/command.h"

#define HW_PROGRAM "hexwright-cli"

/* Ended by NULL. */
const HwCommand *const *hw_commands(void);
/* Parses the words after the command's name, and runs it. */
HwExit hw_run_command(const HwCommand *command, char **words, HwJob *job, GError **error);
/* Checks the options of the running command that name something in a map. */
gboolean hw_call_check_against_map(const HwCall *call, const HwMap *map, GError **error);
/* The option of that name in a nullable list, or NULL. */
const HwOption *hw_find_option(const HwOption *const *list, const char *name);

void hw_print_overview(void);
void hw_print_command_help(const HwCommand *command);

/* From here until hw_terminal_stop(), shows the job's progress and lets signals cancel it. */
void hw_terminal_start(HwJob *job);
/* If a signal came, the process ends by it. */
void hw_terminal_stop(void);
/* Takes the progress line away until the next tick. */
void hw_terminal_clear_progress(void);
/* Fails if anything could not be written to standard output. */
gboolean hw_finish_output(GError **error);
