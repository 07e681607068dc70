/* hexwright-cli as a process: full disks, signals, terminals, and others of its kind. */
#define _GNU_SOURCE
#include "test-process.h"

#include "support/support.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* Runs in the scratch folder, with the program as $0. */
static TestRun run_script(TestScratch *scratch, gboolean in_own_mounts, const char *script)
{
    g_autofree char *cli = test_build_path("src/cli/hexwright-cli");
    g_autofree char *line = g_strconcat("cd \"$1\" || exit\n", script, NULL);
    const char *argv[] = {"unshare", "-rm", "sh", "-c", line, cli, test_scratch_path(scratch, "."),
                          NULL};
    return test_run_argv(argv + (in_own_mounts ? 0 : 2), NULL);
}

static void test_full_disk(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = run_script(
        scratch, TRUE,
        "mkdir disk && mount -t tmpfs -o size=64k none disk && echo mounted || exit\n"
        "\"$0\" new disk/a.hexmap && cp disk/a.hexmap before\n"
        "cat /dev/zero >disk/filler 2>/dev/null\n"
        "\"$0\" paint disk/a.hexmap forest 0718; echo $?; cmp before disk/a.hexmap && ls -A disk");
    if (!g_str_has_prefix(run.out, "mounted")) {
        g_test_skip("This system lets no user mount a small disk");
        return;
    }
    g_assert_cmpstr(run.out, ==, "mounted\n2\na.hexmap\nfiller\n");
    test_assert_contains(run.err, "disk/a.hexmap: Cannot write the file: No space left on device");
}

static void test_failed_output(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run =
        run_script(scratch, FALSE,
                   "\"$0\" new a.hexmap; \"$0\" info a.hexmap >/dev/full; echo $?\n"
                   "\"$0\" info a.hexmap --json >/dev/full; echo $?\n"
                   "(ulimit -f 1; \"$0\" new a.hexmap; echo $?); ls -A");
    g_assert_cmpstr(run.out, ==, "2\n2\n2\na.hexmap\n");
    test_assert_contains(run.err,
                         "standard output: Cannot write the file: No space left on device");
}

static void test_pipe_is_written_to(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = run_script(
        scratch, FALSE, "mkfifo pipe; \"$0\" new pipe & tail -n 1 pipe; wait; test -p pipe");
    g_assert_cmpstr(run.out, ==, "</hexmap>\n");
    g_assert_cmpint(run.status, ==, 0);
}

static void test_standard_streams(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run =
        run_script(scratch, FALSE,
                   "\"$0\" new - | \"$0\" convert - - --format csv | \"$0\" distance - 0718 1224\n"
                   "\"$0\" new - | \"$0\" distance - 0718 9999; echo $?\n"
                   "\"$0\" new - | \"$0\" paint - sea 0718; echo $?; ls -A");
    g_assert_cmpstr(run.out, ==, "8\n2\n2\n");
    test_assert_contains(run.err, "standard input: 9999 is off the board");
    test_assert_contains(run.err, "MAP cannot be “-”");
}

static void test_redirected_output_is_appended(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = run_script(
        scratch, FALSE,
        "echo kept >log; for out in - /dev/stdout /dev/fd/1; do \"$0\" new $out; done >>log\n"
        "head -n 1 log; grep -c '</hexmap>' log");
    g_assert_cmpstr(run.out, ==, "kept\n3\n");
}

/* Each would name a picture that cannot be there, or by bytes that its reader refuses. */
static void test_companions_need_a_plain_name(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = run_script(
        scratch, FALSE,
        "\"$0\" new a.hexmap --rows 2 --columns 2\n"
        "for format in tmx tmj godot foundry; do for out in /dev/fd/1 $(printf 'caf\\351'); do\n"
        "\"$0\" convert a.hexmap $out --format $format; printf $?; done; done; ls -A");
    g_assert_cmpstr(run.out, ==, "22222222a.hexmap\n");
    test_assert_contains(run.err, "/dev/fd/1: This format is several files");
    test_assert_contains(run.err, "name is not UTF-8");
}

