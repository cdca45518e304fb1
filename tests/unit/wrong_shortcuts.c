#include "wrong_shortcuts.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 5, CELLS = SIDE * SIDE, LONGEST = 10, EVERY_CELL = (1 << CELLS) - 1 };

/* ---- The right search, on sets of cells ---- */

typedef uint32_t Cells;

static Cells only(int cell) {
    return (Cells)1 << cell;
}

static Cells first_of(Cells cells) {
    return cells & (0 - cells);
}

static int count_of(Cells cells) {
    return cells ? 1 + count_of(cells & (cells - 1)) : 0;
}

static Cells holding(const char *board, char letter) {
    Cells cells = 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (board[cell] == letter) cells |= only(cell);
    return cells;
}

static Cells around(Cells cells) {
    const Cells first_column = 0x108421, last_column = first_column << (SIDE - 1);
    Cells beside = (cells & ~last_column) << 1 | (cells & ~first_column) >> 1;
    return (beside | (beside | cells) << SIDE | (beside | cells) >> SIDE) & EVERY_CELL;
}

static int length_of(const char *word) {
    return (int)strlen(word);
}

/* Where a walk can end that starts in `start`, and spells word[from] to word[to] in either
 * direction. */
static Cells walk(const char *board, const char *word, int from, int to, Cells start) {
    Cells cells = start & holding(board, word[from]);
    while (from != to && cells) {
        from += from < to ? 1 : -1;
        cells = around(cells) & holding(board, word[from]);
    }
    return cells;
}

bool answer_without_shortcut(const char *board, const char *word) {
    return walk(board, word, 0, length_of(word) - 1, EVERY_CELL) != 0;
}

/* ---- Dropping and merging letters ---- */

static bool repeats(const char *at, int unit, int times) {
    if (length_of(at) < unit * times) return false;
    return memcmp(at, at + unit, (size_t)unit * (size_t)(times - 1)) == 0;
}

/* Wherever a unit is repeated more than `most` times, takes out `dropped` letters. */
static bool with_fewer_repeats(const char *board, const char *word, int unit, int most,
                               int dropped) {
    char rest[LONGEST + 1];
    memcpy(rest, word, strlen(word) + 1);
    for (char *at = rest; *at; at++)
        while (repeats(at, unit, most + 1)) memmove(at, at + dropped, strlen(at + dropped) + 1);
    return answer_without_shortcut(board, rest);
}

static bool cuts_runs(const char *board, const char *word, int most) {
    return with_fewer_repeats(board, word, 1, most, 1);
}

static bool cuts_runs_by_two(const char *board, const char *word, int most) {
    return with_fewer_repeats(board, word, 1, most, 2);
}

static bool cuts_pairs(const char *board, const char *word, int most) {
    return with_fewer_repeats(board, word, 2, most, 2);
}

static bool cuts_triples(const char *board, const char *word, int most) {
    return with_fewer_repeats(board, word, 3, most, 3);
}

/* The same, but it spares runs of one letter, so only repeats of different letters expose it. */
static bool cuts_mixed_pairs(const char *board, const char *word, int most) {
    for (const char *at = word; *at; at++)
        if (at[0] == at[1]) return answer_without_shortcut(board, word);
    return cuts_pairs(board, word, most);
}

static bool cuts_mixed_triples(const char *board, const char *word, int most) {
    for (const char *at = word; *at; at++)
        if (at[0] == at[1]) return answer_without_shortcut(board, word);
    return cuts_triples(board, word, most);
}

/* Takes two equal letters for the same cell, and drops the round trip between them. */
static bool drops_round_trip(const char *board, const char *word, int moves) {
    char rest[LONGEST + 1];
    memcpy(rest, word, strlen(word) + 1);
    for (char *at = rest; length_of(at) > moves; at++)
        if (at[0] == at[moves]) memmove(at, at + moves, strlen(at + moves) + 1);
    return answer_without_shortcut(board, rest);
}

/* ---- Cutting the word ---- */

static bool checks_start(const char *board, const char *word, int letters) {
    int length = length_of(word);
    return walk(board, word, 0, (length < letters ? length : letters) - 1, EVERY_CELL) != 0;
}

