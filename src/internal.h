/* What the library's files share and its users do not see. */
#ifndef BOGGLE_INTERNAL_H
#define BOGGLE_INTERNAL_H

#include "boggle.h"

#ifdef __GNUC__
#define BOGGLE_PRINTF(format_at, first) __attribute__((format(printf, format_at, first)))
#define BOGGLE_INLINE static inline __attribute__((always_inline))
#else
#define BOGGLE_PRINTF(format_at, first)
#define BOGGLE_INLINE static inline
#endif

enum {
    ALPHABET = 27,      /* A to Z and BOGGLE_FOREIGN */
    WORDS_PADDING = 64, /* readable bytes after a list's last word, for whole-vector loads */
};

static inline size_t letter_index(char letter) {
    return (size_t)(unsigned char)letter - 'A';
}

/* The capital of a letter; BOGGLE_FOREIGN for any other byte. */
static inline char capital(char typed) {
    unsigned index = ((unsigned char)typed | 0x20U) - 'a';
    return (char)(index < 26 ? 'A' + index : BOGGLE_FOREIGN);
}

static inline size_t cell_count(const boggle_board *board) {
    return (size_t)board->rows * (size_t)board->cols;
}

static inline unsigned lowest_bit(uint64_t bits) { /* bits is not 0 */
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned index = 0;
    while (!(bits >> index & 1)) index++;
    return index;
#endif
}

/* Fills in the error, if there is one to fill, and returns false. */
bool boggle_fail(boggle_error *error, size_t line, const char *format, ...) BOGGLE_PRINTF(3, 4);

bool boggle_board_check(const boggle_board *board, boggle_error *error);

/* Copies the board into (rows + 2) * (cols + 2) bytes, inside a frame of zeros. No letter matches
 * the frame, so a search needs no bounds checks. */
void boggle_board_frame(const boggle_board *board, char *framed);

/* Makes room for `bytes` more bytes of text and `count` more words. */
bool boggle_words_reserve(boggle_words *words, size_t bytes, size_t count);

#endif
