/* The loop of bitset.c, with two masks that keep a move from wrapping round to the next row. They
 * add an instruction that each letter must wait for, so a board with room for gaps does without. */
#include "bitset_masked.h"

#include "bitset.h"
#include "internal.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static uint64_t neighbours(const Register *bits, uint64_t frontier) {
    uint64_t beside = (frontier & bits->has_left) >> 1 | (frontier & bits->has_right) << 1;
    uint64_t row = beside | frontier;
    return beside | row << bits->stride | row >> bits->stride;
}

static bool has_word(const Register *bits, boggle_job *job, const char *word) {
    uint64_t frontier = bits->cells[letter_index(word[0])];
    for (size_t n = 1; word[n] && frontier; n++) {
        frontier = neighbours(bits, frontier) & bits->cells[letter_index(word[n])];
        COUNT_STEPS(job, 1);
    }
    return frontier != 0;
}

void masked_answer(const Register *restrict bits, boggle_job *restrict job) {
    const boggle_words words = *job->words;
    for (size_t i = 0; i < words.count; i++)
        job->found[i] = has_word(bits, job, boggle_word(&words, i));
}
