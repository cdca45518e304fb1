/* Simulated annealing on the logarithm of the steps, restarted from known traps and random boards.
 *
 * Where scoring takes the steps, a good candidate of full length costs as much as thousands of
 * short ones. So each round anneals a short word, and then lengthens it a letter at a time, with
 * ever fewer moves between. */
#include "anneal.h"

#include "base/memory.h"
#include "base/random.h"
#include "workloads/traps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LETTERS = 5,   /* different ones in a round: hard inputs repeat a few */
    SHORT_WORD = 6,     /* cheap to score, and long enough to show exponential work */
    LONGEST_GROWN = 16, /* a longer word would never be reached a letter at a time */
    LONGEST_UNIT = 3,   /* of a pattern that a word repeats */
};

/* A change that loses this fraction of the steps is kept about one time in three. A random start
 * has far to go, and a trap or a lengthened word is nearly right already. */
static const double HOT = 0.25, WARM = 0.05, COOL = 0.03, COLD = 0.01;

typedef struct {
    const Annealing *task;
    size_t cells, first_length;
    Random random;
    char last_letter;
    Candidate *candidate;
    Candidate best[WORST_MAX_LENGTH + 1]; /* of this round, by length; none where the word is "" */
    double effort;                        /* in steps, so far */
    bool is_over;
} Annealer;

double candidate_value(const Candidate *candidate) {
    return log((double)candidate->steps.digits + 1) + candidate->steps.scale * log(2);
}

static double score(Annealer *annealer) {
    const Annealing *task = annealer->task;
    Candidate *candidate = annealer->candidate, *best = &annealer->best[strlen(candidate->word)];
    annealer->is_over = annealer->is_over || !task->score(task->context, candidate);
    double value = candidate_value(candidate);
    annealer->effort += task->overhead + (task->takes_the_steps ? exp(value) : 0);
    if (!best->word[0] || value > candidate_value(best)) *best = *candidate;
    return value;
}

/* The cells and the word's letters, as one row of places. */
static char *place(Annealer *annealer, size_t index) {
    return index < annealer->cells ? &annealer->candidate->cells[index]
                                   : &annealer->candidate->word[index - annealer->cells];
}

/* Copying a letter that is in use lets a common one spread. */
static char draw_letter(Annealer *annealer, size_t places) {
    Random *random = &annealer->random;
    if (random_below(random, 2)) return *place(annealer, random_below(random, places));
    return random_letter(random, 'A', annealer->last_letter);
}

typedef struct {
    size_t count;
    char *places[WORST_MAX_SIDE], before[WORST_MAX_SIDE];
} Mutation;

static void put(Mutation *change, char *at, char letter) {
    if (*at == letter) return;
    change->places[change->count] = at;
    change->before[change->count++] = *at;
    *at = letter;
}

/* Changes up to three places, or one time in four fills a row or a column with one letter. */
static void make_change(Annealer *annealer, size_t places, Mutation *change) {
    Random *random = &annealer->random;
    size_t rows = (size_t)annealer->task->shape.rows, cols = (size_t)annealer->task->shape.cols;
    change->count = 0;
    if (random_below(random, 4) > 0) {
        for (size_t edits = 1 + random_below(random, 3); edits > 0; edits--) {
            char *at = place(annealer, random_below(random, places));
            put(change, at, draw_letter(annealer, places));
        }
        return;
    }
    size_t line = random_below(random, rows + cols);
    char letter = draw_letter(annealer, places);
    for (size_t i = 0; i < (line < rows ? cols : rows); i++)
        put(change, place(annealer, line < rows ? line * cols + i : i * cols + line - rows),
            letter);
}

