/* The text formats: the judge's cases, word lists, board files and the start-cell question. */
#include "reader.h"
#include "vector/vector.h"

#include <inttypes.h>
#include <string.h>

/* A batch is small enough to stay in cache between being read, answered and printed. */
enum { BATCH_WORDS = 2048, BATCH_BYTES = 1 << 14 };

static bool read_number(boggle_reader *reader, const char *what, uint64_t least, uint64_t most,
                        uint64_t *number) {
    const Token *token = boggle_token_peek(reader);
    if (!boggle_token_is_number(token)) return boggle_token_unexpected(reader, "%s", what);
    boggle_digits(token->text + (token->text[0] == '+'), number);
    if (token->text[0] == '-' || *number < least || *number > most)
        return boggle_token_unexpected(reader, "%s, from %" PRIu64 " to %" PRIu64, what, least,
                                       most);
    token_take(reader);
    return true;
}

static bool read_end(boggle_reader *reader, const char *after) {
    if (boggle_token_peek(reader)->length == 0) return !reader->failed;
    return boggle_token_unexpected(reader, "the end of the input after %s", after);
}

/* An optional RxC. */
static bool read_shape(boggle_reader *reader, boggle_board *board) {
    const Token *token = boggle_token_peek(reader);
    uint64_t rows = 0, cols = 0;
    *board = (boggle_board){0};
    size_t at = boggle_digits(token->text, &rows);
    size_t cross = capital(token->text[at]) == 'X'                 ? 1
                   : strncmp(token->text + at, "\xC3\x97", 2) == 0 ? 2 /* the multiplication sign */
                                                                   : 0;
    if (at == 0 || cross == 0) return true;
    size_t digits = boggle_digits(token->text + at + cross, &cols);
    if (digits == 0 || at + cross + digits != token->length) return true;
    if (rows < 1 || cols < 1 || rows > BOGGLE_MAX_SIDE || cols > BOGGLE_MAX_SIDE)
        return boggle_token_unexpected(reader, "a shape from 1x1 to %dx%d", BOGGLE_MAX_SIDE,
                                       BOGGLE_MAX_SIDE);
    *board = (boggle_board){(int)rows, (int)cols, NULL};
    token_take(reader);
    return true;
}

/* Boards may differ in shape, so a word too few or too many can pass for a change of height. */
static void note_odd_height(boggle_reader *reader, const boggle_board *board, size_t line) {
    if (board->cols != reader->last_cols || board->rows == reader->last_rows || reader->doubted)
        return;
    reader->doubted = true;
    boggle_fail(&reader->doubt, line,
                "read a %dx%d board after a %dx%d one: check the number of words on line %zu, or "
                "write %dx%d above this board",
                board->rows, board->cols, reader->last_rows, board->cols, reader->count_line,
                board->rows, board->cols);
}

static boggle_read end_cases(boggle_reader *reader) {
    if (boggle_token_peek(reader)->length > 0)
        boggle_token_unexpected(reader,
                                "the end of the input: there are more words or cases than stated "
                                "(cases: %" PRIu64 "; words in the last: %" PRIu64 ")",
                                reader->cases, reader->words);
    return reader->failed ? BOGGLE_READ_ERROR : BOGGLE_READ_END;
}

boggle_read boggle_read_case(boggle_reader *reader, boggle_board *board) {
    *board = (boggle_board){0};
    if (!reader->in_cases &&
        !read_number(reader, "the number of cases", 0, INT32_MAX, &reader->cases))
        return BOGGLE_READ_ERROR;
    reader->in_cases = true;
    if (reader->cases_read == reader->cases) return end_cases(reader);
    reader->cases_read++;
    size_t line = boggle_token_peek(reader)->line;
    if (reader->token.length == 0)
        boggle_token_unexpected(reader, "case %" PRIu64 " of %" PRIu64, reader->cases_read,
                                reader->cases);
    if (reader->failed || !read_shape(reader, board)) return BOGGLE_READ_ERROR;
    bool stated = board->rows > 0;
    const char *hint = stated ? "" : " (if this is no row, a number of words is missing or wrong)";
    if (!boggle_read_rows(reader, board, hint)) return BOGGLE_READ_ERROR;
    if (!stated) note_odd_height(reader, board, line);
    reader->last_rows = board->rows;
    reader->last_cols = board->cols;
    reader->count_line = boggle_token_peek(reader)->line;
    reader->words_read = 0;
    if (read_number(reader, "the number of words", 0, INT32_MAX, &reader->words))
        return BOGGLE_READ_MORE;
    boggle_board_free(board);
    return BOGGLE_READ_ERROR;
}

