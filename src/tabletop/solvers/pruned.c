/* pruned: backtracking behind letter counts, from the rarer end.
 *
 * Each tile serves once, so a word needs as many of each as it has; and a path reads as well
 * backwards, so the search may start from the end that has fewer cells.
 * Invariant: no shortcut changes an answer.
 * Cost: still a look at every word, and exponential on a word that passes the count. */
#include "boggle_tabletop.h"
#include "naive.h"
#include "tabletop/lexicon.h"
#include "tabletop/search.h"
#include "twin.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

bool has_enough_tiles(const uint32_t cells_with[TILE_LIMIT], const TileWord *word) {
    for (const Tile *tile = word->tiles; *tile; tile++)
        if (cells_with[*tile] == 0) return false;
    uint32_t left[TILE_LIMIT];
    memcpy(left, cells_with, sizeof left);
    for (const Tile *tile = word->tiles; *tile; tile++)
        if (left[*tile]-- == 0) return false;
    return true;
}

static const Tile *from_rarer_end(const uint32_t cells_with[TILE_LIMIT], const TileWord *word,
                                  Tile *reversed) {
    const Tile *last = word->tiles + word->length - 1;
    if (cells_with[word->tiles[0]] <= cells_with[*last]) return word->tiles;
    for (size_t i = 0; i < word->length; i++) reversed[i] = *(last - i);
    reversed[word->length] = 0;
    return reversed;
}

static bool is_there(TabletopSearch *search, const TileWord *word, void *cells_with) {
    Tile reversed[RECURSION_LIMIT + 1];
    return search_goes_on(search, 1) && has_enough_tiles(cells_with, word) &&
           backtrack(search, from_rarer_end(cells_with, word, reversed));
}

static void solve(TabletopSearch *search) {
    if (!search_frame(search)) return;
    uint32_t cells_with[TILE_LIMIT] = {0};
    search_count_tiles(search, cells_with);
    try_each_word(search, is_there, cells_with);
}

static boggle_outcome score(void *search, boggle_tabletop_job *job) {
    return search_each(search, job, solve);
}

const boggle_tabletop_solver TWIN(tabletop_pruned) = {
    .name = "pruned",
    .idea = "backtracking behind letter counts, from the rarer end",
    .complexity = "O(words * cells * 7^length)",
    .step = "a path extended",
    .max_length = RECURSION_LIMIT,
    .prepare = search_new,
    .score = score,
    .release = search_release,
};
