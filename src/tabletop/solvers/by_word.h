/* One word at a time, behind every shortcut: for where the queue would take too long. */
#ifndef BOGGLE_TABLETOP_BY_WORD_H
#define BOGGLE_TABLETOP_BY_WORD_H

#include "boggle.h"
#include "tabletop/lexicon.h"
#include "tabletop/search.h"
#include "twin.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    TabletopSearch *search;
    uint32_t cells_with[TILE_LIMIT];
    boggle_tracer *tracer; /* made when first needed */
    /* The framed cell of each tile of the word last found, and the moves tried from it. */
    uint32_t *cells;
    uint8_t *tried;
} ByWord;

#define by_word_open TWIN(tabletop_by_word_open)
#define by_word_close TWIN(tabletop_by_word_close)
#define by_word_finds TWIN(tabletop_by_word_finds)
#define by_word_ends_on TWIN(tabletop_by_word_ends_on)

/* This is the last resort, so it lifts any limit on work. To be closed even if it fails. */
bool by_word_open(ByWord *by_word, TabletopSearch *search);
void by_word_close(ByWord *by_word);
bool by_word_finds(ByWord *by_word, const TileWord *word, const boggle_cell *from); /* or NULL */
bool by_word_ends_on(ByWord *by_word, const TileWord *word, uint32_t cell);

#endif
