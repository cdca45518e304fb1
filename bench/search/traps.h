/* Known hard inputs: `check` sets them as tests, and `worst` starts from them. */
#ifndef TRAPS_H
#define TRAPS_H

#include <stdbool.h>
#include <stddef.h>

/* The word is `unit` over and over, and then `ending`, where '?' is a letter not on the board. */
typedef struct {
    const char *board; /* 5x5 */
    const char *unit, *ending;
    const char *defeats;
} Trap;

extern const Trap traps[];
extern const size_t trap_count;

/* Any other board is cut or continued at the top and the left, so that its far corner stays. */
void trap_board(const Trap *trap, int rows, int cols, char *cells);
void trap_word(const Trap *trap, size_t length, bool backwards, char absent, char *word);

#endif
