#include "repeater.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static int take_file(size_t size) {
    Text text = {0};
    bool is_whole = read_all(STDIN_FILENO, text_reserve(&text, size), size);
    text.size = size;
    int file = is_whole ? scratch_file(&text, &(Error){""}) : -1;
    text_free(&text);
    return file;
}

static bool run_once(char *const *command, int file, double *wall_ns, double *cpu_ns) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, file, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    lseek(file, 0, SEEK_SET);
    pid_t child = 0;
    int status = 1;
    double cpu_before = used_cpu_ns(RUSAGE_CHILDREN), start_ns = now_ns();
    if (posix_spawnp(&child, command[0], &actions, NULL, command, environ) == 0)
        waitpid(child, &status, 0);
    *wall_ns += now_ns() - start_ns;
    *cpu_ns += used_cpu_ns(RUSAGE_CHILDREN) - cpu_before;
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}

/* The first run is not counted, since this process is new itself. Then each file goes first equally
 * often. */
int repeater_main(char *const *command) {
    RepeatRequest request;
    if (!command[0] || !read_all(STDIN_FILENO, &request, sizeof request)) return EXIT_ERROR;
    int files[2];
    for (size_t i = 0; i < 2; i++)
        if ((files[i] = take_file(request.sizes[i])) < 0) return EXIT_ERROR;
    double start_ns = now_ns(), unused = 0;
    if (!run_once(command, files[0], &unused, &unused)) return EXIT_FINDING;
    RepeatTotals totals = {.own_cpu_ns = -cpu_ns()};
    for (size_t pair = 0; pair == 0 || now_ns() - start_ns < request.ns; pair++) {
        for (size_t i = pair; i < pair + 2; i++)
            if (!run_once(command, files[i % 2], &totals.wall_ns[i % 2], &totals.cpu_ns[i % 2]))
                return EXIT_FINDING;
        totals.runs++;
    }
    totals.own_cpu_ns += cpu_ns();
    return write_all(STDOUT_FILENO, &totals, sizeof totals) ? EXIT_DONE : EXIT_ERROR;
}
