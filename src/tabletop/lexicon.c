/* Compiling a word list: spell each word in tiles, sort, and merge the repeats. */
#include "lexicon.h"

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
    return strcmp((const char *)((const Entry *)a)->tiles, (const char *)((const Entry *)b)->tiles);
}

static bool is_ascending(const Entry *entries, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (by_tiles(&entries[i - 1], &entries[i]) >= 0) return false;
    return true;
}

/* On entry, `listed` is a word's place in the list. */
static void sort_and_merge(boggle_lexicon *lexicon, uint32_t count) {
    Entry *entries = lexicon->entries;
    bool was_tidy = is_ascending(entries, count);
    if (!was_tidy) qsort(entries, count, sizeof *entries, by_tiles);
    for (uint32_t i = 0; i < count; i++) {
        Entry entry = entries[i];
        lexicon->listings[i] = entry.listed;
        entry.listed = i;
        if (was_tidy || i == 0 || by_tiles(&entries[lexicon->count - 1], &entry) != 0)
            entries[lexicon->count++] = entry;
    }
    entries[lexicon->count].listed = count;
}

boggle_lexicon *boggle_lexicon_new(const boggle_words *words, size_t min_length,
                                   const boggle_board *only_for) {
    boggle_lexicon *lexicon = calloc(1, sizeof *lexicon);
    if (!lexicon) return NULL;
    lexicon->list_size = words->count;
    lexicon->entries = calloc(words->count + 1, sizeof *lexicon->entries);
    lexicon->listings = calloc(words->count + 1, sizeof *lexicon->listings);
    Tile *tiles = lexicon->tiles = malloc(words->count ? words->start[words->count] : 1);
    if (!lexicon->entries || !lexicon->listings || !tiles) {
        boggle_lexicon_free(lexicon);
        return NULL;
    }
    uint32_t allowed = only_for ? tiles_on(only_for) : ALL_TILES, count = 0;
    for (uint32_t i = 0; i < words->count; i++) {
        size_t letters = boggle_word_length(words, i);
        uint32_t length = letters < min_length ? 0 : spell(boggle_word(words, i), allowed, tiles);
        if (length == 0) continue;
        lexicon->entries[count++] =
            (Entry){tiles, length & 0xFFFFFF, (uint8_t)boggle_points(letters), i};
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
    free(lexicon->entries);
    free(lexicon->listings);
    free(lexicon->tiles);
    free(lexicon);
}
