/* Where a search may start: the cells of one letter that have another beside them, 64 at a time. */

TARGET static uint64_t pair_starts(const char *at, ptrdiff_t up, ptrdiff_t down, char first,
                                   char second) {
    Bytes wanted = splat((uint8_t)second);
    const ptrdiff_t rows[3] = {up, 0, down};
    uint64_t starts = 0;
    for (size_t i = 0; i < PAIR_CELLS; i += WIDTH, at += WIDTH) {
        Bytes beside = splat(0);
        for (int move = 0; move < MOVES; move++)
            beside |= equal(load(at + rows[MOVE_Y[move] + 1] + MOVE_X[move]), wanted);
        starts |= top_bits(beside & equal(load(at), splat((uint8_t)first))) << i;
    }
    return starts;
}
