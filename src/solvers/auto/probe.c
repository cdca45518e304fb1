/* A probe starts anywhere in a word, and walks from one cell to each end in turn. Since cells may
 * be reused, the two walks do not depend on each other.
 *
 * A walk is dp with a small, forgetful cache: it remembers its last TRAIL letters, and takes cells
 * that are PATCH apart for the same one. So it allocates nothing, and soon meets a word that is all
 * over the board, however long.
 * Invariant: a YES is a real walk. A NO is given only where no failed walk got far enough for the
 * cache to forget or confuse anything.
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

void probe_init(Probe *probe, const char *word, size_t length, size_t at, Scan scan) {
    bool backwards = scan.first == word[at];
    size_t start = backwards ? at : at - 1;
    probe->start = word + start;
    probe->legs[backwards] = (Leg){.step = 1, .length = (ptrdiff_t)(length - start)};
    probe->legs[!backwards] = (Leg){.step = -1, .length = (ptrdiff_t)start + 1};
    probe->scan = scan;
    probe->is_unsure = false;
    probe->n = -1;
}

/* Notes that the walk has come to a cell at letter n. False if it has been there before. */
BOGGLE_INLINE bool is_new(TrailStep *step, Place place) {
    uint16_t *row = &step->tried[(unsigned)place.y % PATCH], before = *row;
    *row |= (uint16_t)(1U << (unsigned)place.x % PATCH);
    return *row != before;
}

/* Goes on with the current walk, until its leg ends, it fails or the budget is spent. */
static WordStatus walk(Probe *restrict probe, boggle_job *restrict job, ptrdiff_t *restrict budget,
                       ptrdiff_t reward) {
    const boggle_board board = *job->board;
    ptrdiff_t n = probe->n, step = probe->leg->step, length = probe->leg->length;
    Place here = probe->trail[(size_t)n % TRAIL].place;
    while (*budget > 0) {
        if (!find_move(&board, &here, probe->start[(n + 1) * step])) {
            *budget -= TURN_COST;
            if (--n < 0 || n + TRAIL <= probe->reached) return NO;
            here = probe->trail[(size_t)n % TRAIL].place;
            continue;
        }
        if (n + 2 == length) return YES;
        Place there = {here.y + MOVE_Y[here.move], here.x + MOVE_X[here.move], 0};
        TrailStep *next = &probe->trail[(size_t)(n + 1) % TRAIL];
        here.move++;
        if (n == probe->reached) {
            memset(next->tried, 0, sizeof next->tried);
            if (++probe->reached > probe->leg->record) {
                probe->leg->record++;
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

static void begin_walk(Probe *probe, Leg *leg) {
    probe->leg = leg;
    probe->trail[0].place = (Place){probe->origin.y, probe->origin.x, 0};
    probe->n = probe->reached = 0;
}

WordStatus probe_run(Probe *probe, boggle_job *job, ptrdiff_t *budget, ptrdiff_t reward) {
    Leg *second = &probe->legs[1];
    for (;;) {
        if (probe->n < 0) {
            WordStatus start = scan_next(&probe->scan, job, &probe->origin, budget);
            if (start != YES) return probe->is_unsure ? OPEN : start;
            begin_walk(probe, &probe->legs[0]);
        }
        WordStatus status = walk(probe, job, budget, reward);
        if (status == NO) {
            /* A walk of under PATCH / 2 letters cannot have confused two cells. */
            probe->is_unsure |= 2 * probe->reached >= PATCH;
            probe->n = -1;
        } else if (status == YES && probe->leg != second && second->length > 1) {
            begin_walk(probe, second);
        } else {
            return status;
        }
    }
}
