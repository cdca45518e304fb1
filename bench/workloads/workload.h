/* Workloads: seeded generators of boards and words. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include "base/error.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "traps.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_WORKLOADS = 64 };   /* of one rule */
enum { MOST_WORDS = 10000000 }; /* on one board */

enum { UNPREDICTABLE = 8192 }; /* the variety that easy words need */

typedef struct Generator Generator;

typedef struct {
    const char *name, *hurts;
    RuleId rule;
    int least_side; /* of the board's longer side */
    size_t least_length;
    /* How many different words it takes to show its usual cost; 1 where it has only one word. */
    size_t variety;
    bool needs_dictionary;
    const Trap *trap;  /* if it is one of the table of traps, */
    bool is_backwards; /* with its word in this direction */
    bool is_extra;     /* it is run only if it is named, or is some contender's worst trap */
    void (*draw_board)(Generator *generator,
                       boggle_board *board); /* optional; it starts as all A */
    /* `word` has shape.length letters, all A, and a NUL. NULL where every board has the same words:
     * a sample of the dictionary, or all of it. */
    void (*draw_word)(Generator *generator, const boggle_board *board, char *word);
} Workload;

struct Generator {
    const Workload *workload;
    Shape shape;
    uint64_t seed;
    Random random;
    const boggle_words *dictionary;
    size_t *deck, deck_size, dealt; /* the dictionary's words that are short enough */
    size_t words_drawn;             /* on this board */
};

const Workload *workload_at(RuleId rule, size_t index); /* NULL past the last */

/* Fills in a length or a count of 0. A list has no more words than the dictionary can give. */
Shape usual_shape(const Workload *workload, Shape shape, const boggle_words *dictionary);
/* Fails, saying why, at a size that makes no sense for the workload. */
bool workload_takes(const Workload *workload, Shape shape, const boggle_words *dictionary,
                    Error *error);
/* The workload must take the shape. */
Generator generator_new(const Workload *workload, Shape shape, uint64_t seed,
                        const boggle_words *dictionary);
/* Its words are distinct for as long as the board has more to give. */
Case generator_next(Generator *generator);
Case generator_next_board(Generator *generator); /* with no words */
void generator_free(Generator *generator);

enum { ALL_LETTERS = 26, OTHER_LETTERS = ALL_LETTERS - 1 };

/* Renames the case's letters, one for one. Each form has another pair in place of A and B, and form
 * 0 changes nothing. */
void rename_letters(Case *one, size_t form);

#define ROW(name) extern const Workload name##_workload;
#include "registry.def"
#undef ROW

#endif
