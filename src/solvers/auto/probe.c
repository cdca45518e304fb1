/* A probe is dp with a small, forgetful cache: it remembers the last TRAIL letters of its walk, and
 * takes cells that are PATCH apart for the same one. So it allocates nothing, and soon meets a word
 * that is all over the board, however long.
 *
 * Invariant: a YES is a real walk. A NO is given only where no walk got far enough for the cache to
 * forget or confuse anything.
 * Cost: at most PATCH * PATCH steps a letter from each start, and never more than its budget. */
#include "probe.h"

#include "costs.h"
#include "internal.h"
#include "moves.h"
#include "vector/vector.h"

#include <stdbool.h>
#include <string.h>

/* Passes over the moves that do not land on the letter. False if none is left. */
BOGGLE_INLINE bool find_move(const boggle_board *board, Place *place, char letter) {
    for (; place->move < MOVES; place->move++) {
        int y = place->y + MOVE_Y[place->move], x = place->x + MOVE_X[place->move];
        if ((unsigned)y < (unsigned)board->rows && (unsigned)x < (unsigned)board->cols &&
            letter_at(board, y, x) == letter)
            return true;
    }
    return false;
}

/* Skips to the next cell of the first letter, and tests PAIR_CELLS cells from there at once. Where
 * that would read off the board, it keeps just that one cell. */
static void filter_cells(Scan *scan, const boggle_board *board, ptrdiff_t *budget) {
    size_t cells = cell_count(board), cols = (size_t)board->cols;
    size_t left = cells - scan->next, most = (size_t)*budget * CELLS_PER_UNIT;
    size_t span = left < most ? left : most;
    const char *from = board->cells + scan->next, *at = memchr(from, scan->first, span);
    size_t skipped = at ? (size_t)(at - from) : span;
    *budget -= FILTER_COST + (ptrdiff_t)(skipped / CELLS_PER_UNIT);
    scan->base = scan->next += skipped;
    if (!at) return;
    size_t before = scan->base, after = cells - before; /* the latter counts those tested */
    ptrdiff_t up = before > cols ? -board->cols : 0,
              down = after > PAIR_CELLS + cols ? board->cols : 0;
    bool in_top_row = before > 0 && before + PAIR_CELLS <= cols,
         in_bottom_row = after > PAIR_CELLS && after <= cols;
    bool fits = (up || in_top_row) && (down || in_bottom_row);
    scan->kept = fits ? narrow_path()->pair_starts(at, up, down, scan->first, scan->second) : 1;
    scan->next += fits ? PAIR_CELLS : 1;
}

WordStatus scan_next(Scan *scan, boggle_job *job, Place *place, ptrdiff_t *budget) {
    while (scan->kept || scan->next < cell_count(job->board)) {
        if (*budget <= 0) return OPEN;
        COUNT_STEPS(job, 1);
        if (!scan->kept) {
            filter_cells(scan, job->board, budget);
            continue;
        }
        int cell = (int)(scan->base + lowest_bit(scan->kept)), cols = job->board->cols;
        scan->kept &= scan->kept - 1;
        *budget -= TURN_COST;
        *place = (Place){cell / cols, cell % cols, 0};
        if (find_move(job->board, place, scan->second)) return YES;
    }
    return NO;
}

void probe_init(Probe *probe, const char *word, ptrdiff_t step, size_t length, size_t from) {
    probe->word = word;
    probe->step = step;
    probe->length = (ptrdiff_t)length;
    probe->scan = (Scan){.first = word[0], .second = word[step], .next = from};
    probe->n = -1;
    probe->record = 0;
}

/* Notes that the walk has come to a cell at letter n. False if it has been there before. */
BOGGLE_INLINE bool is_new(TrailStep *step, Place place) {
    uint16_t *row = &step->tried[(unsigned)place.y % PATCH], before = *row;
    *row |= (uint16_t)(1U << (unsigned)place.x % PATCH);
    return *row != before;
}

/* Goes on from the current start, until the word ends, the start fails or the budget is spent. */
static WordStatus walk(Probe *restrict probe, boggle_job *restrict job, ptrdiff_t *restrict budget,
                       ptrdiff_t reward) {
    const boggle_board board = *job->board;
    ptrdiff_t n = probe->n;
    Place here = probe->trail[(size_t)n % TRAIL].place;
    while (*budget > 0) {
        if (!find_move(&board, &here, probe->word[(n + 1) * probe->step])) {
            *budget -= TURN_COST;
            if (--n < 0 || n + TRAIL <= probe->reached) return NO;
            here = probe->trail[(size_t)n % TRAIL].place;
            continue;
        }
        if (n + 2 == probe->length) return YES;
        Place there = {here.y + MOVE_Y[here.move], here.x + MOVE_X[here.move], 0};
        TrailStep *next = &probe->trail[(size_t)(n + 1) % TRAIL];
        here.move++;
        if (n == probe->reached) {
            memset(next->tried, 0, sizeof next->tried);
            if (++probe->reached > probe->record) {
                probe->record++;
                *budget += reward;
            }
        }
        if (!is_new(next, there)) continue;
        COUNT_STEPS(job, 1);
        *budget -= STEP_COST;
        probe->trail[(size_t)n++ % TRAIL].place = here;
        here = there;
    }
    probe->n = n;
    probe->trail[(size_t)n % TRAIL].place = here;
    return OPEN;
}

WordStatus probe_run(Probe *probe, boggle_job *job, ptrdiff_t *budget, ptrdiff_t reward) {
    for (;; probe->n = -1) {
        if (probe->n < 0) {
            WordStatus start = scan_next(&probe->scan, job, &probe->trail[0].place, budget);
            /* A walk of under PATCH / 2 letters cannot have confused two cells. */
            if (start != YES) return 2 * probe->record < PATCH ? start : OPEN;
            probe->n = probe->reached = 0;
        }
        WordStatus status = walk(probe, job, budget, reward);
        if (status != NO) return status;
    }
}
