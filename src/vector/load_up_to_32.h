/* `load_some` for vectors of 32 bytes, which both x86 paths use. */
#include <string.h>

/* From 16 bytes on, two loads overlap, and a shuffle slides the second into place. Its indexes
 * are below every capital, or 0xFF, so the larger of the two is the byte that is wanted. */
OPERATION __m256i load_up_to_32(const char *from, size_t count) {
    if (count < 16) {
        __m256i padded = _mm256_set1_epi8(-1);
        return _mm256_loadu_si256(memcpy(&padded, from, count));
    }
    static const int8_t slides[32] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                      11, 12, 13, 14, 15, -1, -1, -1, -1, -1, -1,
                                      -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    __m128i slide = _mm_loadu_si128((const void *)(slides + 32 - count));
    __m128i high = _mm_shuffle_epi8(_mm_loadu_si128((const void *)(from + count - 16)), slide);
    return _mm256_set_m128i(_mm_max_epu8(high, slide), _mm_loadu_si128((const void *)from));
}
