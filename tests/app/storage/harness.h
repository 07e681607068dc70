/* Drives a storage as the window does, and waits for it. */
#pragma once

#include "app/storage/storage.h"
#include "support/support.h"

typedef struct {
    int reloaded, changed_outside, failed;
    char message[1024]; /* of the last failure */
} Heard;

/* @heard must outlive the storage. */
void listen_to(HwStorage *storage, Heard *heard);
/* These run the main loop, and abort after a minute. */
void wait_for_count(const int *count, int wanted);
void wait_until(gboolean (*is_done)(gconstpointer data), gconstpointer data);
void run_for_ms(guint milliseconds);

void store_result(GObject *source, GAsyncResult *result, gpointer slot);
/* Waits for store_result() to fill @slot. */
GAsyncResult *take_result(GAsyncResult **slot);
HwStorage *try_open(const char *path, GError **error);
HwStorage *open_storage(const char *path);
gboolean save(HwStorage *storage, const char *path, HwSaveFlags flags, GError **error);
/* Closes it, waits until its work in the background has let go of it, and frees it. */
void close_storage(HwStorage *storage);

/* Writes the Divine Right board with one hex painted, as another program would. */
const char *write_board(TestScratch *scratch, const char *name, const char *terrain,
                        const char *id);
void paint(HwStorage *storage, const char *terrain, const char *id);
const char *shown_at(HwStorage *storage, const char *id);
void assert_on_disk(const char *path, const char *id, const char *terrain);
gboolean is_modified(HwStorage *storage);

void add_recovery_tests(void);
/* What the instance that is to be killed does. */
int run_doomed_instance(const char *path);
