/* libboggle under the tabletop rule: which words of a list are on a board, and what do they score?
 *
 * A cell is used at most once in a word, and a cell that holds Q is the Qu tile: it spells QU. A
 * word counts once, however often it is listed or can be traced. The problem is exponential at
 * worst, so a job may carry a callback that can stop it. docs/reference/library.md has an
 * example. */
#ifndef BOGGLE_TABLETOP_H
#define BOGGLE_TABLETOP_H

#include "boggle.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BOGGLE_TABLETOP_MIN_LENGTH 3 /* the game's shortest word */

/* The points of a word of this many letters, QU being two. Under three letters, none. */
unsigned boggle_points(size_t length);

/* ---- A word list, compiled once for many boards ---- */

typedef struct boggle_lexicon boggle_lexicon;

/* Keeps the words of at least `min_length` letters that tiles can spell, each once. The list may
 * be in any order, and may be freed afterwards. With a board in `only_for`, it also leaves out
 * words that cannot be on that board, which is much quicker. NULL when out of memory. */
boggle_lexicon *boggle_lexicon_new(const boggle_words *words, size_t min_length,
                                   const boggle_board *only_for);
size_t boggle_lexicon_count(const boggle_lexicon *lexicon);
size_t boggle_lexicon_longest(const boggle_lexicon *lexicon); /* in tiles */
void boggle_lexicon_free(boggle_lexicon *lexicon);

/* ---- Solvers ---- */

typedef struct {
    uint64_t points, words;
} boggle_score;

/* Called every millisecond or so during a long search, with a rough share of
 * the board's cells or words that are done. Returning false stops the search. */
typedef struct {
    bool (*keep_going)(void *context, double share); /* NULL: never stop */
    void *context;
} boggle_watch;

typedef struct {
    const boggle_board *boards; /* of any sizes */
    size_t count;
    boggle_score *scores; /* out: one a board */
    /* Optional out: for each board in turn, one answer for each word of the list as it was given.
     * Every listing of a word gets the same answer; a word that the lexicon left out gets false. */
    bool *found;
    boggle_watch watch;
    size_t done;    /* out: how many boards, from the first, have their results */
    uint64_t steps; /* a solver's counting twin adds its steps here */
} boggle_tabletop_job;

typedef enum { BOGGLE_DONE, BOGGLE_STOPPED, BOGGLE_NO_MEMORY } boggle_outcome;

typedef struct {
    const char *name, *idea, *complexity;
    const char *step;  /* what it counts as one step */
    size_t max_length; /* the longest path that it follows, in tiles */
    /* What it keeps for a lexicon, which must outlive it: a trie, perhaps, and room to work. One
     * thread uses it at a time. NULL when out of memory. */
    void *(*prepare)(const boggle_lexicon *lexicon);
    /* Scores the job's boards, with no check of them, as often as wanted. */
    boggle_outcome (*score)(void *prepared, boggle_tabletop_job *job);
    void (*release)(void *prepared);
} boggle_tabletop_solver;

const boggle_tabletop_solver *boggle_tabletop_solver_at(size_t index); /* NULL past the last */
const boggle_tabletop_solver *boggle_tabletop_solver_find(const char *name); /* NULL if none */
/* The same solver compiled to count its steps. */
const boggle_tabletop_solver *boggle_tabletop_solver_counting(const boggle_tabletop_solver *solver);
/* Does it take this board with words of up to `length` tiles? If not, the error says why. */
bool boggle_tabletop_solver_takes(const boggle_tabletop_solver *solver, int rows, int cols,
                                  size_t length, boggle_error *error);
/* Is this the name of a solver that only the reuse rule has? If so, `reason` says why. */
bool boggle_tabletop_refuses(const char *name, boggle_error *reason);

/* Checks the boards and the sizes, then prepares, scores and releases. A NULL solver means `auto`.
 * False if anything fails, or if the watch stops it. */
bool boggle_tabletop_solve(const boggle_tabletop_solver *solver, const boggle_lexicon *lexicon,
                           boggle_tabletop_job *job, boggle_error *error);

/* ---- Paths ---- */

/* `word` is an index into the list as it was given. The path has a cell for each tile. */
typedef void (*boggle_take_path)(void *context, size_t word, const boggle_cell *path,
                                 size_t length);

/* Calls `take` with one path for each word that is on the board, which must be valid. A NULL
 * `from` starts anywhere. */
boggle_outcome boggle_tabletop_paths(const boggle_lexicon *lexicon, const boggle_board *board,
                                     const boggle_cell *from, boggle_watch watch,
                                     boggle_take_path take, void *context);

#ifdef __cplusplus
}
#endif
#endif
