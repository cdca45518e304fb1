/* Which words of a list are on a board, and where? It asks the solver of either rule. */
#ifndef FINDER_H
#define FINDER_H

#include "base/error.h"
#include "base/text.h"
#include "boggle.h"
#include "solve.h"
#include "tabletop.h"

#include <stdbool.h>
#include <stddef.h>

/* Start from all zeros, and fill in the first three members. */
typedef struct {
    const SolveOptions *options;
    boggle_board board;
    boggle_words words;
    bool *found;        /* one answer for each word */
    boggle_cell *paths; /* if asked for: each at its word's offset in the list */
    /* What is kept for as long as the board is. */
    void *prepared;
    boggle_tracer *tracer;
    Tabletop tabletop;
} Finder;

bool finder_find(Finder *finder, Error *error);
/* Adds the cells of a word that was found, if the options ask for paths. */
void finder_print_path(const Finder *finder, size_t i, Text *text);
/* Frees the board and all that belongs to it. The caller frees the words. */
void finder_clear(Finder *finder);

#endif