static bool checks_end(const char *board, const char *word, int letters) {
    int length = length_of(word);
    return answer_without_shortcut(board, word + (length > letters ? length - letters : 0));
}

static bool checks_each_piece(const char *board, const char *word, int letters) {
    for (; *word; word++)
        if (!checks_start(board, word, letters)) return false;
    return true;
}

static bool halves_palindromes(const char *board, const char *word, int least) {
    int length = length_of(word);
    for (int n = 0; n < length; n++)
        if (length < least || word[n] != word[length - 1 - n])
            return answer_without_shortcut(board, word);
    return checks_start(board, word, (length + 1) / 2);
}

/* ---- Distance, parity and counts ---- */

static int run_at(const char *word) {
    int run = 1;
    while (word[run] == word[0]) run++;
    return run;
}

typedef enum { WHOLE_REGION, NEAR_ENOUGH, SHORTEST_WAY, SAME_PARITY } RunRule;

/* Where a long run ends, judged by the distance from its first cells through its own letter. */
static Cells end_of_run(Cells first, Cells region, int run, RunRule rule) {
    Cells seen = first, end = 0;
    int distance = 0;
    if (!(around(first) & region)) return 0;
    for (Cells layer = first; layer; distance++) {
        int spare = run - 1 - distance;
        bool fits[] = {[WHOLE_REGION] = true,
                       [NEAR_ENOUGH] = spare >= 0,
                       [SHORTEST_WAY] = spare == 0,
                       [SAME_PARITY] = spare >= 0 && spare % 2 == 0};
        if (fits[rule]) end |= layer;
        layer = around(layer) & region & ~seen;
        seen |= layer;
    }
    return end;
}

static bool jumps_over_runs(const char *board, const char *word, int least, RunRule rule) {
    Cells next = EVERY_CELL, cells = 0;
    while (*word) {
        int run = run_at(word) >= least ? run_at(word) : 1;
        Cells region = holding(board, *word);
        cells = run == 1 ? next & region : end_of_run(next & region, region, run, rule);
        next = around(cells);
        word += run;
    }
    return cells != 0;
}

static bool floods_runs(const char *board, const char *word, int least) {
    return jumps_over_runs(board, word, least, WHOLE_REGION);
}

static bool ignores_parity(const char *board, const char *word, int least) {
    return jumps_over_runs(board, word, least, NEAR_ENOUGH);
}

static bool takes_shortest_way(const char *board, const char *word, int least) {
    return jumps_over_runs(board, word, least, SHORTEST_WAY);
}

static bool trusts_parity(const char *board, const char *word, int least) {
    return jumps_over_runs(board, word, least, SAME_PARITY);
}

/* Counts a diagonal move as two, when it asks whether the last letter is within reach. */
static bool prunes_by_city_blocks(const char *board, const char *word, int slack) {
    int last = length_of(word) - 1;
    for (int from = 0; from < CELLS; from++)
        for (int to = 0; board[from] == word[0] && to < CELLS; to++)
            if (board[to] == word[last] &&
                abs(from / SIDE - to / SIDE) + abs(from % SIDE - to % SIDE) <= last + slack)
                return answer_without_shortcut(board, word);
    return false;
}

static bool stays_near_start(const char *board, const char *word, int reach) {
    for (int start = 0; start < CELLS; start++) {
        Cells near = only(start), cells = near & holding(board, word[0]);
        for (int i = 0; i < reach; i++) near |= around(near);
        for (int n = 1; word[n] && cells; n++)
            cells = around(cells) & near & holding(board, word[n]);
        if (cells) return true;
    }
    return false;
}

static bool limits_uses_of_a_letter(const char *board, const char *word, int uses) {
    for (const char *letter = word; *letter; letter++) {
        int wanted = 0;
        for (const char *other = word; *other; other++) wanted += *other == *letter;
        if (wanted > uses * count_of(holding(board, *letter))) return false;
    }
    return answer_without_shortcut(board, word);
}

static bool trusts_common_letters(const char *board, const char *word, int cells) {
    if (!word[run_at(word)] && count_of(holding(board, *word)) >= cells) return true;
    return answer_without_shortcut(board, word);
}

