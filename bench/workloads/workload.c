/* The registry of workloads, and what their generators have in common. */
#include "workload.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const Workload *const registry[] = {
    &all_a_workload,   &walled_workload, &decoy_workload, &two_letter_workload,
    &planted_workload, &random_workload, &snake_workload, &dictionary_workload,
};

const Workload *workload_at(size_t index) {
    return index < COUNT_OF(registry) ? registry[index] : NULL;
}

static bool has_word_within(const boggle_words *dictionary, size_t length) {
    for (size_t i = 0; i < dictionary->count; i++)
        if (boggle_word_length(dictionary, i) <= length) return true;
    return false;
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
    if (shape.count > MOST_LETTERS / shape.length)
        return fail(error, "%zu words of %zu letters are more than the limit of %d letters a board",
                    shape.count, shape.length, MOST_LETTERS);
    if (workload->needs_dictionary && dictionary->count == 0)
        return fail(error, "%s needs a word list and the system has none: give --words FILE",
                    workload->name);
    if (workload->needs_dictionary && !has_word_within(dictionary, shape.length))
        return fail(error, "%s has no word of at most %zu letters", workload->name, shape.length);
    return true;
}

Generator generator_new(const Workload *workload, Shape shape, uint64_t seed,
                        const boggle_words *dictionary) {
    Random mixer = {seed};
    return (Generator){.workload = workload,
                       .shape = shape,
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

Case generator_next(Generator *generator) {
    enum { TRIES = 1000 }; /* repeats in a row, after which the board has no more to give */
    const Workload *workload = generator->workload;
    Shape shape = generator->shape;
    Case one = case_new(shape.rows, shape.cols, 'A');
    workload->draw_board(generator, &one.board);

    bool distinct = workload->variety > 1;
    size_t slots = distinct ? 2 * shape.count + 1 : 0, repeats = 0;
    uint64_t *seen = allocate(slots, sizeof *seen);
    char *word = allocate(shape.length + 1, 1);
    while (one.words.count < shape.count) {
        memset(word, 'A', shape.length);
        workload->draw_word(generator, &one.board, word);
        if (distinct && !is_new(seen, slots, word)) {
            distinct = ++repeats < TRIES;
            continue;
        }
        repeats = 0;
        case_add_word(&one, word);
    }
    free(word);
    free(seen);
    return one;
}
