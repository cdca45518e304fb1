/* Compiling a word list: spell each word in tiles, sort, and merge the repeats. */
#include "lexicon.h"

#include "boggle_tabletop.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

unsigned boggle_points(size_t length) {
    static const uint8_t points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    return points[length < 8 ? length : 8];
}

/* Returns the number of tiles; 0 if the word cannot be spelled with those allowed. */
static uint32_t spell(const char *word, uint32_t allowed, Tile *tiles) {
    uint32_t length = 0;
    for (; *word; word++) {
        Tile tile = tiles[length++] = tile_of(*word);
        if (!(allowed >> tile & 1) || (tile == tile_of('Q') && *++word != 'U')) return 0;
    }
    tiles[length] = 0;
    return length;
}

static int by_tiles(const void *a, const void *b) {
    return strcmp((const char *)((const TileWord *)a)->tiles,
                  (const char *)((const TileWord *)b)->tiles);
}

static bool is_ascending(const TileWord *words, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (by_tiles(&words[i - 1], &words[i]) >= 0) return false;
    return true;
}

/* At the start, `listed` is a word's place in the list. */
static void sort_and_merge(boggle_lexicon *lexicon, uint32_t count) {
    TileWord *words = lexicon->words;
    bool was_tidy = is_ascending(words, count);
    if (!was_tidy) qsort(words, count, sizeof *words, by_tiles);
    for (uint32_t i = 0; i < count; i++) {
        TileWord word = words[i];
        lexicon->listings[i] = word.listed;
        word.listed = i;
        if (was_tidy || i == 0 || by_tiles(&words[lexicon->count - 1], &word) != 0)
            words[lexicon->count++] = word;
    }
    words[lexicon->count].listed = count;
}

boggle_lexicon *boggle_lexicon_new(const boggle_words *list, size_t min_length,
                                   const boggle_board *only_for) {
    boggle_lexicon *lexicon = calloc(1, sizeof *lexicon);
    if (!lexicon) return NULL;
    lexicon->list_size = list->count;
    lexicon->words = calloc(list->count + 1, sizeof *lexicon->words);
    lexicon->listings = calloc(list->count + 1, sizeof *lexicon->listings);
    Tile *tiles = lexicon->tiles = malloc(list->count ? list->start[list->count] : 1);
    if (!lexicon->words || !lexicon->listings || !tiles) {
        boggle_lexicon_free(lexicon);
        return NULL;
    }
    uint32_t allowed = only_for ? tiles_on(only_for) : ALL_TILES, count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        size_t letters = boggle_word_length(list, i);
        uint32_t length = letters < min_length ? 0 : spell(boggle_word(list, i), allowed, tiles);
        if (length == 0) continue;
        lexicon->words[count++] =
            (TileWord){tiles, length & LENGTH_MASK, (uint8_t)boggle_points(letters), i};
        tiles += length + 1;
        if (length > lexicon->longest) lexicon->longest = length;
    }
    sort_and_merge(lexicon, count);
    return lexicon;
}

size_t boggle_lexicon_count(const boggle_lexicon *lexicon) {
    return lexicon->count;
}

size_t boggle_lexicon_longest(const boggle_lexicon *lexicon) {
    return lexicon->longest;
}

void boggle_lexicon_free(boggle_lexicon *lexicon) {
    if (!lexicon) return;
    free(lexicon->words);
    free(lexicon->listings);
    free(lexicon->tiles);
    free(lexicon);
}
