/* A trie of a lexicon, at eight bytes a node.
 *
 * A node says which tiles may follow, and the child for a tile is at `base + tile`. The children
 * of different nodes are interleaved in one array, as in a double-array trie, so few slots are
 * empty and finding a child takes one addition. */
#ifndef BOGGLE_TRIE_H
#define BOGGLE_TRIE_H

#include "search.h"

enum { TRIE_ROOT = 0, TRIE_IS_WORD = 27, TRIE_POINTS = 28 };

typedef struct {
    uint32_t tiles; /* a bit for each tile that may follow, the bit TRIE_IS_WORD, then the points */
    uint32_t base;
} Node;

typedef struct {
    size_t size;
    Node *nodes;
    uint32_t *entries; /* for a node that ends a word: the word */
    /* For a node that ends a word: the last turn in which it was found. A board is one turn. */
    uint8_t *found_in, turn;
} Trie;

#define trie_build boggle_trie_build
#define trie_free boggle_trie_free
#define trie_next_turn boggle_trie_next_turn

bool trie_build(Trie *trie, const boggle_lexicon *lexicon); /* to be freed even if it fails */
void trie_free(Trie *trie);
void trie_next_turn(Trie *trie);

static inline bool node_has(Node node, Tile tile) {
    return node.tiles >> tile & 1;
}

static inline bool node_is_word(Node node) {
    return node.tiles >> TRIE_IS_WORD & 1;
}

/* Scores the word that ends at this node, unless this turn has found it already. */
static inline void trie_found(Trie *trie, Search *search, uint32_t at) {
    uint32_t is_new = trie->found_in[at] != trie->turn;
    trie->found_in[at] = trie->turn;
    search->score.points += (uint64_t)is_new * (trie->nodes[at].tiles >> TRIE_POINTS);
    search->score.words += is_new;
    if (search->found) search_mark(search, trie->entries[at]);
}

#endif
