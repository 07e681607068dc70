#include "base/job.h"
#include "base/text.h"

static void test_cleaning(void)
{
    g_autofree char *clean = hw_text_clean("a\x01\r\nb\rc\xEF\xBF\xBE\xFF", 100);
    g_autofree char *cut = hw_text_clean("aöü", 4);
    g_autofree char *name = hw_text_clean_name(" two\nlines ");
    g_assert_cmpstr(clean, ==, "a\nb\nc\xEF\xBF\xBD");
    g_assert_cmpstr(cut, ==, "aö");
    g_assert_cmpstr(name, ==, "two lines");
}

static void test_decoding(void)
{
    static const struct {
        const char *bytes;
        gsize size;
    } spellings[] = {
        {"a\xC3\xB6", 3},
        {"\xEF\xBB\xBF"
         "a\xC3\xB6",
         6},
        {"a\xF6", 2},
        {"\xFF\xFE"
         "a\0\xF6\0",
         6},
        {"\xFE\xFF\0a\0\xF6", 6},
        {"a\0\xF6\0", 4},
        {"\0a\0\xF6", 4},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(GBytes) raw = g_bytes_new_static(spellings[i].bytes, spellings[i].size);
        g_autoptr(GBytes) text = hw_text_decode(raw, NULL);
        g_assert_cmpmem(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "aö", 3);
    }
    g_autoptr(GBytes) binary = g_bytes_new_static("\x89PNG\r\n\x1A\n\0", 9);
    g_assert_null(hw_text_decode(binary, NULL));
}

static void test_numbers_and_colors(void)
{
    static const char *const not_numbers[] = {"", "nan", "inf", "1e999", "1,5", "0x10", "2 km"};
    double value;
    HwColor color;
    for (gsize i = 0; i < G_N_ELEMENTS(not_numbers); i++)
        g_assert_false(hw_parse_double(not_numbers[i], &value));
    g_assert_true(hw_parse_double(" -1.5 ", &value) && value == -1.5);
    g_assert_cmpstr(hw_format_double(0.1 + 0.2).text, ==, "0.30000000000000004");
    g_assert_cmpstr(hw_format_rounded(-0.00001, 3).text, ==, "0");

    g_assert_true(hw_parse_color("#1aF", &color) && color == 0xFF11AAFF);
    g_assert_true(hw_parse_color("#11223380", &color) && color == 0x80112233);
    g_assert_cmpstr(hw_format_color(color).text, ==, "#11223380");
    g_assert_false(hw_parse_color("#12345", &color));
}

static void test_job(void)
{
    g_autoptr(HwJob) job = hw_job_new();
    g_autoptr(GError) error = NULL;
    hw_job_warn(job, "lost %d", 1);
    hw_job_warn(job, "lost 1");
    g_auto(GStrv) warnings = hw_job_dup_warnings(job);
    g_assert_cmpstrv(warnings, ((const char *[]){"lost 1", NULL}));

    g_assert_true(hw_job_step(job, 0.25, &error));
    g_assert_cmpfloat(hw_job_progress(job), ==, 0.25);
    hw_job_cancel(job);
    g_assert_false(hw_job_step(job, 0.5, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/cleaning", test_cleaning);
    g_test_add_func("/text/decoding", test_decoding);
    g_test_add_func("/text/numbers-and-colors", test_numbers_and_colors);
    g_test_add_func("/job/warns-and-cancels", test_job);
    return g_test_run();
}
