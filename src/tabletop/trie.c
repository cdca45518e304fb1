/* Building the trie, level by level, so that the nodes that every board visits lie together. */
#include "trie.h"

#include <stdlib.h>
#include <string.h>

/* A node, and the entries that start with its prefix. */
typedef struct {
    uint32_t at, from, to;
} Branch;

/* The first base from `low` on at which the slots for these tiles are all free. */
static size_t fit(const uint8_t *taken, size_t low, uint32_t tiles) {
    for (size_t base = low;; base++) {
        uint32_t rest = tiles;
        while (rest && !taken[base + lowest_bit(rest)]) rest &= rest - 1;
        if (!rest) return base;
    }
}

bool trie_build(Trie *trie, const boggle_lexicon *lexicon) {
    const Entry *entries = lexicon->entries;
    size_t room = 4096;
    for (size_t i = 0; i < lexicon->count; i++) room += 2 * (size_t)entries[i].length;
    *trie = (Trie){.size = TILE_LIMIT,
                   .nodes = calloc(room, sizeof(Node)),
                   .entries = calloc(room, sizeof(uint32_t)),
                   .found_in = calloc(room, 1)};
    Branch *levels = calloc(2 * (lexicon->count + 1), sizeof *levels);
    bool built = levels && trie->nodes && trie->entries && trie->found_in;
    uint8_t *taken = trie->found_in;
    size_t count = built, low = 0;
    if (built) levels[0] = (Branch){TRIE_ROOT, 0, (uint32_t)lexicon->count};
    for (size_t depth = 0; count > 0; depth++) {
        Branch *level = levels + depth % 2 * (lexicon->count + 1);
        Branch *next = levels + (depth + 1) % 2 * (lexicon->count + 1), *end = next;
        for (Branch *branch = level; branch < level + count; branch++) {
            Node *node = &trie->nodes[branch->at];
            Branch *children = end;
            uint32_t tiles = 0;
            for (uint32_t i = branch->from; i < branch->to; i++) {
                Tile tile = entries[i].tiles[depth];
                if (!tile) {
                    node->tiles = 1U << TRIE_IS_WORD | entries[i].points << TRIE_POINTS;
                    trie->entries[branch->at] = i;
                    continue;
                }
                if (!(tiles >> tile & 1)) *end++ = (Branch){tile, i, i};
                tiles |= 1U << tile;
                end[-1].to++;
            }
            if (trie->size > low + 128) low = trie->size - 128;
            size_t base = fit(taken, low, tiles);
            node->tiles |= tiles;
            node->base = (uint32_t)base;
            for (; children < end; children++) taken[children->at += (uint32_t)base] = 1;
            if (base + TILE_LIMIT > trie->size) trie->size = base + TILE_LIMIT;
        }
        count = (size_t)(end - next);
    }
    if (built) memset(taken, 0, trie->size);
    free(levels);
    return built;
}

void trie_free(Trie *trie) {
    free(trie->nodes);
    free(trie->entries);
    free(trie->found_in);
}

void trie_next_turn(Trie *trie) {
    if (++trie->turn != 0) return;
    memset(trie->found_in, 0, trie->size);
    trie->turn = 1;
}
