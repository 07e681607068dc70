#include "app/common/task.h"

#include "app/common/progress.h"

typedef struct {
    GWeakRef owner;
    HwJob *job;
    HwProgress *progress;
    HwTaskWork work;
    HwTaskDone done;
    gpointer data;
    GDestroyNotify free_data;
    GError *error;
} Task;

static void run_in_thread(GTask *thread_task, gpointer source, gpointer data, GCancellable *unused)
{
    Task *task = data;
    g_task_return_boolean(thread_task, task->work(task->data, task->job, &task->error));
}

static void finish_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    Task *task = data;
    g_autoptr(GtkWidget) owner = g_weak_ref_get(&task->owner);

    g_clear_pointer(&task->progress, hw_progress_end);
    /* Work that had finished when a modal Cancel came has had its effect, so it is reported. */
    gboolean abandoned = g_error_matches(task->error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
                         (!g_task_get_name(G_TASK(result)) && !hw_job_step(task->job, 1, NULL));
    if (owner && !abandoned && task->done)
        task->done(owner, task->data, task->job, task->error);

    if (task->free_data)
        task->free_data(task->data);
    g_weak_ref_clear(&task->owner);
    g_clear_error(&task->error);
    hw_job_unref(task->job);
    g_free(task);
}

HwJob *hw_task_run(GtkWidget *owner, const char *title, HwTaskWork work, HwTaskDone done,
                   gpointer data, GDestroyNotify free_data)
{
    Task *task = g_new(Task, 1);
    *task = (Task){
        .job = hw_job_new(), .work = work, .done = done, .data = data, .free_data = free_data};
    g_weak_ref_init(&task->owner, owner);
    if (title)
        task->progress = hw_progress_begin(owner, title, task->job);

    g_autoptr(GTask) thread_task = g_task_new(NULL, NULL, finish_cb, task);
    g_task_set_name(thread_task, title);
    g_task_set_task_data(thread_task, task, NULL);
    g_task_run_in_thread(thread_task, run_in_thread);
    return task->job;
}

void hw_task_abandon(HwJob **job)
{
    if (*job)
        hw_job_cancel(*job);
    g_clear_pointer(job, hw_job_unref);
}