/* The tolerant path: one word, whatever surrounds it. False at the end or on an error. */
static bool read_word(boggle_reader *reader, boggle_words *words) {
    const Token *token = boggle_token_peek(reader);
    boggle_error error;
    if (token->length == 0) return false;
    if (token->length > BOGGLE_MAX_LENGTH)
        return boggle_token_unexpected(reader, "a word of at most %d letters", BOGGLE_MAX_LENGTH);
    if (!boggle_words_add(words, token->text, token->length, &error))
        return boggle_reader_fail(reader, token->line, "%s", error.cause);
    token_take(reader);
    return true;
}

/* The fast path: as many plain lines as are at hand, up to `most`. */
static void scan_lines(boggle_reader *reader, boggle_words *words, size_t most) {
    size_t size = reader->end - reader->at, before = words->count;
    if (size > BATCH_BYTES) size = BATCH_BYTES;
    if (reader->held || reader->after_return || most < 2) return;
    if (size > 64 * most) size = 64 * most; /* a short list should not reserve a whole batch */
    if (!boggle_words_reserve(words, size + WORDS_PADDING, most + WORDS_PADDING)) return;
    reader->at += vector_path()->scan_words(words, reader->text + reader->at, size, most);
    reader->line += words->count - before;
    if (words->count > before) reader->token.line = reader->line - 1;
}

boggle_read boggle_read_words(boggle_reader *reader, boggle_words *words) {
    uint64_t left = reader->in_cases ? reader->words - reader->words_read : UINT64_MAX;
    size_t first = words->count, end = first + (size_t)(left < BATCH_WORDS ? left : BATCH_WORDS);
    bool more = !reader->failed;
    while (more && words->count < end) {
        scan_lines(reader, words, end - words->count);
        if (words->count < end) more = read_word(reader, words);
        if (more && words->start[words->count] - words->start[first] >= BATCH_BYTES) break;
    }
    reader->words_read += words->count - first;
    if (!more && reader->in_cases)
        boggle_token_unexpected(reader, "word %" PRIu64 " of the %" PRIu64 " stated on line %zu",
                                reader->words_read + 1, reader->words, reader->count_line);
    if (words->count > first) return BOGGLE_READ_MORE; /* an error waits for the next call */
    return reader->failed ? BOGGLE_READ_ERROR : BOGGLE_READ_END;
}

bool boggle_read_board(boggle_reader *reader, boggle_board *board) {
    if (!read_shape(reader, board)) return false;
    if (!board->rows && boggle_token_is_number(boggle_token_peek(reader))) {
        uint64_t rows = 0, cols = 0;
        if (!read_number(reader, "the number of rows", 1, BOGGLE_MAX_SIDE, &rows) ||
            !read_number(reader, "the number of columns", 1, BOGGLE_MAX_SIDE, &cols))
            return false;
        *board = (boggle_board){(int)rows, (int)cols, NULL};
    }
    if (boggle_read_rows(reader, board, "") && read_end(reader, "the board's last row"))
        return true;
    boggle_board_free(board);
    return false;
}

/* Any number that is not on a board becomes -1. */
static bool read_coordinate(boggle_reader *reader, const char *what, int *coordinate) {
    const Token *token = boggle_token_peek(reader);
    uint64_t value = 0;
    if (!boggle_token_is_number(token)) return boggle_token_unexpected(reader, "%s", what);
    bool negative = token->text[0] == '-';
    boggle_digits(token->text + (negative || token->text[0] == '+'), &value);
    *coordinate = value >= BOGGLE_MAX_SIDE || (negative && value > 0) ? -1 : (int)value;
    token_take(reader);
    return true;
}

bool boggle_read_question(boggle_reader *reader, boggle_board *board, boggle_words *words,
                          boggle_cell *from) {
    if (!read_shape(reader, board)) return false;
    if (!board->rows) *board = (boggle_board){5, 5, NULL};
    if (boggle_read_rows(reader, board, "") &&
        (read_word(reader, words) || boggle_token_unexpected(reader, "a word")) &&
        read_coordinate(reader, "the start cell's row", &from->y) &&
        read_coordinate(reader, "the start cell's column", &from->x) &&
        read_end(reader, "the start cell"))
        return true;
    boggle_board_free(board);
    return false;
}

static ptrdiff_t read_slashed(void *context, char *bytes, size_t size) {
    const char **text = context;
    size_t count = 0;
    for (; count < size && **text; ++*text) bytes[count++] = (char)(**text == '/' ? '\n' : **text);
    return (ptrdiff_t)count;
}

bool boggle_board_parse(boggle_board *board, const char *text, boggle_error *error) {
    *board = (boggle_board){0};
    boggle_reader *reader = boggle_reader_new(read_slashed, &text);
    if (!reader) return boggle_fail(error, 0, "out of memory");
    bool read = boggle_read_board(reader, board);
    if (!read && error) *error = reader->error;
    boggle_reader_free(reader);
    return read;
}
