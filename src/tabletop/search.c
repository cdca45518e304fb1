#include "search.h"

#include "internal.h"
#include "lexicon.h"
#include "trie.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_BETWEEN_POLLS = 1 << 16 }; /* which takes a millisecond or less */

void *search_new(const boggle_lexicon *lexicon) {
    TabletopSearch *search = calloc(1, sizeof *search);
    if (search) search->lexicon = lexicon;
    return search;
}

void *search_new_with_trie(const boggle_lexicon *lexicon, size_t size) {
    TabletopSearch *search = calloc(1, size);
    if (!search) return NULL;
    search->lexicon = lexicon;
    if (trie_build(&search->trie, lexicon)) return search;
    search_release(search);
    return NULL;
}

void search_release(void *search) {
    trie_free(&((TabletopSearch *)search)->trie);
    free(((TabletopSearch *)search)->tiles);
    free(search);
}

static bool *answers(const TabletopSearch *search) {
    return search->job->found + search->job->done * search->lexicon->list_size;
}

static void answer_yes(const TabletopSearch *search, size_t word) {
    const boggle_lexicon *lexicon = search->lexicon;
    for (size_t i = lexicon->words[word].listed; i < lexicon->words[word + 1].listed; i++)
        answers(search)[lexicon->listings[i]] = true;
}

void search_found_word(TabletopSearch *search, size_t word) {
    search->score.points += search->lexicon->words[word].points;
    search->score.words++;
    if (search->job->found) answer_yes(search, word);
}

boggle_outcome search_each(TabletopSearch *search, boggle_tabletop_job *job,
                           void (*solve)(TabletopSearch *)) {
    Trie *trie = search->trie.nodes ? &search->trie : NULL;
    search->job = job;
    search->outcome = BOGGLE_DONE;
    search->work = 0;
    search->next_poll = WORK_BETWEEN_POLLS;
    for (job->done = 0; job->done < job->count; job->done++) {
        search->board = &job->boards[job->done];
        search->score = (boggle_score){0, 0};
        search->start = search->starts = 0;
        search_allow(search, ANY_AMOUNT);
        if (job->found) memset(answers(search), false, search->lexicon->list_size);
        if (trie) trie_next_round(trie);
        solve(search);
        if (search->outcome != BOGGLE_DONE) break;
        job->scores[job->done] = search->score;
        for (size_t word = 0; job->found && trie && word < search->lexicon->count; word++)
            if (trie_has_found(trie, word)) answer_yes(search, word);
    }
    return search->outcome;
}

bool search_frame(TabletopSearch *search) {
    const boggle_board *board = search->board;
    ptrdiff_t stride = board->cols + 2;
    search->size = (size_t)stride * (size_t)(board->rows + 2);
    if (search->size > search->room) {
        free(search->tiles);
        search->tiles = malloc(search->size);
        search->room = search->tiles ? search->size : 0;
    }
    Tile *tiles = search->tiles;
    if (!search_got(search, tiles)) return false;
    boggle_board_frame(board, (char *)tiles);
    for (size_t i = 0, size = search->size; i < size; i++) tiles[i] = tile_of((char)tiles[i]);
    for (int move = 0; move < MOVES; move++)
        search->moves[move] = MOVE_Y[move] * stride + MOVE_X[move];
    return true;
}

bool search_check(TabletopSearch *search) {
    const boggle_watch *watch = &search->job->watch;
    if (search->outcome == BOGGLE_DONE && search->work >= search->next_poll) {
        double share = search->starts ? (double)search->start / (double)search->starts : 0;
        if (watch->keep_going && !watch->keep_going(watch->context, share))
            search->outcome = BOGGLE_STOPPED;
        search->next_poll = search->work + WORK_BETWEEN_POLLS;
    }
    search_plan_check(search);
    return search->work < search->next_check;
}
