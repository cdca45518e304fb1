/* One word at a time on a small board, with no table: the board sits in vectors, and one compare
 * with a letter finds its cells. Cell (y, x) is bit y * cols + x.
 *
 * Each letter waits for the one before it, so the word is followed from both ends at once. It is on
 * the board if the two frontiers meet. */

typedef struct {
    size_t parts; /* a constant wherever this is inlined */
    Bytes part[64 / WIDTH];
    size_t first[64 / WIDTH]; /* the cell that each part starts at */
    uint64_t inner;
    int cols;
} Direct;

OPERATION uint64_t direct_cells(const Direct *board, char letter) {
    uint64_t cells = 0;
    for (size_t i = 0; i < board->parts; i++)
        cells |= top_bits(equal(board->part[i], splat((uint8_t)letter))) << board->first[i];
    return cells;
}

OPERATION uint64_t direct_neighbours(const Direct *board, uint64_t frontier) {
    uint64_t beside = (frontier & board->inner) >> 1 | (frontier << 1 & board->inner);
    uint64_t row = beside | frontier;
    return beside | row << board->cols | row >> board->cols;
}

OPERATION bool direct_has_word(const Direct *board, boggle_job *job, const char *head,
                               const char *tail) {
    uint64_t from_head = direct_cells(board, *head), from_tail = direct_cells(board, *tail);
    while (tail - head > 1) {
        from_head = direct_neighbours(board, from_head) & direct_cells(board, *++head);
        from_tail = direct_neighbours(board, from_tail) & direct_cells(board, *--tail);
        COUNT_STEPS(job, 2);
        if (!from_head | !from_tail) return false; /* one branch, which is easier to predict */
    }
    COUNT_STEPS(job, head < tail);
    return (head < tail ? direct_neighbours(board, from_head) : from_head) & from_tail;
}

/* The parts overlap rather than run off the board. */
OPERATION void direct_words(size_t parts, boggle_job *restrict job) {
    const char *cells = job->board->cells;
    size_t size = cell_count(job->board), last = size < WIDTH ? 0 : size - WIDTH;
    int cols = job->board->cols;
    Direct board = {.parts = parts, .inner = INNER_COLUMNS[cols - 1], .cols = cols};
    for (size_t i = 0; i < parts; i++) {
        board.first[i] = i * WIDTH < last ? i * WIDTH : last;
        board.part[i] = size < WIDTH ? load_some(cells, size) : load(cells + board.first[i]);
    }
    const boggle_words words = *job->words;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = boggle_word(&words, i);
        job->found[i] =
            direct_has_word(&board, job, word, word + boggle_word_length(&words, i) - 1);
    }
}

KERNEL bool direct_answer(boggle_job *job) {
    if (cell_count(job->board) <= 32)
        direct_words(32 / WIDTH, job);
    else
        direct_words(64 / WIDTH, job);
    return true;
}
