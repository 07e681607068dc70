/* Replays cases/ through the fuzzer's targets. A name tells the outcome: read-* or refused-*. */
#include "support/support.h"
#include "targets.h"

static void test_cases(gconstpointer data)
{
    const FuzzTarget *target = data;
    g_autofree char *cases = test_source_path("tests/fuzz/cases");
    g_autofree char *path = g_build_filename(cases, target->name, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_assert_nonnull(folder);

    int n_read = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_autofree char *content = NULL;
        gsize size;
        g_assert_true(g_file_get_contents(file, &content, &size, NULL));
        g_test_message("%s", name);
        gboolean was_read = fuzz_run(target, content, size);
        if (!g_str_has_prefix(name, was_read ? "read-" : "refused-"))
            g_test_fail_printf("%s was %s", name, was_read ? "read" : "refused");
        n_read += was_read;
    }
    g_assert_cmpint(n_read, >, 0);
}

static void test_every_reader_has_a_target(void)
{
    for (const HwFormat *const *format = hw_formats(); *format; format++) {
        if ((*format)->read && !fuzz_target_named((*format)->id))
            g_test_fail_printf("%s has no target", (*format)->id);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fuzz/every-reader-has-a-target", test_every_reader_has_a_target);
    for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
        g_autofree char *path = g_strconcat("/fuzz/cases/", target->name, NULL);
        g_test_add_data_func(path, target, test_cases);
    }
    return g_test_run();
}
