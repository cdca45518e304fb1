#include "boggle.h"
#include "internal.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

bool boggle_board_check(const boggle_board *board, boggle_error *error) {
    if (board->rows < 1 || board->cols < 1 || board->rows > BOGGLE_MAX_SIDE ||
        board->cols > BOGGLE_MAX_SIDE)
        return boggle_fail(error, 0, "found a %dx%d board, expected 1 to %d cells a side",
                           board->rows, board->cols, BOGGLE_MAX_SIDE);
    size_t cols = (size_t)board->cols;
    for (size_t i = 0; i < cell_count(board); i++)
        if (board->cells[i] < 'A' || board->cells[i] > 'Z')
            return boggle_fail(error, 0, "found byte 0x%02X at cell %zu,%zu, expected A-Z",
                               (unsigned char)board->cells[i], i / cols, i % cols);
    return true;
}

void boggle_board_frame(const boggle_board *board, char *framed) {
    size_t rows = (size_t)board->rows, cols = (size_t)board->cols, stride = cols + 2;
    memset(framed, 0, stride);
    for (size_t y = 0; y < rows; y++) {
        char *row = framed + (y + 1) * stride;
        row[0] = row[cols + 1] = 0;
        memcpy(row + 1, board->cells + y * cols, cols);
    }
    memset(framed + (rows + 1) * stride, 0, stride);
}

void boggle_board_free(boggle_board *board) {
    free(board->cells);
    *board = (boggle_board){0};
}
