#include "search.h"

#include <stdlib.h>
#include <string.h>

void *search_new(const boggle_lexicon *lexicon) {
    Search *search = malloc(sizeof *search);
    if (search) *search = (Search){.lexicon = lexicon};
    return search;
}

void search_release(void *search) {
    free(((Search *)search)->tiles);
    free(search);
}

boggle_outcome search_each(Search *search, boggle_tabletop_job *job, void (*solve)(Search *)) {
    size_t list_size = search->lexicon->list_size;
    search->job = job;
    search->outcome = BOGGLE_DONE;
    search->until_poll = WORK_BETWEEN_POLLS;
    for (job->done = 0; job->done < job->count; job->done++) {
        search->board = &job->boards[job->done];
        search->score = (boggle_score){0, 0};
        search->start = search->starts = 0;
        search->found =
            job->found ? memset(job->found + job->done * list_size, 0, list_size) : NULL;
        solve(search);
        if (search->outcome != BOGGLE_DONE) break;
        job->scores[job->done] = search->score;
    }
    return search->outcome;
}

bool search_frame(Search *search) {
    const boggle_board *board = search->board;
    ptrdiff_t stride = board->cols + 2;
    search->size = (size_t)stride * (size_t)(board->rows + 2);
    if (search->size > search->room) {
        free(search->tiles);
        search->tiles = malloc(search->size);
        search->room = search->tiles ? search->size : 0;
    }
    if (!search->tiles) {
        search->outcome = BOGGLE_NO_MEMORY;
        return false;
    }
    Tile *tiles = search->tiles;
    boggle_board_frame(board, (char *)tiles);
    for (size_t i = 0, size = search->size; i < size; i++) tiles[i] = tile_of((char)tiles[i]);
    for (int move = 0; move < MOVES; move++)
        search->moves[move] = MOVE_Y[move] * stride + MOVE_X[move];
    return true;
}

bool search_poll(Search *search) {
    const boggle_watch *watch = &search->job->watch;
    double share = search->starts ? (double)search->start / (double)search->starts : 0;
    if (search->outcome == BOGGLE_DONE && watch->keep_going &&
        !watch->keep_going(watch->context, share))
        search->outcome = BOGGLE_STOPPED;
    search->until_poll = search->outcome == BOGGLE_DONE ? WORK_BETWEEN_POLLS : 0;
    return search->outcome == BOGGLE_DONE;
}

void search_mark(Search *search, size_t entry) {
    const boggle_lexicon *lexicon = search->lexicon;
    for (size_t i = lexicon->entries[entry].listed; i < lexicon->entries[entry + 1].listed; i++)
        search->found[lexicon->listings[i]] = true;
}
