/* The text formats: the judge's cases and the start-cell question. */
#include "boggle.h"
#include "reader.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>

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

bool boggle_read_question(boggle_reader *reader, boggle_board *board, boggle_words *words,
                          boggle_cell *from) {
    if (!boggle_read_shape(reader, board)) return false;
    if (!board->rows) *board = (boggle_board){5, 5, NULL};
    if (boggle_read_rows(reader, board) &&
        (boggle_read_word(reader, words) || boggle_token_unexpected(reader, "a word")) &&
        boggle_read_coordinate(reader, "the start cell's row", &from->y) &&
        boggle_read_coordinate(reader, "the start cell's column", &from->x) &&
        boggle_read_end(reader, "the start cell"))
        return true;
    boggle_board_free(board);
    return false;
}
