/* A trie of a lexicon, at eight bytes a node.
 *
 * A node says which tiles may follow, and the child for a tile is at `base + tile`. The children
 * of different nodes are interleaved in one array, as in a double-array trie, so few slots are
 * empty and finding a child takes one addition. */
#ifndef BOGGLE_TRIE_H
#define BOGGLE_TRIE_H

#include "boggle_tabletop.h"
#include "lexicon.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TRIE_ROOT = 0, TRIE_NOWHERE = 1 /* an empty slot */ };

/* A node's `tiles`:
 *
 *     bit    31 ... 28    27         26 ... 1            0
 *            points       is a word  Z ... A may follow  0 (so no move enters the frame)
 */
enum { NODE_IS_WORD = TILE_LIMIT, NODE_POINTS = NODE_IS_WORD + 1 };

typedef struct {
    uint32_t tiles;
    uint32_t base;
} Node;

typedef struct {
    size_t size;
    Node *nodes;
    uint32_t *ends; /* the node of each word of the lexicon */
    /* For a node that ends a word: the last round in which it was found. A board is one round. */
    uint8_t *found_in, round;
} Trie;

#define trie_build boggle_trie_build
#define trie_free boggle_trie_free
#define trie_next_round boggle_trie_next_round
#define trie_keep boggle_trie_keep

bool trie_build(Trie *trie, const boggle_lexicon *lexicon); /* to be freed even if it fails */
void trie_free(Trie *trie);
void trie_next_round(Trie *trie);
/* Cuts off the branches that lead only to words found in this round, or puts all of them back. */
typedef enum { KEEP_UNFOUND, KEEP_ALL } Keep;
void trie_keep(Trie *trie, const boggle_lexicon *lexicon, Keep keep);

static inline bool trie_has_found(const Trie *trie, size_t word) {
    return trie->found_in[trie->ends[word]] == trie->round;
}

static inline bool node_has(Node node, Tile tile) {
    return node.tiles >> tile & 1;
}

static inline bool node_is_word(Node node) {
    return node.tiles >> NODE_IS_WORD & 1;
}

#endif
