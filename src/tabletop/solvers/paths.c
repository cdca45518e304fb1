/* A path for each word. The queue notes a cell on which each ends, so that no word needs a scan of
 * the board; a word that it did not get to is searched for alone. */
#include "auto.h"
#include "boggle.h"
#include "boggle_tabletop.h"
#include "by_word.h"
#include "queue.h"
#include "tabletop/lexicon.h"
#include "tabletop/search.h"
#include "tabletop/trie.h"

#include <stdint.h>
#include <stdlib.h>

#ifndef BOGGLE_COUNTING /* it is no solver, and needs no twin */

typedef struct {
    Queue queue;
    const boggle_cell *from;
    boggle_take_path take;
    void *context;
    boggle_cell *path;
} Paths;

static void hand_over(const Paths *paths, const TileWord *word, const uint32_t *cells) {
    for (size_t i = 0; i < word->length; i++)
        paths->path[i] = search_unframed(&paths->queue.search, cells[i]);
    for (size_t i = word->listed; i < word[1].listed; i++)
        paths->take(paths->context, paths->queue.search.lexicon->listings[i], paths->path,
                    word->length);
}

static void find_paths(TabletopSearch *search) {
    Paths *paths = (Paths *)search;
    if (!paths->from) queue_while_it_pays(&paths->queue);
    ByWord by_word;
    search->starts = by_word_open(&by_word, search) ? search->lexicon->count : 0;
    for (size_t i = 0; i < search->starts; i++) {
        const TileWord *word = &search->lexicon->words[i];
        search->start = i;
        if (trie_has_found(&search->trie, i)
                ? by_word_ends_on(&by_word, word, paths->queue.end_cells[search->trie.ends[i]])
                : by_word_finds(&by_word, word, paths->from))
            hand_over(paths, word, by_word.cells);
    }
    by_word_close(&by_word);
}

boggle_outcome boggle_tabletop_paths(const boggle_lexicon *lexicon, const boggle_board *board,
                                     const boggle_cell *from, boggle_watch watch,
                                     boggle_take_path take, void *context) {
    Paths *paths = queue_new(lexicon, sizeof *paths);
    if (!paths) return BOGGLE_NO_MEMORY;
    paths->from = from;
    paths->take = take;
    paths->context = context;
    paths->queue.end_cells = calloc(paths->queue.search.trie.size, sizeof *paths->queue.end_cells);
    paths->path = calloc(lexicon->longest + 1, sizeof *paths->path);
    boggle_score score;
    boggle_tabletop_job job = {.boards = board, .count = 1, .scores = &score, .watch = watch};
    boggle_outcome outcome = paths->queue.end_cells && paths->path
                                 ? search_each(&paths->queue.search, &job, find_paths)
                                 : BOGGLE_NO_MEMORY;
    free(paths->path);
    free(paths->queue.end_cells);
    queue_release(paths);
    return outcome;
}

#endif
