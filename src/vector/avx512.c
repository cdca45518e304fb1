/* The vector operations in AVX-512 with VBMI (Ice Lake, Zen 4 and later). portable.c says what each
 * does. Only some kernels gain from them: see narrow_path in vector.h.
 *
 * With -DBOGGLE_EMULATE_AVX512 the SIMDe headers stand in for the instructions, so that a machine
 * without them can test this file. */
#include "boggle.h"
#include "internal.h"
#include "twin.h"
#include "vector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef BOGGLE_HAS_AVX512
#ifdef BOGGLE_EMULATE_AVX512
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define TARGET
#define OPERATION static inline
#else
#include <immintrin.h>
#define TARGET __attribute__((target("avx512bw,avx512vl,avx512vbmi,bmi,bmi2,popcnt")))
#define OPERATION TARGET BOGGLE_INLINE
#endif

typedef __m512i Bytes;
enum { WIDTH = 64 };

OPERATION Bytes load(const void *from) {
    return _mm512_loadu_si512(from);
}

OPERATION void store(void *to, Bytes a) {
    _mm512_storeu_si512(to, a);
}

OPERATION Bytes splat(uint8_t byte) {
    return _mm512_set1_epi8((char)byte);
}

OPERATION Bytes shift_up(Bytes a) {
    return _mm512_add_epi8(a, a);
}

OPERATION Bytes shift_even_down(Bytes a) {
    return _mm512_srli_epi16(a, 1);
}

OPERATION Bytes shift_down(Bytes a) {
    return shift_even_down(a) & splat(0x7F);
}

OPERATION Bytes equal(Bytes a, Bytes b) {
    return _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, b));
}

OPERATION Bytes is_capital(Bytes a) {
    return _mm512_movm_epi8(_mm512_cmple_epu8_mask(_mm512_sub_epi8(a, splat('A')), splat(25)));
}

OPERATION bool is_zero(Bytes a) {
    return _mm512_test_epi32_mask(a, a) == 0;
}

OPERATION uint64_t top_bits(Bytes a) {
    return _mm512_movepi8_mask(a);
}

/* One permute looks up 64 entries by the low six bits: the table, twice. */
OPERATION Bytes look_up(const uint8_t table[32], Bytes letters) {
    Bytes twice = _mm512_broadcast_i64x4(_mm256_loadu_si256((const void *)table));
    return _mm512_permutexvar_epi8(letters, twice);
}

OPERATION Bytes zip_low(Bytes a, Bytes b) {
    return _mm512_unpacklo_epi8(a, b);
}

OPERATION Bytes zip_high(Bytes a, Bytes b) {
    return _mm512_unpackhi_epi8(a, b);
}

/* Zips work within each quarter of a vector, so a vector takes every sixteenth word. */
OPERATION Bytes load_word(const char *text, const volatile uint32_t *start) {
    Bytes words = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(text + start[0])));
    words = _mm512_inserti32x4(words, _mm_loadu_si128((const void *)(text + start[16])), 1);
    words = _mm512_inserti32x4(words, _mm_loadu_si128((const void *)(text + start[32])), 2);
    return _mm512_inserti32x4(words, _mm_loadu_si128((const void *)(text + start[48])), 3);
}

#include "zip_transpose.h"

#include "kernels.h"

/* A vector of 64 bytes can cost twice one of 32, and the last is partly empty. */
enum { WIDE_LANES_PAY_FROM = 4 * WIDTH }; /* words */

OPERATION bool without_eights(boggle_job *job) {
    size_t count = job->words->count;
    if (!lanes_pay(count, sizeof(__m256i))) return TWIN(avx2).direct_answer(job);
    return count < WIDE_LANES_PAY_FROM ? TWIN(avx2).lanes_answer(job) : lanes_answer(job);
}

#include "load_up_to_32.h"

#include "eights_kernel.h"

const Vector TWIN(avx512) = {
    .narrower = &TWIN(avx2), .has_shuffle = true, .small_answer = eights_or_other, KERNELS};
#endif
