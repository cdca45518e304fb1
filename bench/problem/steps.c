#include "steps.h"
#include "base/memory.h"
#include "input.h"

boggle_count steps_on(const boggle_solver *solver, const boggle_board *board, const char *word) {
    if (solver->forecast) {
        boggle_count steps;
        if (!solver->forecast(board, word, &steps)) out_of_memory();
        return steps;
    }
    Case one = {0};
    bool found = false;
    case_add_word(&one, word);
    boggle_job job = {board, &one.words, &found, 0};
    if (!boggle_solver_run(boggle_solver_counting(solver), &job)) out_of_memory();
    case_free(&one);
    return (boggle_count){job.steps, 0};
}
