/* Locks that tell a live process's files from a dead one's: the kernel drops them at any exit. */
#pragma once

typedef enum {
    HW_LOCK_TRY,
    HW_LOCK_WAIT,
} HwLockMode;

typedef enum {
    HW_LOCK_HELD,        /* until the descriptor is closed */
    HW_LOCK_LOST,        /* another holds it, or the path names another file by now */
    HW_LOCK_UNSUPPORTED, /* by the file system */
} HwLockResult;

/* Locks the file that @descriptor was opened on as @path. */
HwLockResult hw_lock_file(int descriptor, const char *path, HwLockMode mode);

/* Waits for other Hexwright processes that read a map in order to replace it, which would otherwise
 * save over each other's edits. Returns what to give hw_unlock(), even if there is no such file. */
int hw_lock_for_editing(const char *path);
void hw_unlock(int lock);
