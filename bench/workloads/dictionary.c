/* Real words on boards of English letter frequencies. */
#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "workload.h"

#include <stdbool.h>
#include <string.h>

static void draw_board(Generator *generator, boggle_board *board) {
    /* Roughly, in a thousand letters of English text. */
    static const size_t frequency[26] = {82, 15, 28, 43, 126, 22, 20, 61, 70, 2,  8, 40, 24,
                                         67, 75, 19, 1,  60,  63, 90, 28, 10, 23, 2, 20, 1};
    char bag[1000];
    for (size_t letter = 0, used = 0; letter < 26; used += frequency[letter++])
        memset(bag + used, 'A' + (int)letter, frequency[letter]);
    for (size_t i = 0; i < board_cells(board); i++)
        board->cells[i] = bag[random_below(&generator->random, sizeof bag)];
    generator->dealt = 0;
}

/* Deals from a shuffled deck, so that a count as large as the list uses all of it. */
static void draw_word(Generator *generator, const boggle_board *board, char *word) {
    (void)board;
    const boggle_words *dictionary = generator->dictionary;
    if (!generator->deck) {
        generator->deck = allocate(dictionary->count, sizeof *generator->deck);
        for (size_t i = 0; i < dictionary->count; i++)
            if (boggle_word_length(dictionary, i) <= generator->shape.length)
                generator->deck[generator->deck_size++] = i;
    }
    if (generator->dealt == generator->deck_size) generator->dealt = 0;
    size_t *top = generator->deck + generator->dealt;
    size_t *drawn = top + random_below(&generator->random, generator->deck_size - generator->dealt);
    size_t index = *drawn;
    *drawn = *top;
    *top = index;
    generator->dealt++;
    memcpy(word, boggle_word(dictionary, index), boggle_word_length(dictionary, index) + 1);
}

const Workload dictionary_workload = {
    .name = "dictionary",
    .hurts =
        "hurts a high cost for each word: real words of mixed lengths, most of them soon ruled out",
    .least_side = 1,
    .least_length = 1,
    .variety = UNPREDICTABLE,
    .needs_dictionary = true,
    .draw_board = draw_board,
    .draw_word = draw_word,
};
