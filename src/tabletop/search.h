/* What every solver needs: a turn at each board of a job, a place for the words that it finds, and
 * a way to be stopped. */
#ifndef BOGGLE_SEARCH_H
#define BOGGLE_SEARCH_H

#include "lexicon.h"
#include "moves.h"
#include "twin.h"

enum {
    WORK_BETWEEN_POLLS = 1 << 16,
    RECURSION_LIMIT = 1000, /* tiles in a path, for the solvers that recurse */
};

/* The first member of a solver's prepared state. Start from zeros and a lexicon. */
typedef struct {
    const boggle_lexicon *lexicon;
    boggle_tabletop_job *job;
    const boggle_board *board;
    boggle_score score; /* of the board, so far */
    bool *found;        /* the board's part of the job's, or NULL */
    boggle_outcome outcome;
    size_t start, starts; /* which starting point is being tried, of how many */
    int64_t until_poll;

    /* After search_frame: the board inside a frame of zeros, so that a move needs no check of
     * bounds. A search takes a tile off the board while the path is on it. */
    Tile *tiles;
    size_t size, room;
    ptrdiff_t moves[MOVES];
} Search;

#define search_each boggle_search_each
#define search_frame boggle_search_frame
#define search_poll boggle_search_poll
#define search_mark boggle_search_mark
#define search_new boggle_search_new
#define search_release boggle_search_release

void *search_new(const boggle_lexicon *lexicon);
void search_release(void *search);
/* Calls `solve` on each board, until one leaves an outcome other than BOGGLE_DONE. */
boggle_outcome search_each(Search *search, boggle_tabletop_job *job, void (*solve)(Search *));
bool search_frame(Search *search); /* false, with the outcome set, when out of memory */
bool search_poll(Search *search);
void search_mark(Search *search, size_t entry);

/* Accounts for some work, and asks the watch now and then. Once false, it stays false. */
static inline bool search_goes_on(Search *search, size_t work) {
    return (search->until_poll -= (int64_t)work) > 0 || search_poll(search);
}

/* To be called once for each word of the lexicon that is on the board. */
static inline void search_found(Search *search, size_t entry) {
    search->score.points += search->lexicon->entries[entry].points;
    search->score.words++;
    if (search->found) search_mark(search, entry);
}

#endif
