#include "solver.h"

#include "base/memory.h"
#include "input.h"

bool solver_make_counting(Solver *solver) {
    if (solver->reuse) solver->reuse = boggle_solver_counting(solver->reuse);
    if (solver->tabletop) solver->tabletop = boggle_tabletop_solver_counting(solver->tabletop);
    return solver->reuse || solver->tabletop;
}

boggle_count steps_on(const boggle_solver *solver, const boggle_board *board, const char *word) {
    if (solver->forecast) {
        boggle_count steps;
        if (!solver->forecast(board, word, &steps)) out_of_memory();
        return steps;
    }
    Case one = {0};
    bool found = false;
    words_add(&one.words, word);
    boggle_job job = {board, &one.words, &found, 0};
    if (!boggle_solver_run(boggle_solver_counting(solver), &job)) out_of_memory();
    case_free(&one);
    return (boggle_count){job.steps, 0};
}
