/* The tolerant reader, in layers: decode.c turns bytes into UTF-8, tokens.c splits that at
 * separators, rows.c makes a board of tokens, and formats.c knows what comes in which order. */
#ifndef BOGGLE_READER_H
#define BOGGLE_READER_H

#include "internal.h"

enum { READ_BLOCK = 1 << 16 };

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    size_t length; /* 0 at the end of the input; BOGGLE_MAX_LENGTH + 1 if it was cut short */
    size_t line;
    size_t commas; /* and semicolons, since the token before */
    char text[BOGGLE_MAX_LENGTH + 8];
} Token;

struct boggle_reader {
    boggle_source source;
    void *context;
    bool drained, failed, doubted;
    boggle_error error, doubt;

    Encoding encoding;
    size_t raw_size; /* bytes that wait for the rest of their character */
    size_t at, end;  /* the unread part of `text` */

    size_t line;
    bool after_return; /* the last byte was a CR, so a LF starts no further line */
    size_t commas;     /* since the last token */
    bool held;         /* `token` has been peeked at and not taken */

    bool in_cases;
    uint64_t cases, cases_read, words, words_read;
    size_t count_line;
    int last_rows, last_cols;

    Token token;
    unsigned char raw[READ_BLOCK / 2];
    char text[READ_BLOCK + WORDS_PADDING];
};

/* Records the reader's first error, and returns false. */
bool boggle_reader_fail(boggle_reader *reader, size_t line, const char *format, ...)
    BOGGLE_PRINTF(3, 4);

/* Adds to the unread text, of which at most a few bytes may be left. False at the end. */
bool boggle_reader_fill(boggle_reader *reader);

/* The next token, the same one until it is taken. It reads no further than the token's end. */
const Token *boggle_token_peek(boggle_reader *reader);

static inline void token_take(boggle_reader *reader) {
    reader->held = false;
}

/* A token, or some text, fit for a message: quoted, shortened and without control bytes. */
typedef struct {
    char text[96];
} Quoted;
Quoted boggle_quote(const char *text, size_t length);

/* Fails with "found <the next token>, expected ...". */
bool boggle_token_unexpected(boggle_reader *reader, const char *format, ...) BOGGLE_PRINTF(2, 3);

/* Reads leading digits, saturating, and returns how many there were. */
size_t boggle_digits(const char *text, uint64_t *value);
bool boggle_token_is_number(const Token *token); /* digits, with an optional sign */

/* Reads a board's rows. If `board` has a shape, exactly that many letters are read; otherwise the
 * rows end at a number or with the input. `hint` ends the message about a ragged row. */
bool boggle_read_rows(boggle_reader *reader, boggle_board *board, const char *hint);

#endif
