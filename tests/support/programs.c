#include "support.h"

#include <gio/gio.h>

TestRun test_run_argv(const char *const *argv, const char *input)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = g_strdupv((char **)argv);
    if (g_str_equal(words[0], "hexwright-cli")) {
        g_free(words[0]);
        words[0] = test_build_path("src/cli/hexwright-cli");
    }

    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)words,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                              G_SUBPROCESS_FLAGS_STDERR_PIPE,
                          &error);
    g_assert_no_error(error);

    TestRun run = {0};
    g_subprocess_communicate_utf8(process, input ? input : "", NULL, &run.out, &run.err, &error);
    g_assert_no_error(error);
    run.status = g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process)
                                                     : 128 + g_subprocess_get_term_sig(process);
    /* A sanitizer's exit status is 1, which would pass for "the answer is no". */
    if (strstr(run.err, "Sanitizer") || strstr(run.err, "runtime error:") ||
        strstr(run.err, "-CRITICAL **"))
        g_error("%s failed:\n%s", argv[0], run.err);
    return run;
}

void test_run_clear(TestRun *run)
{
    g_clear_pointer(&run->out, g_free);
    g_clear_pointer(&run->err, g_free);
}
