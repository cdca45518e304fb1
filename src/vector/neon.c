/* The vector operations in NEON, which every 64-bit Arm has. portable.c says what each does. */
#include "vector.h"

#ifdef BOGGLE_HAS_NEON
#include <arm_neon.h>
#include <string.h>

#define TARGET
#define OPERATION BOGGLE_INLINE

typedef uint8x16_t Bytes;
enum { WIDTH = 16 };

OPERATION Bytes load(const void *from) {
    return vld1q_u8(from);
}

OPERATION void store(void *to, Bytes a) {
    vst1q_u8(to, a);
}

OPERATION Bytes splat(uint8_t byte) {
    return vdupq_n_u8(byte);
}

OPERATION Bytes load_some(const char *from, size_t count) {
    Bytes padded = splat(0xFF);
    return load(memcpy(&padded, from, count));
}

OPERATION Bytes shift_up(Bytes a) {
    return vaddq_u8(a, a);
}

OPERATION Bytes shift_down(Bytes a) {
    return vshrq_n_u8(a, 1);
}

OPERATION Bytes shift_even_down(Bytes a) {
    return shift_down(a);
}

OPERATION Bytes next_lanes(Bytes a) {
    return vextq_u8(splat(0), a, 15) | vextq_u8(a, splat(0), 1);
}

OPERATION Bytes equal(Bytes a, Bytes b) {
    return vceqq_u8(a, b);
}

OPERATION Bytes is_capital(Bytes a) {
    return vcltq_u8(vsubq_u8(a, splat('A')), splat(26));
}

OPERATION bool is_zero(Bytes a) {
    return vmaxvq_u32(vreinterpretq_u32_u8(a)) == 0;
}

OPERATION uint64_t top_bits(Bytes a) {
    Bytes weighted = a & vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    return vaddv_u8(vget_low_u8(weighted)) | (uint64_t)vaddv_u8(vget_high_u8(weighted)) << 8;
}

OPERATION Bytes look_up(const uint8_t table[32], Bytes letters) {
    return vqtbl2q_u8((uint8x16x2_t){{load(table), load(table + 16)}}, letters & splat(31));
}

OPERATION Bytes zip_low(Bytes a, Bytes b) {
    return vzip1q_u8(a, b);
}

OPERATION Bytes zip_high(Bytes a, Bytes b) {
    return vzip2q_u8(a, b);
}

OPERATION Bytes load_word(const char *text, const volatile uint32_t *start) {
    return load(text + start[0]);
}

#include "zip_transpose.h"

#include "kernels.h"
#include "narrow_kernels.h"

const Vector TWIN(neon) = {
    .has_shuffle = true, .small_answer = direct_or_lanes, KERNELS, NARROW_KERNELS};
#endif
