#include "tabletop.h"

#include "base/clock.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "problem/solver.h"
#include "solve.h"

#include <stddef.h>

static const double SHOW_EVERY = 0.5, WARN_AFTER = 5; /* seconds */

/* The time counts from the first call, so a quick search never reads the clock. */
static bool keep_going(void *context, double share) {
    Tabletop *tabletop = context;
    double now = now_ns(), before = tabletop->spent, limit = tabletop->options->timeout;
    if (tabletop->polled_ns > 0) tabletop->spent += (now - tabletop->polled_ns) / 1e9;
    tabletop->polled_ns = now;
    if (limit == 0 && before < WARN_AFTER && tabletop->spent >= WARN_AFTER)
        note("still searching: this rule takes exponential time at worst; --timeout sets a limit");
    if (tabletop->spent >= tabletop->shown_at + SHOW_EVERY) {
        tabletop->shown_at = tabletop->spent;
        progress("searching for %.0f s%s", tabletop->spent,
                 share > 0 ? label(", %d%% of the way", (int)(100 * share)).text : "");
    }
    return limit == 0 || tabletop->spent < limit;
}

static bool end_search(Tabletop *tabletop, boggle_outcome outcome, Error *error) {
    tabletop->polled_ns = 0;
    if (tabletop->shown_at > 0) progress_end();
    if (outcome == BOGGLE_NO_MEMORY) out_of_memory();
    return outcome == BOGGLE_DONE ||
           fail(error,
                "stopped after %s on one board (--timeout); the tabletop rule takes exponential "
                "time at worst",
                round_time(tabletop->options->timeout * 1e9, 3).text);
}

void tabletop_set_list(Tabletop *tabletop, const boggle_words *words,
                       const boggle_board *only_for) {
    tabletop_free(tabletop);
    tabletop->prepared = NULL;
    tabletop->lexicon = boggle_lexicon_new(words, tabletop->options->min_length, only_for);
    if (!tabletop->lexicon) out_of_memory();
}

bool tabletop_score(Tabletop *tabletop, boggle_tabletop_job job, Error *error) {
    const boggle_tabletop_solver *solver = tabletop->options->solver.tabletop;
    boggle_error refusal;
    if (!boggle_tabletop_solver_takes(solver, job.boards->rows, job.boards->cols,
                                      boggle_lexicon_longest(tabletop->lexicon), &refusal))
        return fail(error, "%s", refusal.cause);
    if (!tabletop->prepared && !(tabletop->prepared = solver->prepare(tabletop->lexicon)))
        out_of_memory();
    job.watch = (boggle_watch){keep_going, tabletop};
    return end_search(tabletop, solver->score(tabletop->prepared, &job), error);
}

bool tabletop_trace(Tabletop *tabletop, const boggle_board *board, boggle_take_path take,
                    void *context, Error *error) {
    boggle_outcome outcome =
        boggle_tabletop_paths(tabletop->lexicon, board, tabletop->options->from,
                              (boggle_watch){keep_going, tabletop}, take, context);
    return end_search(tabletop, outcome, error);
}

void tabletop_free(Tabletop *tabletop) {
    if (tabletop->prepared) tabletop->options->solver.tabletop->release(tabletop->prepared);
    boggle_lexicon_free(tabletop->lexicon);
}
