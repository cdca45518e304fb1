/* The search runs in a child, which is simply killed when the time is up: that keeps the deadline
 * even in the middle of a hopeless candidate. */
#include "worst.h"
#include "base/clock.h"
#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns whether there was any. */
static bool await_best(int descriptor, double seconds, Candidate *best) {
    bool any = false;
    double start = now_ns(), next_progress = 0, used = 0;
    while ((used = (now_ns() - start) / 1e9) < seconds && !interrupted()) {
        if (any && used >= next_progress) {
            progress("%.1f of %g s: %s steps", used, seconds, count_label(best->steps).text);
            next_progress = used + 0.1;
        }
        struct pollfd pipe_end = {descriptor, POLLIN, 0};
        if (poll(&pipe_end, 1, (int)fmin(100, ceil(1000 * (seconds - used)))) <= 0) continue;
        Candidate next;
        if (!read_all(descriptor, &next, sizeof next)) break;
        *best = next;
        any = true;
    }
    progress_end();
    return any;
}

static ExitCode print_best(const boggle_solver *solver, Shape shape, Candidate *best,
                           Error *error) {
    Input input = {0};
    Text text = {0};
    input_add(&input, case_on(&(boggle_board){shape.rows, shape.cols, best->cells}));
    case_add_word(&input.cases[0], best->word);
    input_print(&input, &text);
    input_free(&input);
    note("%s takes %s steps on this input", solver->name, count_label(best->steps).text);
    return finish_output(&text, interrupted() ? EXIT_INTERRUPTED : EXIT_DONE, error);
}

ExitCode find_worst(const boggle_solver *solver, Shape shape, double seconds, uint64_t seed,
                    Error *error) {
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) return fail_errno(error, "start", "the search"), EXIT_ERROR;
    if (child == 0) {
        close(ends[0]);
        close(STDOUT_FILENO);
        set_alarm(seconds + 1); /* in case the parent is killed */
        anneal(solver, shape, seed, ends[1]);
    }
    close(ends[1]);
    catch_interrupts();
    Candidate best;
    bool any = await_best(ends[0], seconds, &best);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    close(ends[0]);
    if (any) return print_best(solver, shape, &best, error);
    fail(error, "%s finished no candidate in %g s: try a smaller size", solver->name, seconds);
    return interrupted() ? EXIT_INTERRUPTED : EXIT_ERROR;
}
