/* The vector operations in plain C: eight byte lanes in a 64-bit integer. On every path, the
 * operators &, | and ~ apply to a vector as they do to an integer. */
#include "twin.h"
#include "vector.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define TARGET
#define OPERATION static inline

typedef uint64_t Bytes;
enum { WIDTH = 8 };

OPERATION Bytes load(const void *from) {
    Bytes a = 0;
    memcpy(&a, from, WIDTH);
    return a;
}

OPERATION void store(void *to, Bytes a) {
    memcpy(to, &a, WIDTH);
}

/* The byte in every lane. */
OPERATION Bytes splat(uint8_t byte) {
    return byte * UINT64_C(0x0101010101010101);
}

/* Up to a vector of capitals, then 0xFF, which no letter matches in its low five bits. */
OPERATION Bytes load_some(const char *from, size_t count) {
    Bytes padded = splat(0xFF);
    return load(memcpy(&padded, from, count));
}

/* Each lane shifted by one bit. */
OPERATION Bytes shift_up(Bytes a) {
    return a << 1 & splat(0xFE);
}

OPERATION Bytes shift_down(Bytes a) {
    return a >> 1 & splat(0x7F);
}

/* The same, faster, where every lane is even. */
OPERATION Bytes shift_even_down(Bytes a) {
    return a >> 1;
}

/* Each lane gets the two lanes next to it, ORed. */
OPERATION Bytes next_lanes(Bytes a) {
    return a << 8 | a >> 8;
}

OPERATION Bytes spread_top_bit(Bytes a) {
    return (a >> 7 & splat(1)) * 0xFF;
}

/* A comparison gives 0xFF in the lanes where it holds, and 0 in the others. */
OPERATION Bytes equal(Bytes a, Bytes b) {
    Bytes difference = a ^ b;
    return spread_top_bit(~(((difference & splat(0x7F)) + splat(0x7F)) | difference));
}

OPERATION Bytes is_capital(Bytes a) {
    Bytes low = a & splat(0x7F);
    return spread_top_bit((low + splat(0x80 - 'A')) & ~(low + splat(0x7F - 'Z')) & ~a);
}

OPERATION bool is_zero(Bytes a) {
    return a == 0;
}

/* One bit for each lane of a comparison, in memory order. */
OPERATION uint64_t top_bits(Bytes a) {
    static const uint8_t weight[WIDTH] = {1, 2, 4, 8, 16, 32, 64, 128};
    return (a & load(weight)) * splat(1) >> 56;
}

/* table[letter & 31] in each lane, which holds a capital, BOGGLE_FOREIGN or NUL. */
OPERATION Bytes look_up(const uint8_t table[32], Bytes letters) {
    Bytes entries = 0;
    for (unsigned bit = 0; bit < 64; bit += 8) entries |= (Bytes)table[letters >> bit & 31] << bit;
    return entries;
}

/* Lane i of column[n] is text[start[i] + n]. */
OPERATION void transpose(Bytes column[8], const char *text, const uint32_t start[WIDTH]) {
    char *bytes = (char *)column;
    for (size_t i = 0; i < WIDTH; i++)
        for (size_t n = 0; n < 8; n++) bytes[n * WIDTH + i] = text[start[i] + n];
}

#include "kernels.h"
#include "narrow_kernels.h"

const Vector TWIN(portable) = {
    .has_shuffle = false, .small_answer = direct_or_lanes, KERNELS, NARROW_KERNELS};
