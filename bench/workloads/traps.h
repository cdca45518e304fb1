/* The one table of known hard inputs. `run` finds each contender's worst among them, `check` and
 * `package` set them as tests, and `worst` starts from them. */
#ifndef TRAPS_H
#define TRAPS_H

#include <stdbool.h>
#include <stddef.h>

/* The word is `unit` over and over, and then `ending`, where '?' is a letter not on the board. */
typedef struct {
    const char *name;
    const char *board; /* 5x5 */
    const char *unit, *ending;
    const char *defeats;
    char corner; /* optional: the top left cell, on a board of any size */
} Trap;

/* These three are in the standard suite. */
enum { TRAP_ALL_A, TRAP_WALLED, TRAP_DECOY };
enum { MOST_TRAPS = 24 }; /* each makes up to two of the MOST_WORKLOADS */
extern const Trap traps[];
extern const size_t trap_count;

/* Is its word another when it is read backwards? */
bool has_two_directions(const Trap *trap);
/* Any other board is cut or continued at the top and the left, so that its far corner stays. */
void trap_board(const Trap *trap, int rows, int cols, char *cells);
void trap_word(const Trap *trap, size_t length, bool backwards, char absent, char *word);

#endif
