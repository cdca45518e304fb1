/* Many words at once on a small board: a byte lane is a word, a vector is a row of the board, and
 * a bit is a column. Words are turned on their side 8 letters at a time, so that one vector holds
 * the nth letter of each; a byte shuffle then finds that letter's cells in a row.
 *
 * No cell holds the NUL that ends a word, so its lane dies there, and the letters of the next word
 * that follow it do no harm. A word is found if its lane was alive when the NUL came. */
#include <string.h>

/* row[y][letter & 31] has a bit for each cell of row y that holds the letter. Column x is bit 7 -
 * x, which leaves bit 0 clear unless the side is 8. */
typedef struct {
    uint8_t row[SMALL_SIDE][32];
} Lanes;

/* Moves the frontier, which is a vector for each row, to the cells beside it. */
OPERATION void lanes_spread(int side, Bytes frontier[]) {
    Bytes above = splat(0);
    for (int y = 0; y < side; y++) {
        Bytes upright = above;
        if (y + 1 < side) upright |= frontier[y + 1];
        Bytes column = upright | frontier[y];
        Bytes down = side == SMALL_SIDE ? shift_down(column) : shift_even_down(column);
        above = frontier[y];
        frontier[y] = upright | shift_up(column) | down;
    }
}

/* Keeps the cells that hold each word's letter. Returns lanes that are not 0 where any is left. */
OPERATION Bytes lanes_keep(const Lanes *lanes, int side, Bytes frontier[], Bytes letters) {
    Bytes alive = splat(0);
    for (int y = 0; y < side; y++) {
        frontier[y] &= look_up(lanes->row[y], letters);
        alive |= frontier[y];
    }
    return alive;
}

/* Moves each lane's place in the text on by `offset`, but not past the last word: a dead lane goes
 * on reading for as long as any other lives, and must stay inside the list's padding. */
OPERATION void lanes_move_on(uint32_t to[WIDTH], const uint32_t from[WIDTH], uint32_t offset,
                             const boggle_words *words) {
    uint32_t end = words->start[words->count];
    for (size_t i = 0; i < WIDTH; i++) to[i] = from[i] + offset < end ? from[i] + offset : end;
}

/* Lanes of 1 or 0 for the words at `start`. `side` is a constant wherever this is inlined, which
 * keeps the frontier in registers. */
OPERATION Bytes lanes_group(const Lanes *lanes, int side, boggle_job *job, const uint32_t *start) {
    Bytes frontier[SMALL_SIDE], letters[8], alive = splat(0xFF), found = splat(0);
    uint32_t later[WIDTH];
    for (int y = 0; y < side; y++) frontier[y] = splat(0xFF); /* a word may start anywhere */
    uint32_t offset = 0;
    for (bool is_first = true;; is_first = false) {
        transpose(letters, job->words->letters + offset, start);
#pragma GCC unroll 8
        for (size_t n = 0; n < 8; n++) {
            Bytes ended = equal(letters[n], splat(0));
            found |= alive & ended;
            if (is_zero(alive & ~ended)) return ~equal(found, splat(0)) & splat(1);
            if (n > 0 || !is_first) lanes_spread(side, frontier);
            alive = lanes_keep(lanes, side, frontier, letters[n]);
            COUNT_STEPS(job, (uint64_t)side);
        }
        if ((offset += 8) + 16 <= WORDS_PADDING) continue;
        lanes_move_on(later, start, offset, job->words);
        offset = 0;
        start = later;
    }
}

OPERATION void lanes_groups(const Lanes *lanes, int side, boggle_job *job) {
    const boggle_words *words = job->words;
    for (size_t first = 0; first < words->count; first += WIDTH) {
        const uint32_t *start = words->start + first;
        size_t left = words->count - first;
        uint32_t last_start[WIDTH];
        bool last_found[WIDTH];
        if (left < WIDTH) { /* spare lanes get the NUL of the last word, and die at once */
            for (size_t i = 0; i < WIDTH; i++) last_start[i] = start[left] - 1;
            memcpy(last_start, start, left * sizeof *start);
            start = last_start;
        }
        store(left < WIDTH ? last_found : job->found + first, lanes_group(lanes, side, job, start));
        if (left < WIDTH) memcpy(job->found + first, last_found, left);
    }
}

KERNEL bool lanes_answer(boggle_job *job) {
    _Static_assert(sizeof(bool) == 1, "answers are stored as byte lanes");
    int rows = job->board->rows, cols = job->board->cols;
    const char *letter = job->board->cells;
    Lanes lanes;
    for (int y = 0; y < SMALL_SIDE; y++) memset(lanes.row[y], 0, sizeof lanes.row[y]);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++) lanes.row[y][*letter++ & 31] |= (uint8_t)(0x80U >> x);
    switch (cols == SMALL_SIDE ? SMALL_SIDE : rows) {
    case 5: lanes_groups(&lanes, 5, job); break;
    case 6: lanes_groups(&lanes, 6, job); break;
    case 7: lanes_groups(&lanes, 7, job); break;
    case SMALL_SIDE: lanes_groups(&lanes, SMALL_SIDE, job); break;
    default: lanes_groups(&lanes, 4, job); break;
    }
    return true;
}
