#include "layout.h"

#include "internal.h"
#include "reader.h"

enum { JOINTS = COMMA | SEMICOLON | BAR | TAB | BRACKET };

unsigned boggle_letter_cases(const char *text, size_t length) {
    unsigned cases = 0;
    for (size_t i = 0; i < length; i++)
        if (capital(text[i]) == 'Q')
            i += i + 1 < length && is_qu(text + i);
        else if (capital(text[i]) != BOGGLE_FOREIGN)
            cases |= capital(text[i]) == text[i] ? CAPITALS : SMALL_LETTERS;
    return cases;
}

/* Of two lines that disagree, the one with more delimiters has the empty cell. */
static bool agrees(boggle_reader *reader, Spacing *usual, size_t count, size_t line,
                   const char *place) {
    if (!usual->line) *usual = (Spacing){count, line};
    return count == usual->count ||
           boggle_reader_fail(reader, count > usual->count ? line : usual->line,
                              "found an empty cell %s, expected a letter", place);
}

/* Cells line up if each row starts after as many delimiters, and all cells are as far apart. Tabs
 * are mere space beside a comma or a bar, and before a row whose cells they do not part. */
static bool lines_up(boggle_reader *reader, Layout *layout, const Piece *piece, size_t column) {
    static const char at_start[] = "at the start of the row";
    const Gap *gap = &piece->gap, *lead = &layout->lead;
    if (column == 0) layout->lead = *gap;
    bool has_lead = lead->kinds & (LINE_BREAK | BRACKET);
    if (column == 0)
        return !has_lead ||
               agrees(reader, &layout->commas_before, gap->commas, piece->line, at_start);
    if (gap->commas > 1)
        return boggle_reader_fail(reader, piece->line,
                                  "found an empty cell before %s, expected a letter",
                                  boggle_quote(piece->text, piece->length).text);
    size_t step = gap->bars ? gap->bars : gap->tabs, before = gap->bars ? lead->bars : lead->tabs;
    if (step == 0 || gap->commas > 0) return true;
    return (!has_lead || agrees(reader, &layout->before_row, before, piece->line, at_start)) &&
           agrees(reader, &layout->between_cells, step, piece->line, "between two letters");
}

static void note_oddity(Layout *layout, size_t line, const char *oddity) {
    if (layout->oddity) return;
    layout->odd_line = line;
    layout->oddity = oddity;
}

/* Compares the line that has ended with the one above. Where the top differs from what follows, the
 * top is the odd one, since it may be a title. */
static void end_line(Layout *layout) {
    const LineStyle *line = &layout->line, *above = &layout->above;
    size_t blamed = layout->lines == 2 ? above->number : line->number;
    if (layout->lines > 2 && line->blank_lines_before > above->blank_lines_before)
        note_oddity(layout, line->number, "follows a blank line");
    if (layout->lines > 2 && line->blank_lines_before < above->blank_lines_before)
        note_oddity(layout, layout->lines == 3 ? layout->first_line : line->number,
                    "is spaced unlike the other rows");
    if (layout->lines > 1 &&
        (line->pieces != above->pieces || line->has_whole_row != above->has_whole_row ||
         (line->cases && above->cases && line->cases != above->cases)))
        note_oddity(layout, blamed, "is written unlike the other rows");
    layout->above = *line;
}

static void add_style(Layout *layout, const Piece *piece) {
    if (layout->lines == 0 || piece->gap.kinds & LINE_BREAK) {
        end_line(layout);
        layout->lines++;
        layout->line =
            (LineStyle){.number = piece->line, .blank_lines_before = piece->gap.blank_lines};
    }
    layout->line.pieces++;
    layout->line.cases |= boggle_letter_cases(piece->text, piece->length);
    layout->line.has_whole_row |= piece->length > 1;
}

bool boggle_layout_add(boggle_reader *reader, Layout *layout, const Piece *piece, size_t column) {
    if (!layout->first_line) {
        layout->first_line = piece->line;
        layout->top_is_cells = piece->length == 1;
    }
    if (reader->in_board_file) add_style(layout, piece);
    if (column == 1) layout->joints = piece->gap.kinds & JOINTS;
    layout->uneven |= column > 1 && (piece->gap.kinds & JOINTS) != layout->joints;
    return piece->length > 1 || lines_up(reader, layout, piece, column);
}

/* A, B, C and so on, where the second row does not go on with the alphabet. */
static bool starts_with_column_names(const Layout *layout, const boggle_board *board) {
    if (board->rows < 2 || board->cols < 3 || layout->lines < 2 || !layout->top_is_cells)
        return false;
    for (int x = 0; x < board->cols; x++)
        if (board->cells[x] != 'A' + x) return false;
    return board->cells[board->cols] != 'A' + board->cols;
}

static bool could_be_square(const boggle_board *board) {
    int tiles = 0, side = LEAST_SIDE;
    for (int x = 0; x + 1 < board->cols; x++) tiles += is_qu(board->cells + x);
    while (side * side < board->cols - tiles) side++;
    return side * side <= board->cols;
}

static void doubt_one_row(boggle_reader *reader, const Layout *layout, const boggle_board *board) {
    /* Under the tabletop rule, this many may be a square with a letter too few or too many. */
    bool slipped = reader->tabletop && board->cols >= LEAST_SIDE * LEAST_SIDE - 1;
    if (could_be_square(board) || layout->uneven || slipped)
        boggle_reader_warn(reader, layout->first_line,
                           "read %d letters as a board of one row: for another shape, put each row "
                           "on a line of its own; or write 1x%d before them",
                           board->cols, board->cols);
}

/* The judge's programs read 25 letters as 5x5, however they are laid out. */
static void doubt_one_column(boggle_reader *reader, const Layout *layout,
                             const boggle_board *board) {
    enum { LEAST_CELLS = 4 }; /* of a board with several rows and several columns */
    if (reader->in_board_file ? layout->lines >= LEAST_CELLS && !reader->slash_is_line_break
                              : board->rows == JUDGE_SQUARE * JUDGE_SQUARE)
        boggle_reader_warn(
            reader, layout->first_line,
            "read one letter a line as a %dx1 board: for another shape, put each row "
            "on one line; or write %dx1 above them",
            board->rows, board->rows);
}

void boggle_layout_doubt(boggle_reader *reader, Layout *layout, const boggle_board *board) {
    if (board->rows == 1) doubt_one_row(reader, layout, board);
    if (board->cols == 1) doubt_one_column(reader, layout, board);
    if (starts_with_column_names(layout, board))
        note_oddity(layout, layout->first_line, "looks like the names of columns");
    end_line(layout);
    if (layout->oddity && board->rows > 1 && board->cols > 1)
        boggle_reader_warn(reader, layout->odd_line,
                           "read the board as %dx%d with this line in it, though the line %s: put "
                           "## before each line that is not a row, or write %dx%d above the board",
                           board->rows, board->cols, layout->oddity, board->rows, board->cols);
}
