/* Progress on a terminal, and signals. */
#include "cli/core/core-private.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define TICK (G_TIME_SPAN_SECOND / 4)
#define ERASE_LINE "\r\033[K"
#define BAR_WIDTH 30

static HwJob *watched_job;
static volatile sig_atomic_t caught_signal;

static GThread *ticker;
static GMutex lock; /* guards what follows */
static GCond stop_requested;
static gboolean is_stopping, is_shown;
static gint64 quiet_until;

static void end_by_signal(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

/* With no temporary file to remove, there is nothing to wait for. A second signal never waits. */
static void on_signal(int number)
{
    if (caught_signal || !hw_target_any_pending())
        end_by_signal(number);
    caught_signal = number;
    hw_job_cancel(watched_job);
}

static void draw_progress(double progress)
{
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < progress * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%", bar, (int)(progress * 100));
    is_shown = TRUE;
}

static gpointer tick(gpointer unused)
{
    g_mutex_lock(&lock);
    while (!is_stopping) {
        if (g_cond_wait_until(&stop_requested, &lock, g_get_monotonic_time() + TICK))
            continue;
        double progress = hw_job_progress(watched_job);
        if (progress > 0 && (progress < 1 || is_shown) && g_get_monotonic_time() > quiet_until)
            draw_progress(progress);
    }
    g_mutex_unlock(&lock);
    return NULL;
}

void hw_terminal_clear_progress(void)
{
    if (!ticker)
        return;
    g_mutex_lock(&lock);
    if (is_shown)
        fputs(ERASE_LINE, stderr);
    is_shown = FALSE;
    quiet_until = g_get_monotonic_time() + TICK;
    g_mutex_unlock(&lock);
}

void hw_terminal_start(HwJob *job)
{
    static const int cancelling[] = {SIGINT, SIGTERM, SIGHUP};
    watched_job = job;
    for (gsize i = 0; i < G_N_ELEMENTS(cancelling); i++) {
        /* What nohup ignores stays ignored. */
        if (signal(cancelling[i], on_signal) == SIG_IGN)
            signal(cancelling[i], SIG_IGN);
    }
    /* These become failed writes, which are cleaned up after and reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    if (isatty(STDERR_FILENO))
        ticker = g_thread_new("progress", tick, NULL);
}

void hw_terminal_stop(void)
{
    if (ticker) {
        g_mutex_lock(&lock);
        is_stopping = TRUE;
        g_cond_signal(&stop_requested);
        g_mutex_unlock(&lock);
        hw_terminal_clear_progress();
        g_thread_join(g_steal_pointer(&ticker));
    }
    if (caught_signal)
        end_by_signal(caught_signal);
}