/* Goes on from the best of that length, and cools as its moves or its effort are used up. */
static void anneal_at(Annealer *annealer, size_t length, double hot, double effort) {
    enum { MOVES_A_PLACE = 600 };
    size_t places = annealer->cells + length;
    *annealer->candidate = annealer->best[length];
    double current = candidate_value(annealer->candidate), start = annealer->effort, done = 0;
    for (size_t move = 1; done < 1 && !annealer->is_over; move++) {
        Mutation change;
        make_change(annealer, places, &change);
        double temperature = hot * pow(COLD / hot, done);
        double chance = (double)(random_below(&annealer->random, 1U << 30) + 1) / (1U << 30);
        double proposed = change.count > 0 ? score(annealer) : current;
        if (proposed >= current + temperature * log(chance))
            current = proposed;
        else
            while (change.count-- > 0) *change.places[change.count] = change.before[change.count];
        done = fmax((double)move / (double)(MOVES_A_PLACE * places),
                    (annealer->effort - start) / effort);
    }
}

/* Tries the best shorter words with a piece of one to three letters said twice. */
static void lengthen(Annealer *annealer, size_t length) {
    for (size_t unit = 1; unit <= LONGEST_UNIT && unit < length; unit++) {
        const Candidate *shorter = &annealer->best[length - unit];
        const char *word = shorter->word;
        for (size_t at = 0; word[0] && at + 2 * unit <= length; at++) {
            if (at > 0 && word[at - 1] == word[at - 1 + unit]) continue; /* as the last try */
            *annealer->candidate = *shorter;
            memcpy(annealer->candidate->word + at + unit, word + at, length - unit - at + 1);
            score(annealer);
        }
    }
}

/* Each trap comes twice: forwards and backwards. */
static double score_trap(Annealer *annealer, size_t index, size_t length) {
    Shape shape = annealer->task->shape;
    trap_board(&traps[index / 2], shape.rows, shape.cols, annealer->candidate->cells);
    trap_word(&traps[index / 2], length, index % 2, 'Z', annealer->candidate->word);
    return score(annealer);
}

static void score_random(Annealer *annealer, size_t length) {
    for (size_t i = 0; i < annealer->cells + length; i++)
        *place(annealer, i) = random_letter(&annealer->random, 'A', annealer->last_letter);
    annealer->candidate->word[length] = '\0';
    score(annealer);
}

/* The trap that is hardest with a short word is tried at once with a full one. */
static size_t choose_trap(Annealer *annealer) {
    size_t hardest = 0;
    double most = -1;
    for (size_t i = 0; i < 2 * trap_count; i++) {
        double value = score_trap(annealer, i, annealer->first_length);
        if (value > most) {
            most = value;
            hardest = i;
        }
    }
    score_trap(annealer, hardest, annealer->task->shape.length);
    return hardest;
}

/* The first rounds are brief, so that there is soon something of full length. */
static void run_round(Annealer *annealer, size_t round) {
    const double first_effort = 3e7, most_effort = 2e8;
    const Annealing *task = annealer->task;
    size_t length = annealer->first_length;
    double effort =
        task->takes_the_steps ? fmin(first_effort * pow(3, (double)round), most_effort) : INFINITY;
    for (size_t i = 0; i <= task->shape.length; i++) annealer->best[i].word[0] = '\0';
    annealer->last_letter = random_letter(&annealer->random, 'C', 'A' + MOST_LETTERS - 1);
    bool from_trap = task->uses_traps && round % 3 == 0;
    if (from_trap)
        score_trap(annealer,
                   round ? random_below(&annealer->random, 2 * trap_count) : choose_trap(annealer),
                   length);
    else
        score_random(annealer, length);
    anneal_at(annealer, length, from_trap ? WARM : HOT, effort);
    while (length++ < task->shape.length) {
        lengthen(annealer, length);
        anneal_at(annealer, length, COOL, effort / 4);
    }
}

void anneal(const Annealing *task, Candidate *workspace) {
    size_t full = task->shape.length;
    bool grows = task->takes_the_steps && full > SHORT_WORD && full <= LONGEST_GROWN;
    Annealer *annealer = allocate(1, sizeof *annealer);
    annealer->task = task;
    annealer->cells = (size_t)task->shape.rows * (size_t)task->shape.cols;
    annealer->first_length = grows ? SHORT_WORD : full;
    annealer->random = (Random){task->seed};
    annealer->candidate = workspace;
    annealer->last_letter = 'Z';
    score_random(annealer, full); /* cheap, so that even the briefest search has a result */
    for (size_t round = 0; !annealer->is_over; round++) run_round(annealer, round);
    free(annealer);
}
