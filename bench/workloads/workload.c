/* The registry of workloads, and what their generators have in common. */
#include "workload.h"

#include "base/memory.h"
#include "base/text.h"
#include "problem/judge_limits.h"
#include "trap_workloads.h"

#include <stdlib.h>
#include <string.h>

static const Workload *const registry[] = {
#define ROW(name) &name##_workload,
#include "registry.def"
};

const Workload *workload_at(RuleId rule, size_t index) {
    for (size_t i = 0; i < COUNT_OF(registry); i++)
        if (registry[i]->rule == rule && index-- == 0) return registry[i];
    return rule == RULE_REUSE ? extra_trap_at(index) : NULL;
}

static size_t words_within(const boggle_words *dictionary, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < dictionary->count; i++)
        count += boggle_word_length(dictionary, i) <= length;
    return count;
}

Shape usual_shape(const Workload *workload, Shape shape, const boggle_words *dictionary) {
    if (workload->draw_word) {
        if (shape.length == 0) shape.length = JUDGE_LENGTH;
        if (shape.count == 0) shape.count = workload->variety > 1 ? JUDGE_WORDS : 1;
        return shape;
    }
    if (shape.length == 0) shape.length = boggle_words_longest(dictionary);
    size_t most = words_within(dictionary, shape.length);
    if (shape.count == 0 || shape.count > most) shape.count = most;
    return shape;
}

bool workload_takes(const Workload *workload, Shape shape, const boggle_words *dictionary,
                    Error *error) {
    enum { MOST_LETTERS = 1 << 28 };
    if (shape.rows < workload->least_side && shape.cols < workload->least_side)
        return fail(error, "%s needs a board with a side of at least %d, not %dx%d", workload->name,
                    workload->least_side, shape.rows, shape.cols);
    if (shape.length < workload->least_length)
        return fail(error, "%s needs words of at least %zu letters, not %zu", workload->name,
                    workload->least_length, shape.length);
    if (workload->draw_word && shape.count > MOST_LETTERS / shape.length)
        return fail(error, "%zu words of %zu letters are more than the limit of %d letters a board",
                    shape.count, shape.length, MOST_LETTERS);
    if (workload->needs_dictionary && words_within(dictionary, shape.length) == 0)
        return fail(error, "%s has no word of at most %zu letters", workload->name, shape.length);
    return true;
}

Generator generator_new(const Workload *workload, Shape shape, uint64_t seed,
                        const boggle_words *dictionary) {
    Random mixer = {seed};
    return (Generator){.workload = workload,
                       .shape = shape,
                       .seed = seed,
                       .random = {random_next(&mixer)},
                       .dictionary = dictionary};
}

void generator_free(Generator *generator) {
    free(generator->deck);
}

/* Adds the word's hash to an open-addressed set. False if it was there already. */
static bool is_new(uint64_t *seen, size_t slots, const char *word) {
    uint64_t hash = hash_bytes(word, strlen(word)) | 1;
    size_t slot = (size_t)((hash >> 1) % slots);
    while (seen[slot] && seen[slot] != hash) slot = (slot + 1) % slots;
    bool is_new_word = !seen[slot];
    seen[slot] = hash;
    return is_new_word;
}

Case generator_next_board(Generator *generator) {
    Case one = case_new(generator->shape.rows, generator->shape.cols, 'A');
    if (generator->workload->draw_board) generator->workload->draw_board(generator, &one.board);
    return one;
}

/* Each word is taken with the chance that leaves just enough. The draws are apart from those of the
 * boards, so that a list of another size meets the same boards. */
static void add_list(const Generator *generator, Case *one) {
    const boggle_words *dictionary = generator->dictionary;
    Shape shape = generator->shape;
    Random random = {~generator->seed};
    for (size_t i = 0, left = words_within(dictionary, shape.length); left > 0; i++)
        if (boggle_word_length(dictionary, i) <= shape.length &&
            random_below(&random, left--) < shape.count - one->words.count)
            words_add(&one->words, boggle_word(dictionary, i));
}

Case generator_next(Generator *generator) {
    enum { TRIES = 1000 }; /* repeats in a row, after which the board has no more to give */
    const Workload *workload = generator->workload;
    Shape shape = generator->shape;
    Case one = generator_next_board(generator);
    if (!workload->draw_word) {
        add_list(generator, &one);
        return one;
    }

    bool distinct = workload->variety > 1;
    size_t slots = distinct ? 2 * shape.count + 1 : 0, repeats = 0;
    uint64_t *seen = allocate(slots, sizeof *seen);
    char *word = allocate(shape.length + 1, 1);
    while (one.words.count < shape.count) {
        memset(word, 'A', shape.length);
        generator->words_drawn = one.words.count;
        workload->draw_word(generator, &one.board, word);
        if (distinct && !is_new(seen, slots, word)) {
            distinct = ++repeats < TRIES;
            continue;
        }
        repeats = 0;
        words_add(&one.words, word);
    }
    free(word);
    free(seen);
    return one;
}

/* A moves to any letter. The other 25 keep their order, and start at any of those that are left. */
void rename_letters(Case *one, size_t form) {
    /* A moves on by `form` letters. The others follow it, turned by one more in each 26 forms. */
    char names[ALL_LETTERS];
    for (size_t i = 0; i < ALL_LETTERS; i++) {
        size_t after_a = i == 0 ? 0 : 1 + (i - 1 + form / ALL_LETTERS) % OTHER_LETTERS;
        names[i] = (char)('A' + (form + after_a) % ALL_LETTERS);
    }
    for (size_t i = 0; i < board_cells(&one->board); i++)
        one->board.cells[i] = names[one->board.cells[i] - 'A'];
    for (size_t i = 0; one->words.count > 0 && i < one->words.start[one->words.count]; i++)
        if (one->words.letters[i])
            one->words.typed[i] = one->words.letters[i] = names[one->words.letters[i] - 'A'];
}
