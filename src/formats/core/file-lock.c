#include "formats/core/file-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

HwLockResult hw_lock_file(int descriptor, const char *path, HwLockMode mode)
{
    if (flock(descriptor, LOCK_EX | (mode == HW_LOCK_TRY ? LOCK_NB : 0)) != 0)
        return errno == EWOULDBLOCK || errno == EINTR ? HW_LOCK_LOST : HW_LOCK_UNSUPPORTED;

    struct stat locked, named;
    if (fstat(descriptor, &locked) != 0 || stat(path, &named) != 0)
        return HW_LOCK_LOST;
    return locked.st_dev == named.st_dev && locked.st_ino == named.st_ino ? HW_LOCK_HELD
                                                                          : HW_LOCK_LOST;
}

int hw_lock_for_editing(const char *path)
{
    while (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (descriptor < 0 || hw_lock_file(descriptor, path, HW_LOCK_WAIT) != HW_LOCK_LOST)
            return descriptor;
        close(descriptor);
    }
    return -1;
}

void hw_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
