/* Backtracking behind two filters: the board must have enough of each tile, and must hold the word
 * under the reuse rule. That takes polynomial time, and what it rejects cannot be there.
 *
 * The filter runs towards the word's rarer end, and the search runs back from the cells that the
 * filter reached. The search keeps its own stack, so a word may be of any length. */
#include "by_word.h"

#include "boggle_tabletop.h"
#include "moves.h"
#include "naive.h"

#include <stddef.h>
#include <stdlib.h>

bool by_word_open(ByWord *by_word, TabletopSearch *search) {
    search_allow(search, ANY_AMOUNT);
    size_t room = search->lexicon->longest + 1;
    *by_word = (ByWord){.search = search, .cells = malloc(room * (sizeof *by_word->cells + 1))};
    if (!search_got(search, by_word->cells) || !search_frame(search)) return false;
    by_word->tried = (uint8_t *)(by_word->cells + room);
    search_count_tiles(search, by_word->cells_with);
    return true;
}

void by_word_close(ByWord *by_word) {
    boggle_tracer_free(by_word->tracer);
    free(by_word->cells);
}

/* Searches from tile `first` of the word, on this cell, to tile `last`. */
static bool search_from(ByWord *by_word, const Tile *word, ptrdiff_t first, ptrdiff_t last,
                        uint32_t cell) {
    TabletopSearch *search = by_word->search;
    Tile *tiles = search->tiles;
    uint32_t *cells = by_word->cells;
    ptrdiff_t at = first, step = first < last ? 1 : -1;
    cells[at] = cell;
    tiles[cell] = 0;
    by_word->tried[at] = 0;
    while (at != last && search_goes_on(search, 1)) {
        if (by_word->tried[at] < MOVES) {
            cell = cells[at] + (uint32_t)search->moves[by_word->tried[at]++];
            if (tiles[cell] != word[at + step]) continue;
            COUNT_STEPS(search->job, 1);
            at += step;
            cells[at] = cell;
            tiles[cell] = 0;
            by_word->tried[at] = 0;
        } else if (at == first) {
            break;
        } else {
            tiles[cells[at]] = word[at];
            at -= step;
        }
    }
    for (ptrdiff_t i = first; i != at + step; i += step) tiles[cells[i]] = word[i];
    return at == last;
}

bool by_word_ends_on(ByWord *by_word, const TileWord *word, uint32_t cell) {
    return search_from(by_word, word->tiles, (ptrdiff_t)word->length - 1, 0, cell);
}

static bool passes_reuse_rule(ByWord *by_word, const Tile *word, ptrdiff_t first, ptrdiff_t last) {
    TabletopSearch *search = by_word->search;
    if (!by_word->tracer) by_word->tracer = boggle_tracer_new(search->board);
    if (!search_got(search, by_word->tracer)) return false;
    bool live = boggle_tracer_start(by_word->tracer, letter_of(word[first]), NULL);
    for (ptrdiff_t at = first; live && at != last;) {
        at += first < last ? 1 : -1;
        live = search_goes_on(search, 1 + search->size / 64) &&
               boggle_tracer_advance(by_word->tracer, letter_of(word[at]));
    }
    return live;
}

bool by_word_finds(ByWord *by_word, const TileWord *word, const boggle_cell *from) {
    TabletopSearch *search = by_word->search;
    const uint32_t *cells_with = by_word->cells_with;
    if (!search_goes_on(search, word->length) || !has_enough_tiles(cells_with, word)) return false;
    ptrdiff_t end = (ptrdiff_t)word->length - 1;
    ptrdiff_t first = from || cells_with[word->tiles[0]] <= cells_with[word->tiles[end]] ? 0 : end;
    if (!passes_reuse_rule(by_word, word->tiles, end - first, first)) return false;
    if (from)
        return boggle_tracer_is_live(by_word->tracer, *from) &&
               search_from(by_word, word->tiles, 0, end, search_framed(search, *from));
    for (uint32_t cell = 0; cell < search->size && search_goes_on(search, 1); cell++)
        if (search->tiles[cell] == word->tiles[first] &&
            boggle_tracer_is_live(by_word->tracer, search_unframed(search, cell)) &&
            search_from(by_word, word->tiles, first, end - first, cell))
            return true;
    return false;
}
