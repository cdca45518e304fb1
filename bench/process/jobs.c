#include "jobs.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

size_t usual_jobs(void) {
    long cores = usable_cores();
    return cores < 1 ? 1 : cores > 8 ? 8 : (size_t)cores;
}

typedef struct {
    pid_t process;
    size_t index;
} RunningJob;

typedef struct {
    RunningJob workers[MOST_JOBS];
    struct pollfd pipes[MOST_JOBS];
    size_t busy, done;
} Pool;

static void *result_of_job(const Jobs *jobs, size_t index) {
    return (char *)jobs->results + index * jobs->result_size;
}

static pid_t parent;

static void look_for_parent(int signal_number) {
    (void)signal_number;
    if (getppid() != parent) raise(SIGTERM);
}

/* A worker whose parent is killed cleans up and ends, as after Ctrl-C. */
static void end_with_parent(void) {
    const double interval_seconds = 0.2;
    on_signal(SIGALRM, look_for_parent, SA_RESTART);
    set_timer(ITIMER_REAL, interval_seconds, true);
}

static bool start_worker(const Jobs *jobs, char *path, size_t index, Pool *pool, Error *error) {
    int ends[2];
    if (pipe(ends) != 0) return fail_errno(error, "start", "a job");
    for (size_t i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    parent = getpid();
    pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        end_with_parent();
        if (isatty(STDERR_FILENO)) dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        jobs->work(jobs->context, path, result_of_job(jobs, index));
        _exit(write_all(ends[1], result_of_job(jobs, index), jobs->result_size) ? EXIT_DONE
                                                                                : EXIT_ERROR);
    }
    if (process < 0) fail_errno(error, "start", "a job");
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return false;
    }
    pool->workers[pool->busy] = (RunningJob){process, index};
    pool->pipes[pool->busy++] = (struct pollfd){ends[0], POLLIN, 0};
    return true;
}

static void finish_worker(const Jobs *jobs, size_t at, Pool *pool) {
    void *result = allocate(1, jobs->result_size);
    if (read_all(pool->pipes[at].fd, result, jobs->result_size))
        memcpy(result_of_job(jobs, pool->workers[at].index), result, jobs->result_size);
    free(result);
    close(pool->pipes[at].fd);
    while (waitpid(pool->workers[at].process, NULL, 0) < 0 && errno == EINTR) continue;
    pool->done++;
    pool->workers[at] = pool->workers[--pool->busy];
    pool->pipes[at] = pool->pipes[pool->busy];
}

bool run_jobs(const Jobs *jobs, char *const *paths, size_t count, Error *error) {
    Pool pool = {.busy = 0};
    bool sound = true;
    catch_interrupts();
    for (size_t next = 0;;) {
        for (; sound && !interrupted() && next < count && pool.busy < jobs->at_once; next++) {
            progress("%zu of %zu done; starting %s", pool.done, count, paths[next]);
            sound = start_worker(jobs, paths[next], next, &pool, error);
        }
        if (pool.busy == 0) {
            progress_end();
            return sound;
        }
        for (size_t i = 0; interrupted() && i < pool.busy; i++)
            kill(pool.workers[i].process, SIGTERM);
        if (poll(pool.pipes, (nfds_t)pool.busy, 200) <= 0) continue;
        for (size_t i = pool.busy; i-- > 0;)
            if (pool.pipes[i].revents) finish_worker(jobs, i, &pool);
    }
}
