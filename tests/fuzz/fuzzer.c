/* libFuzzer's entry points. HW_FUZZ_TARGET names the target; build-aux/fuzz runs it. */
#include "targets.h"

#include <stdint.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static const FuzzTarget *target;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    target = fuzz_target_named(g_getenv("HW_FUZZ_TARGET"));
    if (!target)
        g_error("HW_FUZZ_TARGET names no target");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run(target, data, size);
    return 0;
}

static gboolean is_in_number(uint8_t byte)
{
    return g_ascii_isdigit(byte) || byte == '-' || byte == '.';
}

/* Changing bytes seldom makes a number that is both well formed and extreme, so every fourth
 * mutation puts one in the place of another. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    static const char *const extremes[] = {
        "0",        "-1",       "1",          "2",           "99",         "100",
        "-100",     "4097",     "32767",      "65536",       "999999",     "1000000",
        "-1000000", "99999999", "2147483647", "-2147483648", "4294967295", "9223372036854775807",
        "-0.0",     "0.000001", "1e-320",     "1e18",        "1e308",      "-1e308",
        "1e999",
    };
    size_t start = size > 0 ? seed / 4 / G_N_ELEMENTS(extremes) % size : 0;
    while (start < size && !g_ascii_isdigit(data[start]))
        start++;
    size_t end = start;
    while (end < size && is_in_number(data[end]))
        end++;
    while (start > 0 && is_in_number(data[start - 1]))
        start--;

    const char *number = extremes[seed / 4 % G_N_ELEMENTS(extremes)];
    size_t length = strlen(number), new_size = size - (end - start) + length;
    if (seed % 4 != 0 || start == end || new_size > max_size)
        return LLVMFuzzerMutate(data, size, max_size);
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = number[i];
    return new_size;
}

/* cairo 1.16 leaks as it writes SVG, and as it embeds a CJK font in a PDF, with stacks that end in
 * nameless functions of its own. The test suite checks our use of cairo for leaks. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libcairo.so";
}
