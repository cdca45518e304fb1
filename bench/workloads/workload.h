/* Workloads: seeded generators of boards and words. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include "base/random.h"
#include "problem/judge_limits.h"

enum { MOST_WORDS = 10000000 }; /* on one board */

enum { UNPREDICTABLE = 8192 }; /* the variety that easy words need */

typedef struct Generator Generator;

typedef struct {
    const char *name, *hurts;
    int least_side; /* of the board's longer side */
    size_t least_length;
    /* How many different words a timed batch needs before a branch predictor cannot learn them;
     * 1 where the workload has only one word. */
    size_t variety;
    bool needs_dictionary;
    void (*draw_board)(Generator *generator, boggle_board *board); /* which starts as all A */
    /* `word` has shape.length letters, all A, and a NUL. */
    void (*draw_word)(Generator *generator, const boggle_board *board, char *word);
} Workload;

struct Generator {
    const Workload *workload;
    Shape shape;
    Random random;
    const boggle_words *dictionary;
    size_t *deck, deck_size, dealt; /* the dictionary's words that are short enough */
};

const Workload *workload_at(size_t index); /* NULL past the last */

/* Words on a board, where the user does not say. */
static inline size_t usual_count(const Workload *workload) {
    return workload->variety > 1 ? JUDGE_WORDS : 1;
}

/* Fails, saying why, at a size that makes no sense for the workload. */
bool workload_takes(const Workload *workload, Shape shape, const boggle_words *dictionary,
                    Error *error);
/* The workload must take the shape. */
Generator generator_new(const Workload *workload, Shape shape, uint64_t seed,
                        const boggle_words *dictionary);
/* Its words are distinct for as long as the board has more to give. */
Case generator_next(Generator *generator);
void generator_free(Generator *generator);

/* The words of A-Z in the file, or in the system's list if `path` is NULL. Where the system has no
 * list the result is empty, which is no error. */
bool dictionary_load(boggle_words *dictionary, const char *path, Error *error);

/* Spells a random walk, on a board of two cells or more. */
void spell_walk(Random *random, const boggle_board *board, char *word, size_t length);

extern const Workload all_a_workload, walled_workload, decoy_workload, two_letter_workload,
    planted_workload, random_workload, snake_workload, dictionary_workload;

#endif
