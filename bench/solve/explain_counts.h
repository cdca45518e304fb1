/* Why naive is slow: how often it expands each cell at each letter, where dp does so once. It is
 * worked out, without running naive. */
#ifndef EXPLAIN_COUNTS_H
#define EXPLAIN_COUNTS_H

#include "base/label.h"
#include "base/text.h"
#include "boggle.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double naive, dp;
} Steps;

typedef struct {
    const boggle_board *board;
    const char *word;
    /* The letters that are counted: none on a board too large to draw, and at most the first 15. */
    size_t letters;
    double *times;
    Steps total; /* over those letters */
} Expansions;

/* The board and the word, in capitals, must outlive it. */
Expansions expansions_of(const boggle_board *board, const char *word);
void expansions_free(Expansions *expansions);
double times_expanded(const Expansions *expansions, size_t n, int y, int x);
bool is_ever_expanded(const Expansions *expansions, int y, int x);
Steps steps_at_letter(const Expansions *expansions, size_t n);

Label times_label(double times); /* in four characters: 912, 5.8k, 240k */
/* A board of counts for each letter; in colour, they are shaded. */
void draw_expansions(const Expansions *expansions, bool in_colour, Text *output);

#endif
