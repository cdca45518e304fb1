/* The fast path of the reader: lines of nothing but letters become words, 64 bytes at a time. It
 * takes only what needs no thought, and leaves the first odd line to the tolerant path. */

OPERATION size_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (size_t)(bits * UINT64_C(0x0101010101010101) >> 56); /* compilers know this as popcnt */
}

TARGET static size_t scan_words(boggle_words *words, const char *text, size_t size, size_t most) {
    uint32_t *start = words->start + words->count, base = start[0];
    char *letters = words->letters + base, *typed = words->typed + base;
    uint64_t after_break = 1, odd = 0;
    size_t count = 0;
    for (size_t at = 0; at < size && count < most && !odd; at += 64) {
        uint64_t breaks = 0, plain = 0;
        for (size_t i = 0; i < 64; i += WIDTH) {
            Bytes bytes = load(text + at + i), is_break = equal(bytes, splat('\n'));
            Bytes ended = bytes & ~is_break, capitals = ended & splat(0xDF);
            store(typed + at + i, ended);
            store(letters + at + i, capitals);
            breaks |= top_bits(is_break) << i;
            plain |= top_bits(is_capital(capitals) | is_break) << i;
        }
        odd = ~plain | (breaks & (breaks << 1 | after_break)); /* other bytes, and blank lines */
        if (size - at < 64) odd |= UINT64_MAX << (size - at);
        after_break = breaks >> 63;
        breaks &= (odd & -odd) - 1;

        /* A fixed number of stores, some of them spare, beats a loop whose end is a surprise. */
        uint32_t *next = start + count + 1;
        count += count_bits(breaks);
        do {
            for (size_t i = 0; i < 12; i++) {
                *next++ = base + (uint32_t)at + 1 + lowest_bit(breaks | UINT64_C(1) << 63);
                breaks &= breaks - 1;
            }
        } while (breaks);
    }
    if (count > most) count = most;
    words->count += count;
    return start[count] - base;
}
