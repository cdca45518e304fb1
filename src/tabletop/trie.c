/* Building the trie. Its nodes lie level by level, so that those that every board visits share
 * cache lines. In a sorted list, a word adds a node for each tile after those that it shares with
 * the word before, and each level's nodes appear in the order of their parents. */
#include "trie.h"

#include "internal.h"
#include "lexicon.h"

#include <stdlib.h>
#include <string.h>

/* A node in level order, before the trie has room for it. */
typedef struct {
    Node node;
    uint32_t at;
} Draft;

static size_t first_new_tile(const TileWord *words, size_t i) {
    return i == 0 ? 0 : shared_prefix(&words[i - 1], &words[i]);
}

static uint32_t word_bits(const TileWord *word) {
    return 1U << NODE_IS_WORD | (uint32_t)word->points << NODE_POINTS;
}

/* Sets last[depth] to just before that level's first draft, and returns the number of drafts. */
static size_t measure_levels(const boggle_lexicon *lexicon, uint32_t *last) {
    for (size_t i = 0; i < lexicon->count; i++) { /* each level's size less that of the one above */
        last[first_new_tile(lexicon->words, i) + 1]++;
        last[lexicon->words[i].length + 1]--;
    }
    uint32_t count = 1, size = 0;
    for (size_t depth = 1; depth <= lexicon->longest; depth++) {
        size += last[depth];
        last[depth] = count - 1;
        count += size;
    }
    return count;
}

static void add_words(const boggle_lexicon *lexicon, uint32_t *last, Draft *drafts,
                      uint32_t *ends) {
    for (size_t i = 0; i < lexicon->count; i++) {
        const TileWord *word = &lexicon->words[i];
        for (size_t depth = first_new_tile(lexicon->words, i); depth < word->length; depth++) {
            drafts[last[depth]].node.tiles |= 1U << word->tiles[depth];
            last[depth + 1]++;
        }
        ends[i] = last[word->length];
        drafts[ends[i]].node.tiles = word_bits(word);
    }
}

/* Gives each node the first base at which its children find free slots, among the 64 from `low`
 * on. Returns the number of slots. */
static uint64_t place(Draft *drafts, size_t count) {
    uint64_t low = TILE_LIMIT, taken = 0;
    for (Draft *draft = drafts, *child = drafts + 1; draft < drafts + count; draft++) {
        uint32_t tiles = draft->node.tiles & ALL_TILES;
        if (!tiles) continue;
        unsigned first = lowest_bit(tiles);
        uint64_t pattern = tiles >> first, clashes = 0;
        for (uint64_t rest = pattern; rest; rest &= rest - 1) clashes |= taken >> lowest_bit(rest);
        unsigned offset = lowest_bit(~clashes);
        draft->node.base = (uint32_t)(low + offset - first);
        for (; tiles; tiles &= tiles - 1) child++->at = draft->node.base + lowest_bit(tiles);
        taken |= pattern << offset;
        for (; taken >> (64 - TILE_LIMIT); taken >>= 1) low++; /* so that any pattern will fit */
    }
    return low + 64;
}

static bool fill(Trie *trie, const boggle_lexicon *lexicon, Draft *drafts, size_t count) {
    uint64_t size = place(drafts, count);
    if (size > UINT32_MAX) return false;
    trie->size = (size_t)size;
    trie->nodes = calloc(trie->size, sizeof *trie->nodes);
    trie->found_in = calloc(trie->size, sizeof *trie->found_in);
    if (!trie->nodes || !trie->found_in) return false;
    for (size_t i = 0; i < count; i++) trie->nodes[drafts[i].at] = drafts[i].node;
    for (size_t i = 0; i < lexicon->count; i++) trie->ends[i] = drafts[trie->ends[i]].at;
    return true;
}

bool trie_build(Trie *trie, const boggle_lexicon *lexicon) {
    *trie = (Trie){.ends = calloc(lexicon->count + 1, sizeof *trie->ends)};
    uint32_t *last = calloc(lexicon->longest + 2, sizeof *last);
    size_t count = last && trie->ends ? measure_levels(lexicon, last) : 0;
    Draft *drafts = count ? calloc(count, sizeof *drafts) : NULL;
    if (drafts) add_words(lexicon, last, drafts, trie->ends);
    bool built = drafts && fill(trie, lexicon, drafts, count);
    free(drafts);
    free(last);
    return built;
}

void trie_free(Trie *trie) {
    free(trie->nodes);
    free(trie->ends);
    free(trie->found_in);
}

void trie_next_round(Trie *trie) {
    if (++trie->round != 0) return;
    memset(trie->found_in, 0, trie->size);
    trie->round = 1;
}

void trie_keep(Trie *trie, const boggle_lexicon *lexicon, Keep keep) {
    for (size_t at = 0; at < trie->size; at++) trie->nodes[at].tiles = 0;
    for (size_t i = 0; i < lexicon->count; i++) {
        if (keep == KEEP_UNFOUND && trie_has_found(trie, i)) continue;
        Node *node = &trie->nodes[TRIE_ROOT];
        for (const Tile *tile = lexicon->words[i].tiles; *tile; tile++) {
            node->tiles |= 1U << *tile;
            node = &trie->nodes[node->base + *tile];
        }
        node->tiles |= word_bits(&lexicon->words[i]);
    }
}
