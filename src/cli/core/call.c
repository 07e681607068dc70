/* From words to a call. GOption is not used, since it takes -0118 for options. */
#include "cli/core/core-private.h"

#include "cli/core/streams.h"

typedef struct {
    HwCall call;
    const HwCommand *command;
} Invocation;

const HwOption hw_option_json = {
    .name = "json",
    .help = N_("Print the result as JSON"),
    .kind = HW_OPTION_FLAG,
};

const HwOption *hw_find_option(const HwOption *const *list, const char *name)
{
    while (list && *list && !g_str_equal((*list)->name, name))
        list++;
    return list ? *list : NULL;
}

static const HwOption *find_known_option(const HwCommand *command, const char *name)
{
    const HwOption *option = hw_find_option(command->options, name);
    for (const HwFormat *const *format = hw_formats();
         command->takes_format_options && !option && *format; format++) {
        option = hw_find_option((*format)->write_options, name);
        if (!option)
            option = hw_find_option((*format)->read_options, name);
    }
    return option;
}

/* Takes the option at **@words, and moves on to its value if that is the next word. */
static gboolean take_option(const HwCommand *command, char ***words, HwOptions *given,
                            GError **error)
{
    g_auto(GStrv) parts = g_strsplit(**words + strlen("--"), "=", 2);
    const char *name = parts[0], *value = parts[1];
    const HwOption *option = find_known_option(command, name);
    if (!option && !value && g_str_has_prefix(name, "no-")) {
        option = find_known_option(command, name + strlen("no-"));
        option = option && option->kind == HW_OPTION_FLAG ? option : NULL;
        value = "false";
    }
    if (!option)
        return hw_fail(error, HW_ERROR_INVALID,
                       _("There is no option --%s. “%s %s --help” lists them."), name, HW_PROGRAM,
                       command->name);

    if (!value)
        value = option->kind == HW_OPTION_FLAG ? "true" : *++*words;
    if (!value)
        return hw_fail(error, HW_ERROR_INVALID, _("--%s needs a value"), name);
    hw_options_set(given, option->name, value);
    return TRUE;
}

static gboolean split_words(const HwCommand *command, char **words, GPtrArray *arguments,
                            HwOptions *given, GError **error)
{
    for (gboolean options_ended = FALSE; *words; words++) {
        if (options_ended || !g_str_has_prefix(*words, "--"))
            g_ptr_array_add(arguments, *words);
        else if (g_str_equal(*words, "--"))
            options_ended = TRUE;
        else if (!take_option(command, &words, given, error))
            return FALSE;
    }
    int count = (int)arguments->len;
    if (count >= command->min_arguments && count <= command->max_arguments)
        return TRUE;
    return hw_fail(error, HW_ERROR_INVALID,
                   count < command->min_arguments ? _("Too few arguments. Usage: %s %s %s")
                                                  : _("Too many arguments. Usage: %s %s %s"),
                   HW_PROGRAM, command->name, _(command->usage));
}

static gboolean asks_for_help(char **words)
{
    if (words[0] && g_str_equal(words[0], "-h"))
        return TRUE;
    while (*words && !g_str_equal(*words, "--") && !g_str_equal(*words, "--help"))
        words++;
    return g_strcmp0(*words, "--help") == 0;
}

HwExit hw_run_command(const HwCommand *command, char **words, HwJob *job, GError **error)
{
    if (asks_for_help(words)) {
        hw_print_command_help(command);
        return HW_EXIT_DONE;
    }

    g_autoptr(GPtrArray) arguments = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_autoptr(HwOptions) given = hw_options_new();
    if (!split_words(command, words, arguments, given, error))
        return HW_EXIT_ERROR;
    g_autoptr(HwOptions) resolved = hw_options_resolve(given, command->options, NULL, error);
    if (!resolved)
        return HW_EXIT_ERROR;
    for (const HwOption *const *option = command->options; option && *option; option++)
        hw_options_set(given, (*option)->name, hw_options_text(resolved, (*option)->name));

    Invocation invocation = {
        {(const char *const *)arguments->pdata, (int)arguments->len, given, job}, command};
    return command->run(&invocation.call, error);
}

gboolean hw_call_check_against_map(const HwCall *call, const HwMap *map, GError **error)
{
    const HwCommand *command = ((const Invocation *)call)->command;
    g_autoptr(HwOptions) resolved = hw_options_resolve(call->options, command->options, map, error);
    return resolved || hw_locate_error(error, hw_input_name(call->arguments[0]), 0);
}
