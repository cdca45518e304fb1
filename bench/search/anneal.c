/* Simulated annealing on the logarithm of the steps, restarted from random boards and words. It
 * knows nothing of the workloads. A solver that can forecast its steps is never run, so the best
 * candidates cost no more to score than the worst. */
#include "base/files.h"
#include "base/random.h"
#include "problem/steps.h"
#include "worst.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const boggle_solver *solver;
    Shape shape;
    size_t cells;
    Random random;
    Candidate candidate;
    double best;
    int descriptor;
} Climb;

/* Scores the candidate, and reports it if it is the best so far. */
static double score(Climb *climb) {
    boggle_board board = {climb->shape.rows, climb->shape.cols, climb->candidate.cells};
    boggle_count steps = steps_on(climb->solver, &board, climb->candidate.word);
    climb->candidate.steps = steps;
    double value = log((double)steps.digits + 1) + steps.scale * log(2);
    if (value > climb->best) {
        climb->best = value;
        if (!write_all(climb->descriptor, &climb->candidate, sizeof(Candidate))) _exit(EXIT_DONE);
    }
    return value;
}

/* The cells and the word's letters, as one row of places. */
static char *place(Climb *climb, size_t index) {
    return index < climb->cells ? &climb->candidate.cells[index]
                                : &climb->candidate.word[index - climb->cells];
}

static void climb_once(Climb *climb, size_t moves) {
    enum { MOST_EDITS = 3, MOST_LETTERS = 5 };
    const double hot = 0.4, cold = 0.01;
    Random *random = &climb->random;
    size_t places = climb->cells + climb->shape.length;
    char last_letter = random_letter(random, 'B', 'A' + MOST_LETTERS - 1);
    for (size_t i = 0; i < places; i++) *place(climb, i) = random_letter(random, 'A', last_letter);
    double current = score(climb);
    for (size_t move = 0; move < moves; move++) {
        char *edited[MOST_EDITS], before[MOST_EDITS];
        size_t edits = 1 + random_below(random, MOST_EDITS);
        for (size_t i = 0; i < edits; i++) {
            edited[i] = place(climb, random_below(random, places));
            before[i] = *edited[i];
            /* Copying a letter that is in use lets a common one spread. */
            if (random_below(random, 2))
                *edited[i] = *place(climb, random_below(random, places));
            else
                *edited[i] = random_letter(random, 'A', last_letter);
        }
        double temperature = hot * pow(cold / hot, (double)move / (double)moves);
        double chance = (double)(random_below(random, 1U << 30) + 1) / (1U << 30);
        double proposed = score(climb);
        if (proposed >= current + temperature * log(chance))
            current = proposed;
        else
            while (edits-- > 0) *edited[edits] = before[edits];
    }
}

_Noreturn void anneal(const boggle_solver *solver, Shape shape, uint64_t seed, int descriptor) {
    enum { MOVES_A_PLACE = 600 };
    Climb climb = {.solver = solver,
                   .shape = shape,
                   .cells = (size_t)shape.rows * (size_t)shape.cols,
                   .random = {seed},
                   .best = -1,
                   .descriptor = descriptor};
    for (;;) climb_once(&climb, MOVES_A_PLACE * (climb.cells + shape.length));
}
