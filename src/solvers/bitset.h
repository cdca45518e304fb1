/* bitset in one register, which auto also uses. */
#ifndef BOGGLE_BITSET_H
#define BOGGLE_BITSET_H

#include "boggle.h"
#include "internal.h"
#include "solver.h"
#include "twin.h"

#include <stdbool.h>
#include <stdint.h>

/* A board of up to 64 cells: cell (y, x) is bit y * stride + x. Where there is room, an unused bit
 * after each row catches a move off its end; otherwise two masks forbid that move.
 *
 *     C A T       bit        6 5 4 3 2 1 0
 *     O R A       cell       A R O - T A C       the stride is 4
 *                 cells[A]   1 0 0 0 0 1 0
 */
typedef struct {
    uint64_t cells[ALPHABET];
    uint64_t has_left, has_right; /* the cells that have a neighbour on that side */
    unsigned stride;
    bool has_gap;
} Register;

static inline bool register_fits(const boggle_board *board) {
    return cell_count(board) <= 64;
}

#define register_init TWIN(register_init)
void register_init(Register *bits, const boggle_board *board);
#define register_answer TWIN(register_answer)
void register_answer(const Register *bits, boggle_job *job);

#endif
