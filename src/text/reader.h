/* The tolerant reader, in layers: decode.c turns bytes into UTF-8, tokens.c splits that at
 * separators, rows.c makes a board of tokens while layout.c watches how they were laid out, and
 * formats.c, word_list.c and board_file.c (with title.c) know what comes in which order. */
#ifndef BOGGLE_READER_H
#define BOGGLE_READER_H

#include "internal.h"

/* Half a block of UTF-16 grows to three quarters at most, so a quarter may wait unread. */
enum { READ_BLOCK = 1 << 16, READ_AHEAD = READ_BLOCK / 4 };

/* Kinds of separator, as bits. The last four separate only in a board file. */
enum {
    SPACE = 1 << 0,
    LINE_BREAK = 1 << 1,
    TAB = 1 << 2,
    COMMA = 1 << 3,
    SEMICOLON = 1 << 4,
    BAR = 1 << 5,
    BRACKET = 1 << 6,
    SLASH = 1 << 7,
    DECORATION = 1 << 8,
};

/* What lies between two tokens. */
typedef struct {
    unsigned kinds;
    unsigned commas, bars, tabs, slashes; /* since the last line break or bracket */
    size_t blank_lines;                   /* counted only in a board file */
    bool opened;                          /* its last bracket is an opening one */
} Gap;

typedef struct {
    size_t length; /* 0 at the end of the input; BOGGLE_MAX_LENGTH + 1 if it was cut short */
    size_t line;
    Gap gap; /* before it */
    char text[BOGGLE_MAX_LENGTH + 8];
} Token;

/* The text of a token, or a part of it. It is valid until the next token is read. */
typedef struct {
    const char *text;
    size_t length, line;
    Gap gap;
} Piece;

/* A token, or some text, fit for a message: quoted, shortened and without control bytes. */
typedef struct {
    char text[96];
} Quoted;

struct boggle_reader {
    boggle_source source;
    void *context;
    const char *memory; /* the source, where that is a text at hand */
    size_t memory_size;
    bool drained, failed;
    boggle_error error, doubt, note;

    bool tabletop, in_board_file, slash_is_line_break, may_have_title;

    bool knows_encoding;
    const char *encoding; /* that is converted; NULL for UTF-8 */
    size_t raw_size;      /* bytes that wait for the rest of their character */
    size_t at, end;       /* the unread part of `text` */

    size_t line;
    bool after_return;  /* the last byte was a CR, so a LF starts no further line */
    Gap gap;            /* since the last token */
    bool line_has_text; /* more than spaces and commas */
    bool in_lists;      /* two brackets have opened together */
    bool held;          /* `token` has been peeked at and not taken */

    bool in_cases;
    uint64_t cases, cases_read, words, words_read;
    size_t count_line;
    int last_rows, last_cols;

    enum { LIST_UNKNOWN, LIST_PLAIN, LIST_JSON } list_format; /* its first token tells */
    uint64_t extra_words; /* of a list: those that are not the first on their line */
    size_t extra_line;    /* of the first of them */
    Quoted extra_word;

    boggle_reader *part; /* reads a piece of the text by itself; made when first needed */
    char *typed;         /* the last line, where there is a board on each */
    size_t typed_room;

    Token token; /* from here on, nothing needs clearing */
    char raw[READ_BLOCK / 2];
    char text[READ_BLOCK + WORDS_PADDING];
};

/* ---- decode.c ---- */

/* The reader's `part`, started afresh on some decoded text. NULL, as an error, without memory. */
boggle_reader *boggle_reader_part(boggle_reader *reader, const char *text, size_t size);

/* Records the reader's first error, and returns false. */
bool boggle_reader_fail(boggle_reader *reader, size_t line, const char *format, ...)
    BOGGLE_PRINTF(3, 4);

/* Records the reader's first doubt. */
void boggle_reader_warn(boggle_reader *reader, size_t line, const char *format, ...)
    BOGGLE_PRINTF(3, 4);

/* Adds to the unread text, of which less than READ_AHEAD bytes may be left. False at the end. */
bool boggle_reader_fill(boggle_reader *reader);

/* ---- tokens.c ---- */

/* The next token, the same one until it is taken. It reads no further than the token's end. */
const Token *boggle_token_peek(boggle_reader *reader);

static inline void token_take(boggle_reader *reader) {
    reader->held = false;
}

/* ---- token_text.c ---- */

Quoted boggle_quote(const char *text, size_t length);

/* Fails with "found <the next token>, expected ...". */
bool boggle_token_unexpected(boggle_reader *reader, const char *format, ...) BOGGLE_PRINTF(2, 3);

bool boggle_token_is_number(const Token *token); /* digits, with an optional sign */
bool boggle_token_is_shape(const Token *token);  /* RxC */

/* Each takes its tokens or fails. `what` and `after` go into the message. */
bool boggle_read_number(boggle_reader *reader, const char *what, uint64_t least, uint64_t most,
                        uint64_t *number);
bool boggle_read_coordinate(boggle_reader *reader, const char *what, int *coordinate);
bool boggle_read_shape(boggle_reader *reader, boggle_board *board); /* 0x0 if no RxC is next */
bool boggle_read_end(boggle_reader *reader, const char *after);

/* ---- word_list.c ---- */

/* Appends one word, whatever surrounds it. False at the end or on an error. */
bool boggle_read_word(boggle_reader *reader, boggle_words *words);

/* ---- rows.c and title.c ---- */

static inline bool is_qu(const char *letters) {
    return capital(letters[0]) == 'Q' && capital(letters[1]) == 'U';
}

/* Reads a board's rows. If `board` has a shape, exactly that many letters are read; otherwise the
 * rows end at a number or with the input. */
bool boggle_read_rows(boggle_reader *reader, boggle_board *board);

/* How many of its first tokens are a title, in a text that `reader->part` has refused. */
size_t boggle_title_tokens(boggle_reader *reader, const char *text, size_t size);

#endif
