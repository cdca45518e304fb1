#include "layout.h"

enum { JOINTS = COMMA | SEMICOLON | BAR | TAB | BRACKET };

unsigned boggle_letter_cases(const char *text, size_t length) {
    unsigned cases = 0;
    for (size_t i = 0; i < length; i++)
        if (i + 1 < length && is_qu(text + i))
            i++;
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

static void add_style(Layout *layout, const Piece *piece) {
    unsigned style = boggle_letter_cases(piece->text, piece->length) |
                     (piece->length > 1 ? WHOLE_ROW : SINGLE_LETTER);
    *(piece->line == layout->first_line ? &layout->top : &layout->below) |= style;
    if (piece->line > layout->last_line && piece->line > layout->first_line) {
        bool apart = piece->line > layout->last_line + 1 && !(piece->gap.kinds & DECORATION) &&
                     !(piece->gap.kinds & BAR);
        if (layout->lines++ == 0) layout->top_apart = apart;
        layout->spaced += apart;
    }
    layout->last_line = piece->line;
}

bool boggle_layout_add(boggle_reader *reader, Layout *layout, const Piece *piece, size_t column) {
    if (!layout->first_line) layout->first_line = piece->line;
    if (reader->in_board_file) add_style(layout, piece);
    if (column == 1) layout->joints = piece->gap.kinds & JOINTS;
    layout->uneven |= column > 1 && (piece->gap.kinds & JOINTS) != layout->joints;
    return piece->length > 1 || lines_up(reader, layout, piece, column);
}

/* A, B, C and so on, where the second row does not go on with the alphabet. */
static bool starts_with_column_names(const Layout *layout, const boggle_board *board) {
    if (board->cols < 3 || !(layout->top & SINGLE_LETTER)) return false;
    for (int x = 0; x < board->cols; x++)
        if (board->cells[x] != 'A' + x) return false;
    return board->cells[board->cols] != 'A' + board->cols;
}

static const char *why_no_row(const Layout *layout, const boggle_board *board) {
    if (layout->lines == 0 || board->rows == 1) return NULL;
    if (starts_with_column_names(layout, board)) return "looks like the names of columns";
    if (layout->top & ~layout->below) return "is written unlike the others";
    if (layout->top_apart && layout->spaced == 1 && layout->lines > 1) return "stands apart";
    return NULL;
}

static bool could_be_square(const boggle_board *board) {
    int tiles = 0, side = 3;
    for (int x = 0; x + 1 < board->cols; x++) tiles += is_qu(board->cells + x);
    while (side * side < board->cols - tiles) side++;
    return side * side <= board->cols;
}

void boggle_layout_doubt(boggle_reader *reader, const Layout *layout, const boggle_board *board) {
    bool slipped =
        reader->tabletop && board->cols >= 8; /* a square with a letter too few or many */
    if (board->rows == 1 && (could_be_square(board) || layout->uneven || slipped))
        boggle_reader_warn(reader, layout->first_line,
                           "read %d letters as a board of one row: for another shape, put each row "
                           "on a line of its own; or write 1x%d before them",
                           board->cols, board->cols);
    const char *why = why_no_row(layout, board);
    if (why)
        boggle_reader_warn(reader, layout->first_line,
                           "read %s as the first row, though it %s: put ## before a title or "
                           "header, or write %dx%d above the board",
                           boggle_quote(board->cells, (size_t)board->cols).text, why, board->rows,
                           board->cols);
}
