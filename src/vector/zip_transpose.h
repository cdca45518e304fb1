/* `transpose` for the instruction sets that can zip two vectors of 16 bytes together. Four perfect
 * shuffles turn 16 words on their side; the first keeps only their first eight letters. */

OPERATION void zip_all(Bytes to[8], const Bytes from[8]) {
    for (size_t i = 0; i < 4; i++) {
        to[2 * i] = zip_low(from[i], from[i + 4]);
        to[2 * i + 1] = zip_high(from[i], from[i + 4]);
    }
}

/* Without `volatile`, compilers copy the offsets to the stack to save reading them again. */
OPERATION void transpose(Bytes column[8], const char *text, const volatile uint32_t *start) {
    Bytes pairs[8], fours[8], eights[8];
    for (size_t i = 0; i < 8; i++)
        pairs[i] = zip_low(load_word(text, start + i), load_word(text, start + i + 8));
    zip_all(fours, pairs);
    zip_all(eights, fours);
    zip_all(column, eights);
}
