/* The vector operations in AVX2. Only these functions are compiled for it, so the library still
 * runs on a processor without. portable.c says what each operation does. */
#include "boggle.h"
#include "internal.h"
#include "twin.h"
#include "vector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef BOGGLE_HAS_AVX2
#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define OPERATION TARGET BOGGLE_INLINE

typedef __m256i Bytes;
enum { WIDTH = 32 };

OPERATION Bytes load(const void *from) {
    return _mm256_loadu_si256(from);
}

OPERATION void store(void *to, Bytes a) {
    _mm256_storeu_si256(to, a);
}

OPERATION Bytes splat(uint8_t byte) {
    return _mm256_set1_epi8((char)byte);
}

#include "load_up_to_32.h"

OPERATION Bytes load_some(const char *from, size_t count) {
    return load_up_to_32(from, count);
}

OPERATION Bytes shift_up(Bytes a) {
    return _mm256_add_epi8(a, a);
}

OPERATION Bytes shift_even_down(Bytes a) {
    return _mm256_srli_epi16(a, 1);
}

OPERATION Bytes shift_down(Bytes a) {
    return shift_even_down(a) & splat(0x7F);
}

OPERATION Bytes next_lanes(Bytes a) {
    Bytes low_half_up = _mm256_permute2x128_si256(a, a, 0x08),
          high_half_down = _mm256_permute2x128_si256(a, a, 0x81);
    return _mm256_alignr_epi8(a, low_half_up, 15) | _mm256_alignr_epi8(high_half_down, a, 1);
}

OPERATION Bytes equal(Bytes a, Bytes b) {
    return _mm256_cmpeq_epi8(a, b);
}

OPERATION Bytes is_capital(Bytes a) {
    return _mm256_cmpgt_epi8(splat(0x80 + 26), _mm256_add_epi8(a, splat(0x80 - 'A')));
}

OPERATION bool is_zero(Bytes a) {
    return _mm256_testz_si256(a, a);
}

OPERATION uint64_t top_bits(Bytes a) {
    return (uint32_t)_mm256_movemask_epi8(a);
}

/* A shuffle looks up 16 entries by the low four bits, and gives 0 where the top bit is set. So one
 * serves the letters before P, and another the rest. */
OPERATION Bytes look_up(const uint8_t table[32], Bytes letters) {
    Bytes low = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
    Bytes high = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(table + 16)));
    return _mm256_shuffle_epi8(low, _mm256_add_epi8(letters, splat(0x80 - 'P'))) |
           _mm256_shuffle_epi8(high, _mm256_sub_epi8(letters, splat('P')));
}

OPERATION Bytes zip_low(Bytes a, Bytes b) {
    return _mm256_unpacklo_epi8(a, b);
}

OPERATION Bytes zip_high(Bytes a, Bytes b) {
    return _mm256_unpackhi_epi8(a, b);
}

/* Zips work within each half of a vector, so a vector takes words i and i + 16. */
OPERATION Bytes load_word(const char *text, const volatile uint32_t *start) {
    return _mm256_loadu2_m128i((const void *)(text + start[16]), (const void *)(text + start[0]));
}

#include "zip_transpose.h"

#include "kernels.h"
#include "narrow_kernels.h"

OPERATION bool without_eights(boggle_job *job) {
    return direct_or_lanes(job);
}

#include "eights_kernel.h"

const Vector TWIN(avx2) = {
    .has_shuffle = true, .small_answer = eights_or_other, KERNELS, NARROW_KERNELS};
#endif
