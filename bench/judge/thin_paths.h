/* Boards on which a word with a repeated part must follow one long, thin path:
 *
 *     X A A . .     XAAAAAAAY needs each of these seven As. With six As the word falls short of
 *     . . . A .     the Y, and with eight it has one too many. So a program gets it wrong if it
 *     . . . . A     shortens a repeated part, or guesses from distances and counts. On a random
 *     . . . A .     board there is nearly always a short cut that hides such a mistake.
 *     Y A A . .
 *
 * No two cells of a path touch unless they follow each other. */
#ifndef JUDGE_THIN_PATHS_H
#define JUDGE_THIN_PATHS_H

#include "problem/judge_limits.h"
#include "test.h"

#include <stddef.h>

enum { LONGEST_UNIT = 3 }; /* the unit is what is repeated: A, AB or ABC */

/* Makes one board and its words, which depend only on the two numbers. The first word is the path
 * itself, as far as it fits. The second has one unit more, or else one fewer. From the number
 * JUDGE_CASES on, a few stray cells beside the path hold its letters too. */
void thin_path_case(size_t unit, size_t number, Query queries[JUDGE_WORDS]);

#endif
