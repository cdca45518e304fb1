/* From other encodings to UTF-8, for the reader and for the harness's own files. */
#ifndef BOGGLE_ENCODING_H
#define BOGGLE_ENCODING_H

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
    const char *name; /* for iconv; NULL for UTF-8, which needs no conversion */
    size_t mark_size; /* of the byte-order mark, which is no part of the text */
} Encoding;

/* By the first three bytes. Without a mark, UTF-16 has a zero byte beside an ASCII character. */
static inline Encoding encoding_of(const char *start, size_t size) {
    if (size >= 3 && memcmp(start, BYTE_ORDER_MARK, 3) == 0) return (Encoding){NULL, 3};
    if (size < 2) return (Encoding){NULL, 0};
    if (memcmp(start, "\xFF\xFE", 2) == 0) return (Encoding){"UTF-16LE", 2};
    if (memcmp(start, "\xFE\xFF", 2) == 0) return (Encoding){"UTF-16BE", 2};
    return (Encoding){!start[0] ? "UTF-16BE" : !start[1] ? "UTF-16LE" : NULL, 0};
}

/* Converts the whole characters of `from`, and moves both pointers on as iconv does. `to` needs
 * room for half as many bytes again. False if it stops at bytes that are not in that encoding. */
static inline bool convert_to_utf8(const char *encoding, char **from, size_t *size, char **to) {
    size_t room = *size + *size / 2;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return false;
    bool is_valid = iconv(converter, from, size, to, &room) != (size_t)-1 || errno == EINVAL;
    iconv_close(converter);
    return is_valid;
}

#endif
