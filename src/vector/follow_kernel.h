/* A board of a few vectors keeps its frontier in registers from letter to letter, where waiting for
 * the last letter's stores would be most of the time. `height` is a constant wherever this is
 * inlined. */
OPERATION const char *follow_rows(size_t height, uint8_t *live,
                                  const uint8_t *const cells[ALPHABET], const char *word,
                                  boggle_job *job) {
    Bytes frontier[FOLD_FEW_ROWS], beside[FOLD_FEW_ROWS], row[FOLD_FEW_ROWS];
    for (size_t y = 0; y < height; y++) frontier[y] = load(live + y * WIDTH);
    for (const uint8_t *set = NULL; *word && (set = cells[letter_index(*word)]); word++) {
        Bytes any = splat(0);
        for (size_t y = 0; y < height; y++) {
            beside[y] = next_lanes(frontier[y]);
            row[y] = beside[y] | frontier[y];
        }
        for (size_t y = 0; y < height; y++) {
            Bytes above = row[(y + height - 1) % height], below = row[(y + 1) % height];
            if (y == 0) above = shift_up(above);
            if (y == height - 1) below = shift_down(below);
            frontier[y] = (above | beside[y] | below) & load(set + y * WIDTH);
            any |= frontier[y];
        }
        COUNT_STEPS(job, height);
        if (is_zero(any)) return NULL;
    }
    for (size_t y = 0; y < height; y++) store(live + y * WIDTH, frontier[y]);
    return word;
}

TARGET static const char *fold_follow(Fold fold, uint8_t *live,
                                      const uint8_t *const cells[ALPHABET], const char *word,
                                      boggle_job *job) {
    switch (fold.height) {
    case 1: return follow_rows(1, live, cells, word, job);
    case 2: return follow_rows(2, live, cells, word, job);
    case 3: return follow_rows(3, live, cells, word, job);
    default: return follow_rows(FOLD_FEW_ROWS, live, cells, word, job);
    }
}
