/* Many cells at once on a large board, in the folded layout (see Fold in vector.h).
 *
 * A cell's neighbours are the same bit of the eight bytes around it, so no move needs a shift,
 * except from the last row of one strip to the first row of the next. The neighbourhood is
 * separable: each row is spread sideways once, then serves the row above and the row below. */

/* 0xFF in the first `count` lanes. */
OPERATION Bytes first_lanes(size_t count) {
    static const int64_t edge[2 * MOST_WIDTH / 8] = {-1, -1, -1, -1, -1, -1, -1, -1};
    return load((const char *)edge + MOST_WIDTH - (count < WIDTH ? count : WIDTH));
}

TARGET static bool fold_letter(Fold fold, uint8_t *set, const boggle_board *board, const char *tail,
                               char letter) {
    size_t cols = (size_t)board->cols, cells = cell_count(board), strip_size = fold.height * cols;
    const char *text = board->cells;
    Bytes wanted = splat((uint8_t)letter), any = splat(0);
    for (size_t y = 0; y < fold.height; y++) {
        if (cols % WIDTH == 0) store(set + y * fold.stride + cols, splat(0)); /* the unused one */
        for (size_t x = 0; x < cols; x += WIDTH) {
            Bytes bits = splat(0);
            size_t at = y * cols + x;
            if (at + 7 * strip_size + WIDTH <= cells) /* the usual case, with no checks */
                for (unsigned strip = 0; strip < 8; strip++, at += strip_size)
                    bits |= equal(load(text + at), wanted) & splat((uint8_t)(1U << strip));
            else
                for (Bytes bit = splat(1); at < cells; at += strip_size) {
                    const char *from =
                        at + WIDTH <= cells ? text + at : tail + MOST_WIDTH - (cells - at);
                    bits |= equal(load(from), wanted) & bit;
                    bit = shift_up(bit);
                }
            bits &= first_lanes(cols - x);
            store(set + y * fold.stride + x, bits);
            any |= bits;
        }
    }
    return !is_zero(any);
}

OPERATION Bytes beside_of(const uint8_t *from) {
    return load(from - 1) | load(from + 1);
}

OPERATION Bytes row_of(const uint8_t *from) {
    return beside_of(from) | load(from);
}

/* Up to eight rows are one row of the fold, which is also the row above and the row below. */
OPERATION size_t advance_one_row(size_t cols, uint8_t *restrict to, const uint8_t *restrict from,
                                 const uint8_t *restrict cells) {
    size_t live_tiles = 0;
    for (size_t x = 0; x < cols; x += WIDTH) {
        Bytes beside = beside_of(from + x), row = beside | load(from + x);
        Bytes live = (shift_up(row) | beside | shift_down(row)) & load(cells + x);
        store(to + x, live);
        live_tiles += !is_zero(live);
    }
    return live_tiles;
}

TARGET static size_t fold_advance(Fold fold, size_t cols, uint8_t *restrict to,
                                  const uint8_t *restrict from, const uint8_t *restrict cells) {
    if (fold.height == 1) return advance_one_row(cols, to, from, cells);
    size_t stride = fold.stride, size = fold.height * stride, live_tiles = 0;
    for (size_t top = 0; top < size; top += FOLD_TILE_ROWS * stride) {
        size_t bottom = top + FOLD_TILE_ROWS * stride < size ? top + FOLD_TILE_ROWS * stride : size;
        for (size_t x = 0; x < cols; x += WIDTH) {
            size_t at = top + x, last = bottom - stride + x;
            Bytes above =
                top ? row_of(from + at - stride) : shift_up(row_of(from + size - stride + x));
            Bytes beside = beside_of(from + at), row = beside | load(from + at), any = splat(0);
            for (; at < last; at += stride) {
                Bytes next_beside = beside_of(from + at + stride);
                Bytes below = next_beside | load(from + at + stride);
                Bytes live = (above | beside | below) & load(cells + at);
                store(to + at, live);
                any |= live;
                above = row;
                row = below;
                beside = next_beside;
            }
            Bytes below = bottom < size ? row_of(from + at + stride) : shift_down(row_of(from + x));
            Bytes live = (above | beside | below) & load(cells + at);
            store(to + at, live);
            live_tiles += !is_zero(any | live);
        }
    }
    return live_tiles;
}
