#include "formats/core/file-lock.h"

#include <errno.h>
#include <sys/file.h>
#include <sys/stat.h>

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
