/* trie: one depth-first walk of the board for the whole list.
 *
 * The walk moves down a trie of the words as it moves over the board, and turns back as soon as no
 * word starts with the path's letters.
 * Invariant: visit(cell, at) is called once for each path that ends on the cell and spells the
 * prefix of node `at`. The path's earlier cells are empty.
 * Cost: a step for each such path, however many words share it. Whether a move continues a word is
 * a coin toss, so most of the time goes on mispredicted branches. */
#include "tabletop/trie.h"
#include "boggle_tabletop.h"
#include "moves.h"
#include "tabletop/lexicon.h"
#include "tabletop/search.h"
#include "twin.h"

#include <stddef.h>
#include <stdint.h>

static void visit(TabletopSearch *search, Tile *cell, uint32_t at) {
    if (!search_goes_on(search, 1)) return;
    COUNT_STEPS(search->job, 1);
    Node node = search->trie.nodes[at];
    if (node_is_word(node)) search_found(search, &at, 1);
    Tile tile = *cell;
    *cell = 0;
    for (int move = 0; move < MOVES; move++) {
        Tile *next = cell + search->moves[move];
        if (node_has(node, *next)) visit(search, next, node.base + *next);
    }
    *cell = tile;
}

static void solve(TabletopSearch *search) {
    if (!search_frame(search)) return;
    Node root = search->trie.nodes[TRIE_ROOT];
    search->starts = search->size;
    for (search->start = 0; search->start < search->size; search->start++) {
        Tile *cell = &search->tiles[search->start];
        if (node_has(root, *cell)) visit(search, cell, root.base + *cell);
    }
}

static void *prepare(const boggle_lexicon *lexicon) {
    return search_new_with_trie(lexicon, sizeof(TabletopSearch));
}

static boggle_outcome score(void *search, boggle_tabletop_job *job) {
    return search_each(search, job, solve);
}

const boggle_tabletop_solver TWIN(tabletop_trie) = {
    .name = "trie",
    .idea = "one depth-first walk of the board for the whole list",
    .complexity = "O(cells * 7^length)",
    .step = "a path that spells a prefix",
    .max_length = RECURSION_LIMIT,
    .prepare = prepare,
    .score = score,
    .release = search_release,
};