static bool keeps_few_cells(const char *board, const char *word, int most) {
    Cells cells = holding(board, *word);
    while (*++word) {
        while (count_of(cells) > most) cells &= cells - 1;
        cells = around(cells) & holding(board, *word);
    }
    return cells != 0;
}

/* Takes the word as found once the set of cells is what it was `period` letters before. */
static bool stops_when_steady(const char *board, const char *word, int period) {
    Cells cells[LONGEST];
    for (int n = 0; word[n]; n++) {
        cells[n] = (n ? around(cells[n - 1]) : EVERY_CELL) & holding(board, word[n]);
        if (!cells[n]) return false;
        if (n >= period && cells[n] == cells[n - period]) return true;
    }
    return true;
}

/* ---- Meeting in the middle ---- */

typedef enum { ANYWHERE, SAME_OR_NEXT_CELL, FIRST_CELL, SAME_ROW } Meeting;

static bool meets(const char *board, const char *word, int meeting) {
    int last = length_of(word) - 1, middle = last / 2;
    Cells front = walk(board, word, 0, middle, EVERY_CELL);
    Cells back = walk(board, word, last, middle, EVERY_CELL);
    if (meeting == ANYWHERE) return front && back;
    if (meeting == SAME_OR_NEXT_CELL) return ((front | around(front)) & back) != 0;
    if (meeting == FIRST_CELL) return (first_of(front) & back) != 0;
    for (Cells row = (1 << SIDE) - 1; row & EVERY_CELL; row <<= SIDE)
        if (front & row && back & row) return true;
    return false;
}

/* Goes both ways from the rarest letter, but not always from the same cell. */
static bool splits_at_rarest(const char *board, const char *word, int unused) {
    (void)unused;
    int last = length_of(word) - 1, rarest = 0;
    for (int n = 1; n <= last; n++)
        if (count_of(holding(board, word[n])) < count_of(holding(board, word[rarest]))) rarest = n;
    return walk(board, word, rarest, 0, EVERY_CELL) && walk(board, word, rarest, last, EVERY_CELL);
}

/* ---- A cache whose key confuses two states ---- */

typedef enum {
    NEXT_TWO_LETTERS,
    NEXT_THREE_LETTERS,
    PLACE_IN_TWO_BITS,
    PLACE_IN_THREE_BITS,
    ROWS_OF_FOUR,
    EIGHT_PLACES_A_CELL,
    CELL_PLUS_PLACE,
    CELL_TIMES_PLACE,
} Key;

typedef struct {
    const char *board, *word;
    Key key;
    size_t count;
    int failed[CELLS * LONGEST];
} CachedSearch;

static int hash_letters(const char *word, int letters) {
    return letters > 0 && *word ? *word - 'A' + 1 + 27 * hash_letters(word + 1, letters - 1) : 0;
}

static int key_of(const CachedSearch *search, int cell, int n) {
    switch (search->key) {
    case NEXT_TWO_LETTERS: return hash_letters(search->word + n + 1, 2) * CELLS + cell;
    case NEXT_THREE_LETTERS: return hash_letters(search->word + n + 1, 3) * CELLS + cell;
    case PLACE_IN_TWO_BITS: return n % 4 * CELLS + cell;
    case PLACE_IN_THREE_BITS: return n % 8 * CELLS + cell;
    case ROWS_OF_FOUR: return n * CELLS + cell / SIDE * 4 + cell % SIDE;
    case EIGHT_PLACES_A_CELL: return cell * 8 + n;
    case CELL_PLUS_PLACE: return cell + n;
    default: return (cell + 1) * (n + 1);
    }
}

static bool has_failed(const CachedSearch *search, int key) {
    for (size_t i = 0; i < search->count; i++)
        if (search->failed[i] == key) return true;
    return false;
}

static bool continues(CachedSearch *search, Cells choices, int n) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (!(choices & only(cell)) || search->board[cell] != search->word[n]) continue;
        if (!search->word[n + 1]) return true;
        int key = key_of(search, cell, n);
        if (has_failed(search, key)) continue;
        if (continues(search, around(only(cell)), n + 1)) return true;
        search->failed[search->count++] = key;
    }
    return false;
}

