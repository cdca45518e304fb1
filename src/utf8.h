/* Decoding UTF-8, for the reader and for the harness's messages. mbrtowc would need a UTF-8 locale,
 * which a library must not set and which not every system has. */
#ifndef BOGGLE_UTF8_H
#define BOGGLE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t code;
    size_t size;
} Character;

/* The bytes of the character that `lead` would start. */
static inline size_t utf8_size(char lead) {
    unsigned byte = (unsigned char)lead;
    return byte < 0xC2 ? 1 : byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : byte < 0xF5 ? 4 : 1;
}

static inline bool utf8_continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* A byte that starts no character stands for itself, with a size of 1. It reads no further than a
 * NUL. Surrogates, and overlong forms above ASCII, are left for the caller to refuse. */
static inline Character utf8_decode(const char *text, size_t available) {
    Character byte = {(unsigned char)text[0], 1};
    size_t size = utf8_size(text[0]);
    if (size == 1 || size > available) return byte;
    uint32_t code = byte.code & 0xFFU >> (size + 1);
    for (size_t i = 1; i < size; i++) {
        if (!utf8_continues(text[i])) return byte;
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    return code < 0x80 ? byte : (Character){code, size};
}

#endif
