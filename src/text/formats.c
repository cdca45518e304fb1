/* The text formats: the judge's cases, word lists and the start-cell question. */
#include "reader.h"
#include "vector/vector.h"

#include <inttypes.h>

/* A batch is small enough to stay in cache between being read, answered and printed. */
enum { BATCH_WORDS = 2048, BATCH_BYTES = 1 << 14 };

/* Boards may differ in shape, so a word too few or too many can pass for a change of height. */
static void doubt_height(boggle_reader *reader, const boggle_board *board, size_t line) {
    if (board->cols != reader->last_cols || board->rows == reader->last_rows) return;
    boggle_reader_warn(
        reader, line,
        "read a %dx%d board after a %dx%d one: check the number of words on line %zu, or "
        "write %dx%d above this board",
        board->rows, board->cols, reader->last_rows, board->cols, reader->count_line, board->rows,
        board->cols);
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
        !boggle_read_number(reader, "the number of cases", 0, INT32_MAX, &reader->cases))
        return BOGGLE_READ_ERROR;
    reader->in_cases = true;
    if (reader->cases_read == reader->cases) return end_cases(reader);
    reader->cases_read++;
    size_t line = boggle_token_peek(reader)->line;
    if (reader->token.length == 0)
        boggle_token_unexpected(reader, "case %" PRIu64 " of %" PRIu64, reader->cases_read,
                                reader->cases);
    if (reader->failed || !boggle_read_shape(reader, board)) return BOGGLE_READ_ERROR;
    bool stated = board->rows > 0;
    if (!boggle_read_rows(reader, board)) return BOGGLE_READ_ERROR;
    if (!stated) doubt_height(reader, board, line);
    reader->last_rows = board->rows;
    reader->last_cols = board->cols;
    reader->count_line = boggle_token_peek(reader)->line;
    reader->words_read = 0;
    if (boggle_read_number(reader, "the number of words", 0, INT32_MAX, &reader->words))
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
    size_t quoted = !reader->in_cases && token->length > 2 && token->text[0] == '"' &&
                    token->text[token->length - 1] == '"'; /* as in CSV */
    if (!boggle_words_add(words, token->text + quoted, token->length - 2 * quoted, &error))
        return boggle_reader_fail(reader, token->line, "%s", error.cause);
    if (!reader->in_cases && !(token->gap.kinds & LINE_BREAK) && reader->extra_words++ == 0) {
        reader->extra_line = token->line;
        reader->extra_word = boggle_quote(token->text, token->length);
    }
    token_take(reader);
    return true;
}

/* The fast path: as many plain lines as are at hand, up to `most`. */
static void scan_lines(boggle_reader *reader, boggle_words *words, size_t most) {
    size_t size = reader->end - reader->at, before = words->count;
    if (size > BATCH_BYTES) size = BATCH_BYTES;
    if (reader->held || reader->after_return || reader->gap.kinds != LINE_BREAK || most < 2) return;
    if (size > 64 * most) size = 64 * most; /* a short list should not reserve a whole batch */
    if (!boggle_words_reserve(words, size + WORDS_PADDING, most + WORDS_PADDING)) return;
    reader->at += vector_path()->scan_words(words, reader->text + reader->at, size, most);
    reader->line += words->count - before;
    if (words->count > before) reader->token.line = reader->line - 1;
}

/* A list that is all on one line has no columns. */
static void doubt_columns(boggle_reader *reader) {
    if (reader->extra_words == 0 || reader->words_read - reader->extra_words < 2) return;
    boggle_reader_warn(reader, reader->extra_line,
                       "read %s as a word, though it is not the first on its line: remove any "
                       "second column, or put each word on a line of its own",
                       reader->extra_word.text);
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
    doubt_columns(reader);
    if (!more && reader->in_cases)
        boggle_token_unexpected(reader, "word %" PRIu64 " of the %" PRIu64 " stated on line %zu",
                                reader->words_read + 1, reader->words, reader->count_line);
    if (words->count > first) return BOGGLE_READ_MORE; /* an error waits for the next call */
    return reader->failed ? BOGGLE_READ_ERROR : BOGGLE_READ_END;
}

bool boggle_read_question(boggle_reader *reader, boggle_board *board, boggle_words *words,
                          boggle_cell *from) {
    if (!boggle_read_shape(reader, board)) return false;
    if (!board->rows) *board = (boggle_board){5, 5, NULL};
    if (boggle_read_rows(reader, board) &&
        (read_word(reader, words) || boggle_token_unexpected(reader, "a word")) &&
        boggle_read_coordinate(reader, "the start cell's row", &from->y) &&
        boggle_read_coordinate(reader, "the start cell's column", &from->x) &&
        boggle_read_end(reader, "the start cell"))
        return true;
    boggle_board_free(board);
    return false;
}
