#include "cli/core/core-private.h"

#include "cli/core/streams.h"

static const HwOption format_option = {
    .name = "format",
    .help = N_("The format to write, if not the one that the extension of OUT names"),
    .kind = HW_OPTION_TEXT,
};

static const HwOption from_option = {
    .name = "from",
    .help = N_("The format to read, if not the one that the content of IN shows"),
    .kind = HW_OPTION_TEXT,
};

static gboolean can(const HwFormat *format, gboolean reading)
{
    return format && (reading ? format->read != NULL : format->write != NULL);
}

static char *list_formats(gboolean reading)
{
    GString *ids = g_string_new(NULL);
    for (const HwFormat *const *format = hw_formats(); *format; format++) {
        if (can(*format, reading))
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? ", " : "", (*format)->id);
    }
    return g_string_free(ids, FALSE);
}

/* Leaves *@format as it is if the option was not given. */
static gboolean find_named_format(const HwCall *call, gboolean reading, const HwFormat **format,
                                  GError **error)
{
    const char *option = reading ? from_option.name : format_option.name;
    const char *id = hw_options_text(call->options, option);
    if (!id || can(*format = hw_format_by_id(id), reading))
        return TRUE;
    g_autofree char *ids = list_formats(reading);
    return hw_fail(error, HW_ERROR_INVALID, _("--%s: “%s” is not one of: %s"), option, id, ids);
}

static void warn_of_unused(const HwCall *call, const HwOption *const *list, const HwFormat *from,
                           const HwFormat *to)
{
    for (; list && *list; list++) {
        const char *name = (*list)->name;
        if (hw_options_text(call->options, name) && *list != &hw_option_players &&
            !hw_find_option(from->read_options, name) && !hw_find_option(to->write_options, name))
            hw_job_warn(call->job, _("--%s has no effect from “%s” to “%s”."), name, from->id,
                        to->id);
    }
}

static HwExit run(const HwCall *call, GError **error)
{
    const char *in = call->arguments[0], *out = hw_output_path(call->arguments[1]);
    const HwFormat *from = NULL, *to = hw_format_for_path(out);
    if (!find_named_format(call, TRUE, &from, error) || !find_named_format(call, FALSE, &to, error))
        return HW_EXIT_ERROR;
    if (!to) {
        g_autofree char *ids = list_formats(FALSE);
        hw_fail_at(error, HW_ERROR_INVALID, out, 0,
                   _("The extension names no format to write. Give --format with one of: %s"), ids);
        return HW_EXIT_ERROR;
    }

    g_autoptr(HwMap) map = hw_read_map_argument(in, &from, call->options, call->job, error);
    if (!map)
        return HW_EXIT_ERROR;
    for (const HwFormat *const *format = hw_formats(); *format; format++) {
        warn_of_unused(call, (*format)->read_options, from, to);
        warn_of_unused(call, (*format)->write_options, from, to);
    }
    return hw_exit_unless(hw_write_map(map, out, to, call->options, call->job, error));
}

const HwCommand hw_command_convert = {
    .name = "convert",
    .usage = N_("IN OUT"),
    .summary = N_("Import or export a map"),
    .details = N_("What OUT cannot hold is listed on standard error."),
    .min_arguments = 2,
    .max_arguments = 2,
    .options = (const HwOption *const[]){&format_option, &from_option, &hw_option_players, NULL},
    .takes_format_options = TRUE,
    .run = run,
};
