#include "formats/core/file-stream.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

struct _HwFileStream {
    GOutputStream parent;
    int descriptor;
    int failure; /* an errno value, or 0 */
    char *name;
};

G_DEFINE_FINAL_TYPE(HwFileStream, hw_file_stream, G_TYPE_OUTPUT_STREAM)

gboolean hw_fail_reading(GError **error, const char *name, int code)
{
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), _("Cannot read the file: %s"),
                g_strerror(code));
    return hw_locate_error(error, name, 0);
}

gboolean hw_fail_writing(GError **error, const char *name, int code)
{
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), _("Cannot write the file: %s"),
                code == ENOENT ? _("Its folder does not exist") : g_strerror(code));
    return hw_locate_error(error, name, 0);
}

gboolean hw_file_stream_check(HwFileStream *self, GError **error)
{
    return self->failure == 0 || hw_fail_writing(error, self->name, self->failure);
}

static gssize write_bytes(GOutputStream *stream, const void *buffer, gsize count,
                          GCancellable *cancellable, GError **error)
{
    HwFileStream *self = HW_FILE_STREAM(stream);
    gssize written = -1;
    while (self->failure == 0 && (written = write(self->descriptor, buffer, count)) < 0)
        self->failure = errno == EINTR ? 0 : errno;
    return hw_file_stream_check(self, error) ? written : -1;
}

static void finalize(GObject *object)
{
    g_free(HW_FILE_STREAM(object)->name);
    G_OBJECT_CLASS(hw_file_stream_parent_class)->finalize(object);
}

static void hw_file_stream_class_init(HwFileStreamClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_OUTPUT_STREAM_CLASS(class)->write_fn = write_bytes;
}

static void hw_file_stream_init(HwFileStream *self)
{
}

HwFileStream *hw_file_stream_new(int descriptor, const char *name)
{
    HwFileStream *self = g_object_new(HW_TYPE_FILE_STREAM, NULL);
    self->descriptor = descriptor;
    self->name = g_strdup(name);
    return self;
}
