#include "formats/vassal/zip.h"

#include <archive.h>
#include <archive_entry.h>

struct HwZip {
    struct archive *archive;
    GOutputStream *stream;
    GError *failure;
};

/* libarchive leaks when its callback fails, so a failure is kept here and the rest is dropped. */
static la_ssize_t write_to_stream(struct archive *archive, void *data, const void *bytes,
                                  size_t size)
{
    HwZip *zip = data;
    if (!zip->failure)
        g_output_stream_write_all(zip->stream, bytes, size, NULL, NULL, &zip->failure);
    return (la_ssize_t)size;
}

HwZip *hw_zip_new(GOutputStream *stream)
{
    HwZip *zip = g_new(HwZip, 1);
    *zip = (HwZip){archive_write_new(), stream, NULL};
    archive_write_set_format_zip(zip->archive);
    archive_write_set_bytes_in_last_block(zip->archive, 1);
    archive_write_open(zip->archive, zip, NULL, write_to_stream, NULL);
    return zip;
}

void hw_zip_free(HwZip *zip)
{
    archive_write_free(zip->archive);
    g_clear_error(&zip->failure);
    g_free(zip);
}

static gboolean check(HwZip *zip, gboolean done, GError **error)
{
    if (zip->failure)
        g_propagate_error(error, g_error_copy(zip->failure));
    else if (!done)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "zip: %s",
                    archive_error_string(zip->archive));
    return done && !zip->failure;
}

gboolean hw_zip_add(HwZip *zip, const char *name, GOutputStream *content, GError **error)
{
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(content);
    la_ssize_t size = (la_ssize_t)g_memory_output_stream_get_data_size(memory);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_perm(entry, 0644);
    archive_entry_set_size(entry, size);
    gboolean done =
        archive_write_header(zip->archive, entry) == ARCHIVE_OK &&
        archive_write_data(zip->archive, g_memory_output_stream_get_data(memory), size) == size;
    archive_entry_free(entry);
    return check(zip, done, error);
}

gboolean hw_zip_finish(HwZip *zip, GError **error)
{
    return check(zip, archive_write_close(zip->archive) == ARCHIVE_OK, error);
}
