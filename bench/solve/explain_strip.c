#include "explain_strip.h"

enum { INDENT = 2, GAP = 3 };

bool strip_fits(const boggle_board *board, size_t cell_width) {
    return board->rows <= STRIP_SIDE && board->cols <= STRIP_SIDE &&
           INDENT + (size_t)board->cols * (cell_width + 1) <= STRIP_WIDTH;
}

Strip strip_new(const boggle_board *board, size_t cell_width, size_t text_width, Text *output) {
    size_t drawn = board ? (size_t)board->cols * (cell_width + 1) : 0;
    return (Strip){.rows = board ? board->rows : 0,
                   .drawn_width = drawn,
                   .frame_width = (drawn > text_width ? drawn - 1 : text_width) + GAP,
                   .output = output};
}

void strip_begin_frame(Strip *strip, const char *caption, const char *footer) {
    if (strip->frames > 0 && INDENT + (strip->frames + 1) * strip->frame_width > STRIP_WIDTH + GAP)
        strip_end(strip);
    for (int y = 0; strip->frames > 0 && y < strip->rows; y++)
        text_repeat(&strip->lines[y + 1], " ", strip->frame_width - strip->drawn_width);
    strip->frames++;
    text_add_padded(&strip->lines[0], caption, -(int)strip->frame_width);
    text_add_padded(&strip->lines[strip->rows + 1], footer, -(int)strip->frame_width);
}

void strip_add_cell(Strip *strip, int y, const char *cell) {
    text_printf(&strip->lines[y + 1], "%s ", cell);
}

void strip_end(Strip *strip) {
    for (int i = 0; i < strip->rows + 2; i++) {
        Text *line = &strip->lines[i];
        while (line->size > 0 && line->bytes[line->size - 1] == ' ') line->size--;
        text_printf(strip->output, "%*s%s\n", line->size ? INDENT : 0, "", text_string(line));
        text_free(line);
    }
    text_add(strip->output, "\n");
    strip->frames = 0;
}
