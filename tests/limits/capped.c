#include "capped.h"

#include <sys/resource.h>

enum {
    MOST_SECONDS = 20,
    MOST_MIB = 400,
};

void capped_append_rows(GString *text, int size, const char *runs)
{
    for (int y = 0; y < size; y++)
        g_string_append_printf(text, "<row from='0,%d'>%s</row>\n", y, runs);
}

char *capped_hexmap(int size, const char *types, const char *row, const char *rest)
{
    GString *text = g_string_new(NULL);
    g_string_printf(
        text,
        "<hexmap version='1'>\n<grid rows='%d' columns='%d' orientation='pointy' "
        "origin='top-left' shifted='odd' first-row='0' first-column='0' ids='C,R'/>\n"
        "<profiles><profile name='foot'/></profiles>\n<palette>"
        "<terrain-type code='t0' name='t0' color='#fff' costs='1'/>\n%s</palette>\n<terrain>",
        size, size, types);
    capped_append_rows(text, size, row);
    g_string_append_printf(text, "</terrain>%s</hexmap>\n", rest);
    return g_string_free(text, FALSE);
}

char *capped_repeat(const char *head, const char *piece, int count, const char *tail)
{
    GString *text = g_string_new(head);
    while (count-- > 0)
        g_string_append(text, piece);
    return g_string_free(g_string_append(text, tail), FALSE);
}

/* ASan reserves terabytes of addresses, so it has to keep the cap on memory itself. */
static char *cap_script(void)
{
#ifdef __SANITIZE_ADDRESS__
    return g_strdup_printf(
        "ulimit -t %d; ASAN_OPTIONS=hard_rss_limit_mb=%d:max_allocation_size_mb=%d:"
        "quarantine_size_mb=16 exec \"$@\"",
        MOST_SECONDS, MOST_MIB, MOST_MIB);
#else
    return g_strdup_printf("ulimit -t %d; exec \"$@\"", MOST_SECONDS);
#endif
}

TestRun capped_cli(const char *first, ...)
{
    g_autofree char *script = cap_script();
    g_autofree char *program = test_build_path("src/cli/hexwright-cli");
    /* A read from a pipe would wait for ever, and use no processor time. */
    const char *argv[16] = {"timeout", "-s",   "KILL", "200",   "sh",
                            "-c",      script, "sh",   program, first};
    va_list arguments;
    va_start(arguments, first);
    for (guint i = g_strv_length((char **)argv); (argv[i] = va_arg(arguments, const char *)); i++)
        g_assert_cmpuint(i + 1, <, G_N_ELEMENTS(argv));
    va_end(arguments);

    TestRun run = test_run_argv(argv, NULL);
    if (run.status > 2)
        g_error("hexwright-cli ended with status %d: %s", run.status, run.err);
    struct rusage usage;
    g_assert_cmpint(getrusage(RUSAGE_CHILDREN, &usage), ==, 0);
    g_assert_cmpint(usage.ru_maxrss / 1024, <, MOST_MIB);
    return run;
}

void capped_assert_refused(const char *name, char *text, const char *cause)
{
    g_autofree char *taken = text;
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = capped_cli("info", test_scratch_write(scratch, name, taken), NULL);
    test_assert_contains(run.err, name);
    test_assert_contains(run.err, cause);
    g_assert_cmpint(run.status, ==, 2);
}

void capped_assert_drawn(const char *name, char *text, const char *warning)
{
    g_autofree char *taken = text;
    g_autoptr(TestScratch) scratch = test_scratch_new();
    const char *png = test_scratch_path(scratch, "out.png");
    g_auto(TestRun) run =
        capped_cli("convert", test_scratch_write(scratch, name, taken), png, NULL);
    if (warning)
        test_assert_contains(run.err, warning);
    else
        g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
    g_assert_true(g_file_test(png, G_FILE_TEST_IS_REGULAR));
}
