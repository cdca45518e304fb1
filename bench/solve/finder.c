#include "finder.h"

#include "base/memory.h"
#include "boggle_tabletop.h"
#include "problem/input.h"
#include "problem/solver.h"
#include "solve.h"
#include "tabletop.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A path has no more cells than its word has letters, so there is room to mark its end. */
static const boggle_cell PATH_END = {-1, -1};

static bool run_solver(Finder *finder, Error *error) {
    const boggle_solver *solver = finder->options->solver.reuse;
    const boggle_board *board = &finder->board;
    boggle_error refusal;
    if (!boggle_solver_takes(solver, board->rows, board->cols, boggle_words_longest(&finder->words),
                             finder->options->memory, &refusal))
        return fail(error, "%s", refusal.cause);
    if (solver->prepare && !finder->prepared && !(finder->prepared = solver->prepare(board)))
        out_of_memory();
    if (!solver->answer(finder->prepared, &(boggle_job){board, &finder->words, finder->found, 0}))
        out_of_memory();
    return true;
}

/* With --from or --explain the tracer answers alone, and at once, whichever solver was chosen. */
static bool find_with_reuse(Finder *finder, Error *error) {
    const boggle_words *words = &finder->words;
    const boggle_cell *from = finder->options->from;
    bool asks_solver = !from && !finder->options->explain;
    if (asks_solver && !run_solver(finder, error)) return false;
    for (size_t i = 0; finder->paths && i < words->count; i++) {
        if (asks_solver && !finder->found[i]) continue;
        if (!finder->tracer && !(finder->tracer = boggle_tracer_new(&finder->board)))
            out_of_memory();
        bool is_shown = finder->options->path || finder->options->explain;
        boggle_cell *path = finder->paths + words->start[i];
        finder->found[i] = boggle_trace(finder->tracer, boggle_word(words, i), from,
                                        is_shown ? path : NULL) == BOGGLE_YES;
        path[boggle_word_length(words, i)] = PATH_END;
    }
    return true;
}

static void take_path(void *context, size_t word, const boggle_cell *path, size_t length) {
    Finder *finder = context;
    boggle_cell *copy = finder->paths + finder->words.start[word];
    memcpy(copy, path, length * sizeof *path);
    copy[length] = PATH_END;
    finder->found[word] = true;
}

/* The search for paths gives the answers too, so then no solver is run. */
static bool find_on_tabletop(Finder *finder, Error *error) {
    Tabletop *tabletop = &finder->tabletop;
    tabletop->options = finder->options;
    tabletop_set_list(tabletop, &finder->words, &finder->board);
    if (finder->paths) return tabletop_trace(tabletop, &finder->board, take_path, finder, error);
    boggle_tabletop_job job = {
        .boards = &finder->board, .count = 1, .scores = &(boggle_score){0}, .found = finder->found};
    return tabletop_score(tabletop, job, error);
}

bool finder_find(Finder *finder, Error *error) {
    static bool (*const find[RULE_COUNT])(Finder *, Error *) = {
        [RULE_REUSE] = find_with_reuse, [RULE_TABLETOP] = find_on_tabletop};
    const SolveOptions *options = finder->options;
    const boggle_words *words = &finder->words;
    free(finder->found);
    finder->found = allocate(words->count, sizeof *finder->found);
    if (words->count > 0 && (options->path || options->from || options->explain))
        finder->paths = reallocate(finder->paths, words->start[words->count], sizeof(boggle_cell));
    return find[options->rule](finder, error);
}

void finder_print_path(const Finder *finder, size_t i, Text *text) {
    if (!finder->options->path) return;
    for (const boggle_cell *cell = finder->paths + finder->words.start[i]; cell->y != PATH_END.y;
         cell++)
        path_print(cell, 1, text);
}

void finder_clear(Finder *finder) {
    if (finder->prepared) finder->options->solver.reuse->release(finder->prepared);
    boggle_tracer_free(finder->tracer);
    tabletop_free(&finder->tabletop);
    boggle_board_free(&finder->board);
    free(finder->found);
    free(finder->paths);
    *finder = (Finder){.options = finder->options, .words = finder->words};
}
