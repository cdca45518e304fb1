/* Simulated annealing on the logarithm of the steps, restarted from known traps and random boards.
 *
 * Where scoring takes the steps, a good candidate of full length costs as much as thousands of
 * short ones. So each round anneals a short word, and then lengthens it a letter at a time, with
 * ever fewer moves between. */
#include "anneal.h"
#include "base/memory.h"
#include "base/random.h"
#include "traps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LETTERS = 5, SHORT_WORD = 6, LONGEST_GROWN = 16, LONGEST_UNIT = 3 };

typedef struct {
    const Search *search;
    size_t cells, first_length;
    Random random;
    char last_letter;
    Candidate *candidate;
    Candidate best[WORST_MAX_LENGTH + 1]; /* of this round, by length; none where the word is "" */
    double effort;                        /* in steps, so far */
    bool is_over;
} Climb;

double candidate_value(const Candidate *candidate) {
    return log((double)candidate->steps.digits + 1) + candidate->steps.scale * log(2);
}

static double score(Climb *climb) {
    const Search *search = climb->search;
    Candidate *candidate = climb->candidate, *best = &climb->best[strlen(candidate->word)];
    climb->is_over = climb->is_over || !search->score(search->context, candidate);
    double value = candidate_value(candidate);
    climb->effort += search->overhead + (search->takes_the_steps ? exp(value) : 0);
    if (!best->word[0] || value > candidate_value(best)) *best = *candidate;
    return value;
}

/* The cells and the word's letters, as one row of places. */
static char *place(Climb *climb, size_t index) {
    return index < climb->cells ? &climb->candidate->cells[index]
                                : &climb->candidate->word[index - climb->cells];
}

/* Copying a letter that is in use lets a common one spread. */
static char draw_letter(Climb *climb, size_t places) {
    Random *random = &climb->random;
    if (random_below(random, 2)) return *place(climb, random_below(random, places));
    return random_letter(random, 'A', climb->last_letter);
}

typedef struct {
    size_t count;
    char *places[WORST_MAX_SIDE], before[WORST_MAX_SIDE];
} Change;

static void put(Change *change, char *at, char letter) {
    if (*at == letter) return;
    change->places[change->count] = at;
    change->before[change->count++] = *at;
    *at = letter;
}

/* Changes up to three places, or one time in four fills a row or a column with one letter. */
static void make_change(Climb *climb, size_t places, Change *change) {
    Random *random = &climb->random;
    size_t rows = (size_t)climb->search->shape.rows, cols = (size_t)climb->search->shape.cols;
    change->count = 0;
    if (random_below(random, 4) > 0) {
        for (size_t edits = 1 + random_below(random, 3); edits > 0; edits--) {
            char *at = place(climb, random_below(random, places));
            put(change, at, draw_letter(climb, places));
        }
        return;
    }
    size_t line = random_below(random, rows + cols);
    char letter = draw_letter(climb, places);
    for (size_t i = 0; i < (line < rows ? cols : rows); i++)
        put(change, place(climb, line < rows ? line * cols + i : i * cols + line - rows), letter);
}

/* Goes on from the best of that length, and cools as its moves or its effort are used up. */
static void anneal_at(Climb *climb, size_t length, double hot, double effort) {
    enum { MOVES_A_PLACE = 600 };
    const double cold = 0.01;
    size_t places = climb->cells + length;
    *climb->candidate = climb->best[length];
    double current = candidate_value(climb->candidate), start = climb->effort, done = 0;
    for (size_t move = 1; done < 1 && !climb->is_over; move++) {
        Change change;
        make_change(climb, places, &change);
        double temperature = hot * pow(cold / hot, done);
        double chance = (double)(random_below(&climb->random, 1U << 30) + 1) / (1U << 30);
        double proposed = change.count > 0 ? score(climb) : current;
        if (proposed >= current + temperature * log(chance))
            current = proposed;
        else
            while (change.count-- > 0) *change.places[change.count] = change.before[change.count];
        done =
            fmax((double)move / (double)(MOVES_A_PLACE * places), (climb->effort - start) / effort);
    }
}

/* Tries the best shorter words with a piece of one to three letters said twice. */
static void lengthen(Climb *climb, size_t length) {
    for (size_t unit = 1; unit <= LONGEST_UNIT && unit < length; unit++) {
        const Candidate *shorter = &climb->best[length - unit];
        const char *word = shorter->word;
        for (size_t at = 0; word[0] && at + 2 * unit <= length; at++) {
            if (at > 0 && word[at - 1] == word[at - 1 + unit]) continue; /* as the last try */
            *climb->candidate = *shorter;
            memcpy(climb->candidate->word + at + unit, word + at, length - unit - at + 1);
            score(climb);
        }
    }
}

/* Each trap comes twice: forwards and backwards. */
static double score_trap(Climb *climb, size_t index, size_t length) {
    Shape shape = climb->search->shape;
    trap_board(&traps[index / 2], shape.rows, shape.cols, climb->candidate->cells);
    trap_word(&traps[index / 2], length, index % 2, 'Z', climb->candidate->word);
    return score(climb);
}

static void score_random(Climb *climb, size_t length) {
    for (size_t i = 0; i < climb->cells + length; i++)
        *place(climb, i) = random_letter(&climb->random, 'A', climb->last_letter);
    climb->candidate->word[length] = '\0';
    score(climb);
}

/* The trap that is hardest with a short word is tried at once with a full one. */
static size_t choose_trap(Climb *climb) {
    size_t hardest = 0;
    double most = -1;
    for (size_t i = 0; i < 2 * trap_count; i++) {
        double value = score_trap(climb, i, climb->first_length);
        if (value > most) most = value, hardest = i;
    }
    score_trap(climb, hardest, climb->search->shape.length);
    return hardest;
}

/* The first rounds are brief, so that there is soon something of full length. */
static void climb_once(Climb *climb, size_t round) {
    const double first_effort = 3e7, most_effort = 2e8;
    const Search *search = climb->search;
    size_t length = climb->first_length;
    double effort = search->takes_the_steps
                        ? fmin(first_effort * pow(3, (double)round), most_effort)
                        : INFINITY;
    for (size_t i = 0; i <= search->shape.length; i++) climb->best[i].word[0] = '\0';
    climb->last_letter = random_letter(&climb->random, 'C', 'A' + MOST_LETTERS - 1);
    bool from_trap = search->uses_traps && round % 3 == 0;
    if (from_trap)
        score_trap(climb, round ? random_below(&climb->random, 2 * trap_count) : choose_trap(climb),
                   length);
    else
        score_random(climb, length);
    anneal_at(climb, length, from_trap ? 0.05 : 0.25, effort);
    while (length++ < search->shape.length) {
        lengthen(climb, length);
        anneal_at(climb, length, 0.03, effort / 4);
    }
}

void anneal(const Search *search, Candidate *workspace) {
    size_t full = search->shape.length;
    bool grows = search->takes_the_steps && full > SHORT_WORD && full <= LONGEST_GROWN;
    Climb *climb = allocate(1, sizeof *climb);
    climb->search = search;
    climb->cells = (size_t)search->shape.rows * (size_t)search->shape.cols;
    climb->first_length = grows ? SHORT_WORD : full;
    climb->random = (Random){search->seed};
    climb->candidate = workspace;
    climb->last_letter = 'Z';
    score_random(climb, full); /* cheap, so that even the briefest search has a result */
    for (size_t round = 0; !climb->is_over; round++) climb_once(climb, round);
    free(climb);
}
