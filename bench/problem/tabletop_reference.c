#include "tabletop_reference.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

/* Prefix 0 is the empty one, so as a link 0 means none. */
typedef struct {
    uint32_t child, sibling;
    uint32_t wanted; /* words that start with it */
    char letter;     /* its last; Q for QU */
    bool is_word;
    uint8_t points;
    uint64_t found_on; /* the number of a board */
} Prefix;

struct TabletopReference {
    Prefix *prefixes;
    size_t prefix_count, word_count;
    uint32_t *prefix_of; /* each word; 0 if it cannot count */
    const boggle_board *board;
    uint64_t board_number;
    bool *used;
    boggle_score score;
};

static uint32_t extended(TabletopReference *reference, uint32_t prefix, char letter) {
    uint32_t first = reference->prefixes[prefix].child;
    for (uint32_t child = first; child; child = reference->prefixes[child].sibling)
        if (reference->prefixes[child].letter == letter) return child;
    APPEND(reference->prefixes, reference->prefix_count,
           ((Prefix){.sibling = first, .letter = letter}));
    return reference->prefixes[prefix].child = (uint32_t)reference->prefix_count - 1;
}

static uint32_t add_word(TabletopReference *reference, const char *word, size_t length) {
    uint32_t prefix = 0;
    for (size_t i = 0; i < length; i += word[i] == 'Q' ? 2 : 1) {
        if (word[i] > 'Z' || (word[i] == 'Q' && word[i + 1] != 'U')) return 0;
        prefix = extended(reference, prefix, word[i]);
    }
    int points = length >= 8 ? 11 : length == 7 ? 5 : length >= 5 ? (int)length - 3 : length >= 3;
    reference->prefixes[prefix].is_word = true;
    reference->prefixes[prefix].points = (uint8_t)points;
    return prefix;
}

TabletopReference *tabletop_reference_new(const boggle_words *words, size_t min_length) {
    TabletopReference *reference = allocate(1, sizeof *reference);
    APPEND(reference->prefixes, reference->prefix_count, (Prefix){0});
    reference->word_count = words->count;
    reference->prefix_of = allocate(words->count, sizeof *reference->prefix_of);
    for (size_t i = 0; i < words->count; i++) {
        size_t length = boggle_word_length(words, i);
        if (length >= min_length)
            reference->prefix_of[i] = add_word(reference, boggle_word(words, i), length);
    }
    return reference;
}

static uint32_t count_wanted(Prefix *prefixes, uint32_t prefix, size_t letters_left[26]) {
    uint32_t wanted = prefixes[prefix].is_word;
    for (uint32_t child = prefixes[prefix].child; child; child = prefixes[child].sibling) {
        size_t *left = &letters_left[prefixes[child].letter - 'A'];
        prefixes[child].wanted = 0;
        if (*left == 0) continue;
        --*left;
        wanted += count_wanted(prefixes, child, letters_left);
        ++*left;
    }
    return prefixes[prefix].wanted = wanted;
}

/* Extends the prefix by the cell. Returns how many new words that leads to. */
static uint32_t enter(TabletopReference *reference, uint32_t before, int y, int x) {
    const boggle_board *board = reference->board;
    if (y < 0 || y >= board->rows || x < 0 || x >= board->cols) return 0;
    int cell = y * board->cols + x;
    if (reference->used[cell]) return 0;
    uint32_t index = reference->prefixes[before].child, found = 0;
    while (index && reference->prefixes[index].letter != board->cells[cell])
        index = reference->prefixes[index].sibling;
    Prefix *prefix = &reference->prefixes[index];
    if (!index || prefix->wanted == 0) return 0;
    if (prefix->is_word && prefix->found_on != reference->board_number) {
        prefix->found_on = reference->board_number;
        reference->score.points += prefix->points;
        reference->score.words++;
        found++;
    }
    reference->used[cell] = true;
    for (int i = 0; i < 9 && found < prefix->wanted; i++)
        found += enter(reference, index, y + i / 3 - 1, x + i % 3 - 1);
    reference->used[cell] = false;
    prefix->wanted -= found;
    return found;
}

boggle_score tabletop_reference_score(TabletopReference *reference, const boggle_board *board,
                                      bool *found) {
    int cells = board->rows * board->cols;
    size_t letters[26] = {0};
    for (int cell = 0; cell < cells; cell++) letters[board->cells[cell] - 'A']++;
    count_wanted(reference->prefixes, 0, letters);
    reference->board = board;
    reference->board_number++;
    reference->score = (boggle_score){0, 0};
    reference->used = allocate((size_t)cells, sizeof *reference->used);
    for (int cell = 0; cell < cells; cell++)
        enter(reference, 0, cell / board->cols, cell % board->cols);
    free(reference->used);
    for (size_t i = 0; found && i < reference->word_count; i++)
        found[i] = reference->prefixes[reference->prefix_of[i]].found_on == reference->board_number;
    return reference->score;
}

void tabletop_reference_free(TabletopReference *reference) {
    free(reference->prefixes);
    free(reference->prefix_of);
    free(reference);
}
