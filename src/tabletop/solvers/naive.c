/* naive: backtracking, one word at a time.
 *
 * Invariant: the cells of the path so far are empty, so no move can enter them again, and
 * has_word(cell, word) is true when a path over the others spells the word from that cell.
 * Cost: a scan of the board for each word, and every path that spells a prefix of it. No cache can
 * help, since the answer depends on the whole path so far. */
#include "naive.h"

#include "moves.h"

static bool has_word(TabletopSearch *search, Tile *cell, const Tile *word) {
    if (word[1] == 0) return true;
    if (!search_goes_on(search, 1)) return false;
    COUNT_STEPS(search->job, 1);
    bool found = false;
    *cell = 0;
    for (int move = 0; move < MOVES && !found; move++) {
        Tile *next = cell + search->moves[move];
        found = *next == word[1] && has_word(search, next, word + 1);
    }
    *cell = word[0];
    return found;
}

bool backtrack(TabletopSearch *search, const Tile *word) {
    if (!search_goes_on(search, search->size)) return false;
    for (Tile *cell = search->tiles, *end = cell + search->size; cell < end; cell++)
        if (*cell == word[0] && has_word(search, cell, word)) return true;
    return false;
}

static bool is_there(TabletopSearch *search, const TileWord *word, void *unused) {
    (void)unused;
    return backtrack(search, word->tiles);
}

static void solve(TabletopSearch *search) {
    if (search_frame(search)) try_each_word(search, is_there, NULL);
}

static boggle_outcome score(void *search, boggle_tabletop_job *job) {
    return search_each(search, job, solve);
}

const boggle_tabletop_solver TWIN(tabletop_naive) = {
    .name = "naive",
    .idea = "backtracking, one word at a time",
    .complexity = "O(words * cells * 7^length)",
    .step = "a path extended",
    .max_length = RECURSION_LIMIT,
    .prepare = search_new,
    .score = score,
    .release = search_release,
};
