/* A libFuzzer target for the reader of the format whose ID is FUZZED_FORMAT. */
#include "formats/format.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(HwJob) job = hw_job_new();
    g_autoptr(GError) error = NULL;
    const HwSource source = {"fuzzed", NULL, bytes};
    const HwFormat *format = hw_format_by_id(FUZZED_FORMAT);
    format->sniff(&source);

    g_autoptr(HwMap) map = hw_read_map_from(&source, &format, NULL, job, &error);
    g_assert_true(map ? !error : g_str_has_prefix(error->message, "fuzzed:"));
    return 0;
}
