#include "formats/png/deflater.h"

#include "png/deflater-config.h"

#if HW_HAVE_ISAL
#include <isa-l/igzip_lib.h>
#else
#include <zlib.h>
#endif

struct HwDeflater {
    GByteArray *out;
    guint32 checksum;
    guint8 buffer[1 << 16];
#if HW_HAVE_ISAL
    struct isal_zstream stream;
    guint8 workspace[ISAL_DEF_LVL1_DEFAULT];
#else
    z_stream stream;
#endif
};

HwDeflater *hw_deflater_new(void)
{
    HwDeflater *deflater = g_new0(HwDeflater, 1);
    deflater->out = g_byte_array_new();
    deflater->checksum = 1;
#if HW_HAVE_ISAL
    isal_deflate_init(&deflater->stream);
    deflater->stream.level = 1;
    deflater->stream.level_buf = deflater->workspace;
    deflater->stream.level_buf_size = sizeof deflater->workspace;
#else
    if (deflateInit2(&deflater->stream, 2, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        g_error("zlib could not start");
#endif
    return deflater;
}

static void pump(HwDeflater *deflater, gboolean flush)
{
    do {
        deflater->stream.next_out = deflater->buffer;
        deflater->stream.avail_out = sizeof deflater->buffer;
#if HW_HAVE_ISAL
        deflater->stream.flush = flush ? SYNC_FLUSH : NO_FLUSH;
        isal_deflate(&deflater->stream);
#else
        deflate(&deflater->stream, flush ? Z_SYNC_FLUSH : Z_NO_FLUSH);
#endif
        g_byte_array_append(deflater->out, deflater->buffer,
                            sizeof deflater->buffer - deflater->stream.avail_out);
    } while (deflater->stream.avail_in > 0 || deflater->stream.avail_out == 0);
}

void hw_deflater_add(HwDeflater *deflater, const guint8 *data, gsize size)
{
#if HW_HAVE_ISAL
    deflater->checksum = isal_adler32(deflater->checksum, data, size);
#else
    deflater->checksum = (guint32)adler32_z(deflater->checksum, data, size);
#endif
    deflater->stream.next_in = (guint8 *)data;
    deflater->stream.avail_in = (guint32)size;
    pump(deflater, FALSE);
}

GByteArray *hw_deflater_finish(HwDeflater *deflater, guint32 *checksum)
{
    pump(deflater, TRUE);
#if !HW_HAVE_ISAL
    deflateEnd(&deflater->stream);
#endif
    GByteArray *out = deflater->out;
    *checksum = deflater->checksum;
    g_free(deflater);
    return out;
}