static void test_text_is_not_changed_in_silence(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = run_script(
        scratch, FALSE,
        "\"$0\" new a.hexmap; for text in $(printf 'caf\\351 %04001d' 0); do\n"
        "\"$0\" label a.hexmap 0718 $text; printf $?\n"
        "\"$0\" paint a.hexmap --as region $text 0718; printf $?; done\n"
        "\"$0\" label a.hexmap 0718 $(printf 'a\\001b'); \"$0\" distance a.hexmap ab 0719");
    g_assert_cmpstr(run.out, ==, "22221\n");
    test_assert_contains(run.err, "is not UTF-8 text");
    test_assert_contains(run.err, "at most 4000 bytes");
    test_assert_contains(run.err, "control characters are left out");
}

static void test_edits_side_by_side_all_arrive(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = run_script(
        scratch, FALSE,
        "\"$0\" new a.hexmap; for i in 0 1 2 3 4; do \"$0\" paint a.hexmap sea 000$i & done; wait\n"
        "grep 'from=\"0000\"' a.hexmap");
    test_assert_contains(run.out, ">se*5 pl*29<");
}

static void test_foreign_file_is_not_edited(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) run = run_script(scratch, FALSE,
                                     "\"$0\" new a.json 2>/dev/null; cp a.json before; \"$0\" "
                                     "paint a.json sea 0718; echo $?; cmp a.json before");
    g_assert_cmpstr(run.out, ==, "2\n");
    g_assert_cmpint(run.status, ==, 0);
    test_assert_contains(run.err, "a.json: Only .hexmap files are edited");
}

static void test_progress_then_ctrl_c(void)
{
    g_autoptr(TestScratch) scratch = test_scratch_new();
    g_auto(TestRun) made = run_script(
        scratch, FALSE, "\"$0\" new a.hexmap --rows 3000 --columns 3000; echo old >b.json");
    int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    g_assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);

    g_autofree char *cli = test_build_path("src/cli/hexwright-cli");
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_cwd(launcher, test_scratch_path(scratch, "."));
    g_subprocess_launcher_take_stderr_fd(launcher,
                                         open(ptsname(terminal), O_WRONLY | O_NOCTTY | O_CLOEXEC));
    signal(SIGINT, SIG_DFL); /* a background job inherits it ignored */
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawn(launcher, NULL, cli, "convert", "a.hexmap", "b.json", NULL);
    g_subprocess_launcher_close(launcher);

    /* Each bar that is drawn is a cue to look whether the writing has begun. */
    for (gboolean is_writing = FALSE; !is_writing;) {
        char shown[4096] = {0};
        g_assert_cmpint(read(terminal, shown, sizeof shown - 1), >, 0);
        g_auto(TestRun) listing = run_script(scratch, FALSE, "ls -A");
        is_writing = strchr(shown, '%') && strstr(listing.out, ".tmp");
    }
    g_subprocess_send_signal(process, SIGINT);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    close(terminal);

    g_assert_cmpint(g_subprocess_get_term_sig(process), ==, SIGINT);
    g_auto(TestRun) left = run_script(scratch, FALSE, "ls -A; cat b.json");
    g_assert_cmpstr(left.out, ==, "a.hexmap\nb.json\nold\n");
}

void add_process_tests(void)
{
    g_test_add_func("/process/failed-output", test_failed_output);
    g_test_add_func("/process/pipe", test_pipe_is_written_to);
    g_test_add_func("/process/standard-streams", test_standard_streams);
    g_test_add_func("/process/appended", test_redirected_output_is_appended);
    g_test_add_func("/process/companions", test_companions_need_a_plain_name);
    g_test_add_func("/process/text", test_text_is_not_changed_in_silence);
    g_test_add_func("/process/full-disk", test_full_disk);
    g_test_add_func("/process/side-by-side", test_edits_side_by_side_all_arrive);
    g_test_add_func("/process/foreign", test_foreign_file_is_not_edited);
    g_test_add_func("/process/ctrl-c", test_progress_then_ctrl_c);
}
