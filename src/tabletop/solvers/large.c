/* The queue on a board whose cells do not fit in a machine word.
 *
 * A level holds paths of one length. A path names the one that it extends, so its cells are found
 * by a loop that is as long for every path of the level, and is never mispredicted. */
#include "large.h"

#include <stdlib.h>

enum { LEVEL = 256 };

typedef struct {
    uint32_t cell, at, parent;
} Path;

static void extend(Search *search, Trie *trie, Path *level, size_t count, size_t length) {
    Path *next = level + LEVEL;
    size_t made = 0;
    if (!search_goes_on(search, count * length)) return;
    COUNT_STEPS(search->job, count);
    for (uint32_t i = 0; i < count; i++) {
        Node node = trie->nodes[level[i].at];
        if (node_is_word(node)) trie_found(trie, search, level[i].at);
        for (int move = 0; move < MOVES; move++) {
            uint32_t cell = (uint32_t)(level[i].cell + search->moves[move]);
            bool open = node_has(node, search->tiles[cell]);
            const Path *path = &level[i];
            for (size_t back = 1; back < length; back++) {
                path = level - back * LEVEL + path->parent;
                open &= path->cell != cell;
            }
            next[made] = (Path){cell, node.base + search->tiles[cell], i};
            made += open;
        }
        if (made > LEVEL - MOVES || (made > 0 && i + 1 == count))
            extend(search, trie, next, made, length + 1), made = 0;
    }
}

void queue_large(Search *search, Trie *trie) {
    if (!search_frame(search)) return;
    size_t longest =
        search->lexicon->longest < search->size ? search->lexicon->longest : search->size;
    Path *levels = malloc((longest + 2) * LEVEL * sizeof *levels);
    if (!levels) search->outcome = BOGGLE_NO_MEMORY;
    Node root = trie->nodes[TRIE_ROOT];
    search->starts = search->size;
    for (search->start = 0; levels && search->start < search->size;) {
        size_t count = 0;
        for (; count < LEVEL && search->start < search->size; search->start++) {
            Tile tile = search->tiles[search->start];
            levels[count] = (Path){(uint32_t)search->start, root.base + tile, 0};
            count += node_has(root, tile);
        }
        extend(search, trie, levels, count, 1);
    }
    free(levels);
}
