/* The queue on a board whose cells do not fit in a machine word.
 *
 * A level holds paths of one length, and each names the path that it extends. So a path's cells are
 * found by a loop that is equally long for the whole level, and is not mispredicted. A level that
 * fills is worked off at once, which keeps the memory small.
 *
 * On a large board most words turn up early. With `drop_found`, their branches are cut off the
 * trie each time that the part of the board that is done has doubled. */
#include "queue.h"

#include <stdlib.h>

enum { LEVEL = 512 };

typedef struct {
    uint32_t cell, at;
    uint32_t parent; /* in the level before */
} Path;

typedef struct {
    Path paths[LEVEL];
} Level;

typedef struct {
    Search *search;
    uint32_t *beside; /* for each cell, a bit for each tile around it */
    uint32_t *end_cells;
} Sweep;

/* Keeps the paths whose last cell is not one of their earlier ones. */
static size_t keep_unused(Level *level, size_t count, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Path path = level->paths[i];
        bool unused = true;
        uint32_t parent = path.parent;
        for (const Level *before = level; before > level - (length - 1);) {
            before--;
            unused &= before->paths[parent].cell != path.cell;
            parent = before->paths[parent].parent;
        }
        level->paths[kept] = path;
        kept += unused;
    }
    return kept;
}

/* Scores the paths that spell a word, and keeps those that have a tile beside them to go on with.
 */
static size_t visit(const Sweep *sweep, Level *level, size_t count) {
    const Node *nodes = sweep->search->trie.nodes;
    uint32_t words[LEVEL];
    size_t word_count = 0, kept = 0;
    for (size_t i = 0; i < count; i++) {
        Path path = level->paths[i];
        Node node = nodes[path.at];
        if (sweep->end_cells) sweep->end_cells[path.at] = path.cell;
        words[word_count] = path.at;
        word_count += node_is_word(node);
        level->paths[kept] = path;
        kept += (node.tiles & sweep->beside[path.cell]) != 0;
    }
    search_found(sweep->search, words, word_count);
    COUNT_STEPS(sweep->search->job, count);
    return kept;
}

static void work_off(const Sweep *sweep, Level *level, size_t count, size_t length) {
    Search *search = sweep->search;
    if (length > RECURSION_LIMIT) search_allow(search, 0);
    if (!search_goes_on(search, count * (1 + length / 8))) return;
    count = visit(sweep, level, keep_unused(level, count, length));
    const Tile *tiles = search->tiles;
    Path *next = level[1].paths, *end = next;
    for (uint32_t i = 0; i < count; i++) {
        Path path = level->paths[i];
        Node node = search->trie.nodes[path.at];
        for (int move = 0; move < MOVES; move++) {
            uint32_t cell = path.cell + (uint32_t)search->moves[move];
            Tile tile = tiles[cell];
            *end = (Path){cell, node.base + tile, i};
            end += node_has(node, tile);
        }
        if (end - next > LEVEL - MOVES || (i + 1 == count && end > next)) {
            work_off(sweep, level + 1, (size_t)(end - next), length + 1);
            end = next;
        }
    }
}

static void find_tiles_beside(const Search *search, uint32_t *beside) {
    size_t margin = (size_t)search->moves[MOVES - 1];
    for (size_t cell = margin; cell < search->size - margin; cell++) {
        uint32_t tiles = 0;
        for (int move = 0; move < MOVES; move++)
            tiles |= 1U << (search->tiles + cell)[search->moves[move]];
        beside[cell] = tiles;
    }
}

static void sweep_board(const Sweep *sweep, Level *levels, bool drop_found) {
    Search *search = sweep->search;
    uint64_t began = search->work, drop_after = 16 * (uint64_t)search->lexicon->count + LEVEL;
    bool dropped = false;
    search->starts = search->size;
    for (search->start = 0; search->start < search->size && search_goes_on(search, 1);) {
        if (drop_found && search->work - began > drop_after) {
            trie_keep(&search->trie, search->lexicon, KEEP_UNFOUND);
            drop_after = 2 * (search->work - began);
            dropped = true;
        }
        Node root = search->trie.nodes[TRIE_ROOT];
        size_t count = 0;
        for (; count < LEVEL && search->start < search->size; search->start++) {
            Tile tile = search->tiles[search->start];
            levels->paths[count] = (Path){(uint32_t)search->start, root.base + tile, 0};
            count += node_has(root, tile);
        }
        work_off(sweep, levels, count, 1);
    }
    if (dropped) trie_keep(&search->trie, search->lexicon, KEEP_ALL);
}

void queue_large(Search *search, bool drop_found, uint32_t *end_cells) {
    if (!search_frame(search)) return;
    size_t longest = search->lexicon->longest;
    Level *levels =
        malloc(((longest < RECURSION_LIMIT ? longest : RECURSION_LIMIT) + 1) * sizeof *levels);
    Sweep sweep = {search, malloc(search->size * sizeof *sweep.beside), NULL};
    sweep.end_cells = end_cells;
    if (search_got(search, levels) && search_got(search, sweep.beside)) {
        find_tiles_beside(search, sweep.beside);
        sweep_board(&sweep, levels, drop_found);
    }
    free(sweep.beside);
    free(levels);
}
