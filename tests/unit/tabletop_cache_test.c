/* Why the tabletop rule has no `dp`: a search for the smallest input on which the cache is wrong.
 * docs/reference/tabletop.md shows what it finds. */
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "moves.h"
#include "problem/reference.h"
#include "problem/tabletop_reference.h"
#include "test.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 4 }; /* cells, and letters */

typedef struct {
    const boggle_board *board;
    const char *word;
    bool used[MOST][MOST];
    bool failed[MOST][MOST][MOST]; /* the cache */
} Cached;

static bool has_word(Cached *cached, int y, int x, size_t n) {
    if (!on_board(cached->board, y, x) || letter_at(cached->board, y, x) != cached->word[n] ||
        cached->used[y][x] || cached->failed[y][x][n])
        return false;
    bool found = cached->word[n + 1] == '\0';
    cached->used[y][x] = true;
    for (int move = 0; move < MOVES && !found; move++)
        found = has_word(cached, y + MOVE_Y[move], x + MOVE_X[move], n + 1);
    cached->used[y][x] = false;
    cached->failed[y][x][n] = !found;
    return found;
}

static bool cache_finds(const boggle_board *board, const char *word) {
    Cached cached = {.board = board, .word = word};
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        if (has_word(&cached, cell / board->cols, cell % board->cols, 0)) return true;
    return false;
}

/* Steps through the strings of A to D in alphabetical order; false after the last. */
static bool next_string(char *letters) {
    for (size_t i = strlen(letters); i-- > 0; letters[i] = 'A')
        if (letters[i]++ < 'A' + MOST - 1) return true;
    return false;
}

/* Adds "BOARD WORD" for the first word, and the first board of this shape, that it gets wrong. */
static void add_first_mistake(int rows, int cols, const boggle_words *words, Text *mistakes) {
    TabletopReference *reference = tabletop_reference_new(words, 1);
    bool *found = allocate(words->count, sizeof *found);
    char cells[MOST + 1] = "";
    boggle_board board = {rows, cols, memset(cells, 'A', (size_t)rows * (size_t)cols)};
    size_t first = words->count;
    Label mistake = {""};
    do {
        tabletop_reference_score(reference, &board, found);
        for (size_t i = 0; i < first; i++)
            if (cache_finds(&board, boggle_word(words, i)) != found[i])
                mistake = label("%dx%d %s %s;", rows, cols, cells, boggle_word(words, first = i));
    } while (next_string(cells));
    text_add(mistakes, mistake.text);
    free(found);
    tabletop_reference_free(reference);
}

TEST(tabletop_cache_is_wrong_from_four_cells_in_a_line) {
    boggle_words words = {0};
    for (size_t length = 1; length <= MOST; length++) {
        char word[MOST + 1] = "";
        memset(word, 'A', length);
        do CHECK(boggle_words_add(&words, word, length, NULL));
        while (next_string(word));
    }
    Text mistakes = {0};
    for (int rows = 1; rows <= MOST; rows++)
        for (int cols = 1; rows * cols <= MOST; cols++)
            add_first_mistake(rows, cols, &words, &mistakes);
    CHECK_TEXT(text_string(&mistakes), "1x4 BAAA AAAB;4x1 BAAA AAAB;");
    text_free(&mistakes);
    boggle_words_free(&words);
}
