#include "checking.h"

HwCheck *check_text(const HwMap *map, const char *text, const HwCheckOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    HwCheck *check = hw_check_run(map, bytes, "table", options, NULL, &error);
    if (!check)
        g_error("%s, in:\n%.600s", error->message, text);
    return check;
}

char *causes_of(const HwCheck *check)
{
    const HwCheckSummary *summary = hw_check_summary(check);
    GString *causes = g_string_new(NULL);
    for (int i = 0; i < summary->n_findings; i++)
        g_string_append_printf(causes, "%s%s", i > 0 ? " " : "",
                               hw_cause_name(summary->findings[i].cause));
    return g_string_free(causes, FALSE);
}
