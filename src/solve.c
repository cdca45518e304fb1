/* Finding a solver and putting it to work. */
#include "boggle.h"
#include "internal.h"

#include <inttypes.h>
#include <stdbool.h>
#include <string.h>

const boggle_solver *boggle_solver_find(const char *name) {
    const boggle_solver *solver = NULL;
    for (size_t i = 0; (solver = boggle_solver_at(i)); i++)
        if (strcmp(solver->name, name) == 0) break;
    return solver;
}

bool boggle_solver_takes(const boggle_solver *solver, int rows, int cols, size_t length,
                         uint64_t memory, boggle_error *error) {
    if (solver->max_length > 0 && length > solver->max_length)
        return boggle_fail(error, 0, "%s takes words of at most %zu letters, not %zu", solver->name,
                           solver->max_length, length);
    uint64_t needed = solver->memory ? solver->memory(rows, cols, length) : 0;
    if (needed > memory)
        return boggle_fail(error, 0,
                           "%s would need %" PRIu64 " MiB for %zu letters on %dx%d; the limit is "
                           "%" PRIu64 " MiB",
                           solver->name, ((needed - 1) >> 20) + 1, length, rows, cols,
                           memory >> 20);
    return true;
}

bool boggle_solver_run(const boggle_solver *solver, boggle_job *job) {
    if (!solver->prepare) return solver->answer(NULL, job);
    void *prepared = solver->prepare(job->board);
    if (!prepared) return false;
    bool answered = solver->answer(prepared, job);
    solver->release(prepared);
    return answered;
}

bool boggle_solve(const boggle_solver *solver, const boggle_board *board, const boggle_words *words,
                  bool *found, boggle_error *error) {
    if (!solver) solver = boggle_solver_find("auto");
    if (!boggle_board_check(board, error) ||
        !boggle_solver_takes(solver, board->rows, board->cols, boggle_words_longest(words),
                             SIZE_MAX, error))
        return false;
    boggle_job job = {.board = board, .words = words};
    job.found = found;
    return boggle_solver_run(solver, &job) ||
           boggle_fail(error, 0, "%s ran out of memory", solver->name);
}
