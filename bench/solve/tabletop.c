#include "tabletop.h"
#include "base/clock.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "problem/path.h"

#include <stdlib.h>
#include <string.h>

static const double SHOW_EVERY = 0.5, WARN_AFTER = 5; /* seconds */

/* The clock starts at the first call, so a quick search never reads it. */
static bool keep_going(void *context, double share) {
    Patience *patience = context;
    double now = now_ns(), before = patience->spent;
    if (patience->polled_ns > 0) patience->spent += (now - patience->polled_ns) / 1e9;
    patience->polled_ns = now;
    if (patience->limit == 0 && before < WARN_AFTER && patience->spent >= WARN_AFTER)
        note("still searching: this rule takes exponential time at worst; --timeout sets a limit");
    if (patience->spent >= patience->shown + SHOW_EVERY) {
        patience->shown = patience->spent;
        progress("searching for %.0f s%s", patience->spent,
                 share > 0 ? label(", %d%% of the way", (int)(100 * share)).text : "");
    }
    return patience->limit == 0 || patience->spent < patience->limit;
}

boggle_watch patience_watch(Patience *patience) {
    patience->polled_ns = 0;
    return (boggle_watch){keep_going, patience};
}

bool patience_end(const Patience *patience, boggle_outcome outcome, const char *place,
                  Error *error) {
    if (patience->shown > 0) progress_end();
    if (outcome == BOGGLE_NO_MEMORY) out_of_memory();
    return outcome == BOGGLE_DONE ||
           fail_at(error, place, 0,
                   "stopped after %s on one board (--timeout); the tabletop rule takes exponential "
                   "time at worst",
                   round_time(patience->limit * 1e9, 3).text);
}

static void take_path(void *context, size_t word, const boggle_cell *path, size_t length) {
    TabletopAnswers *answers = context;
    answers->found[word] = true;
    memcpy(answers->paths + answers->words->start[word], path, length * sizeof *path);
}

static boggle_outcome run_solver(const TabletopQuestion *question, const boggle_lexicon *lexicon,
                                 const boggle_board *board, TabletopAnswers *answers) {
    boggle_score score;
    boggle_tabletop_job job = {.boards = board,
                               .count = 1,
                               .scores = &score,
                               .found = answers->found,
                               .watch = patience_watch(question->patience)};
    void *prepared = question->solver->prepare(lexicon);
    if (!prepared) return BOGGLE_NO_MEMORY;
    boggle_outcome outcome = question->solver->score(prepared, &job);
    question->solver->release(prepared);
    return outcome;
}

/* The search for paths gives the answers too, so then no solver is run. */
bool tabletop_answer(const TabletopQuestion *question, const boggle_board *board,
                     const boggle_words *words, TabletopAnswers *answers, Error *error) {
    boggle_lexicon *lexicon = boggle_lexicon_new(words, question->min_length, board);
    if (!lexicon) out_of_memory();
    tabletop_answers_free(answers);
    *answers = (TabletopAnswers){words, allocate(words->count, sizeof(bool)), NULL};
    boggle_outcome outcome = BOGGLE_DONE;
    boggle_error refusal;
    bool taken = true;
    if (question->path || question->from) {
        answers->paths =
            allocate(words->count ? words->start[words->count] : 0, sizeof(boggle_cell));
        outcome = boggle_tabletop_paths(lexicon, board, question->from,
                                        patience_watch(question->patience), take_path, answers);
    } else if ((taken = boggle_tabletop_solver_takes(question->solver, board->rows, board->cols,
                                                     boggle_lexicon_longest(lexicon), &refusal))) {
        outcome = run_solver(question, lexicon, board, answers);
    }
    boggle_lexicon_free(lexicon);
    return taken ? patience_end(question->patience, outcome, question->place, error)
                 : fail_at(error, question->place, 0, "%s", refusal.cause);
}

void tabletop_print_path(const TabletopAnswers *answers, size_t word, Text *text) {
    size_t tiles = 0;
    for (const char *letter = boggle_word(answers->words, word); *letter; letter++)
        tiles += *letter != 'Q';
    path_print(answers->paths + answers->words->start[word], tiles, text);
}

void tabletop_answers_free(TabletopAnswers *answers) {
    free(answers->found);
    free(answers->paths);
    *answers = (TabletopAnswers){0};
}
