/* A path for each word. The queue notes a cell on which each ends, so that no word needs a scan of
 * the board; a word that it did not get to is searched for alone. */
#include "solvers/by_word.h"
#include "solvers/queue.h"

#include <stdlib.h>

typedef struct {
    Search search;
    const boggle_cell *from;
    boggle_take_path take;
    void *context;
    uint32_t *end_cells;
    boggle_cell *path;
} Paths;

static void hand_over(const Paths *paths, const Entry *word, const uint32_t *cells) {
    for (size_t i = 0; i < word->length; i++)
        paths->path[i] = search_unframed(&paths->search, cells[i]);
    for (size_t i = word->listed; i < word[1].listed; i++)
        paths->take(paths->context, paths->search.lexicon->listings[i], paths->path, word->length);
}

static void find_paths(Search *search) {
    Paths *paths = (Paths *)search;
    search_allow(search, by_word_cost(search));
    if (!paths->from) queue_large(search, true, paths->end_cells);
    search_allow(search, ANY_AMOUNT);
    ByWord by_word;
    search->starts = by_word_open(&by_word, search) ? search->lexicon->count : 0;
    for (size_t i = 0; i < search->starts; i++) {
        const Entry *word = &search->lexicon->entries[i];
        search->start = i;
        if (trie_has_found(&search->trie, i)
                ? by_word_ends_on(&by_word, word, paths->end_cells[search->trie.ends[i]])
                : by_word_finds(&by_word, word, paths->from))
            hand_over(paths, word, by_word.cells);
    }
    by_word_close(&by_word);
}

boggle_outcome boggle_tabletop_paths(const boggle_lexicon *lexicon, const boggle_board *board,
                                     const boggle_cell *from, boggle_watch watch,
                                     boggle_take_path take, void *context) {
    Paths *paths = search_new_with_trie(lexicon, sizeof *paths);
    if (!paths) return BOGGLE_NO_MEMORY;
    paths->from = from;
    paths->take = take;
    paths->context = context;
    paths->end_cells = calloc(paths->search.trie.size, sizeof *paths->end_cells);
    paths->path = calloc(lexicon->longest + 1, sizeof *paths->path);
    boggle_score score;
    boggle_tabletop_job job = {.boards = board, .count = 1, .scores = &score, .watch = watch};
    boggle_outcome outcome = paths->end_cells && paths->path
                                 ? search_each(&paths->search, &job, find_paths)
                                 : BOGGLE_NO_MEMORY;
    free(paths->path);
    free(paths->end_cells);
    search_release(paths);
    return outcome;
}