static bool caches_by(const char *board, const char *word, int key) {
    CachedSearch search = {.board = board, .word = word, .key = (Key)key};
    return continues(&search, EVERY_CELL, 0);
}

const WrongShortcut wrong_shortcuts[] = {
    {"cuts a run down to N letters", cuts_runs, 2},
    {"cuts a run down to N letters", cuts_runs, 3},
    {"cuts a run down to N letters", cuts_runs, 5},
    {"cuts a run down to N letters", cuts_runs, 7},
    {"cuts a run of over N letters, and keeps its parity", cuts_runs_by_two, 4},
    {"cuts a run of over N letters, and keeps its parity", cuts_runs_by_two, 7},
    {"keeps N repeats of two letters", cuts_pairs, 2},
    {"keeps N repeats of two letters", cuts_pairs, 3},
    {"keeps N repeats of two different letters", cuts_mixed_pairs, 2},
    {"keeps N repeats of two different letters", cuts_mixed_pairs, 3},
    {"keeps N repeats of three letters", cuts_triples, 2},
    {"keeps N repeats of three different letters", cuts_mixed_triples, 1},
    {"keeps N repeats of three different letters", cuts_mixed_triples, 2},
    {"drops a round trip of N moves", drops_round_trip, 2},
    {"drops a round trip of N moves", drops_round_trip, 8},
    {"checks the first N letters", checks_start, 9},
    {"checks the last N letters", checks_end, 9},
    {"checks each piece of N letters alone", checks_each_piece, 3},
    {"checks each piece of N letters alone", checks_each_piece, 6},
    {"checks each piece of N letters alone", checks_each_piece, 9},
    {"checks half of a palindrome of N letters or more", halves_palindromes, 4},
    {"lets a run of N or more end anywhere in its region", floods_runs, 4},
    {"lets a run of N or more end anywhere in its region", floods_runs, 8},
    {"lets a run of N or more end on any cell that is near enough", ignores_parity, 4},
    {"lets a run of N or more end on any cell that is near enough", ignores_parity, 8},
    {"sends a run of N or more along a shortest way", takes_shortest_way, 6},
    {"wants a run of N or more to have the parity of a shortest way", trusts_parity, 4},
    {"wants a run of N or more to have the parity of a shortest way", trusts_parity, 8},
    {"prunes by the distance in city blocks, less N", prunes_by_city_blocks, 0},
    {"prunes by the distance in city blocks, less N", prunes_by_city_blocks, 2},
    {"stays within N cells of its start", stays_near_start, 3},
    {"uses a cell at most N times, by counting letters", limits_uses_of_a_letter, 2},
    {"uses a cell at most N times, by counting letters", limits_uses_of_a_letter, 4},
    {"finds any run of a letter that is in N cells", trusts_common_letters, 3},
    {"keeps only N cells for each letter", keeps_few_cells, 8},
    {"keeps only N cells for each letter", keeps_few_cells, 16},
    {"stops when its cells are those of N letters before", stops_when_steady, 1},
    {"stops when its cells are those of N letters before", stops_when_steady, 3},
    {"finds the two halves apart", meets, ANYWHERE},
    {"lets the halves meet on neighbouring cells", meets, SAME_OR_NEXT_CELL},
    {"lets the halves meet only on the first cell", meets, FIRST_CELL},
    {"lets the halves meet anywhere in a row", meets, SAME_ROW},
    {"goes both ways from the rarest letter", splits_at_rarest, 0},
    {"caches by the cell and the next two letters", caches_by, NEXT_TWO_LETTERS},
    {"caches by the cell and the next three letters", caches_by, NEXT_THREE_LETTERS},
    {"caches the place in two bits", caches_by, PLACE_IN_TWO_BITS},
    {"caches the place in three bits", caches_by, PLACE_IN_THREE_BITS},
    {"caches by 4 * y + x", caches_by, ROWS_OF_FOUR},
    {"caches by 8 * cell + place", caches_by, EIGHT_PLACES_A_CELL},
    {"caches by cell + place", caches_by, CELL_PLUS_PLACE},
    {"caches by cell * place", caches_by, CELL_TIMES_PLACE},
};
const size_t wrong_shortcut_count = COUNT_OF(wrong_shortcuts);
