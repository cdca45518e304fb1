/* Boards as people write them. reader_test.c has the formats around them. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "boggle.h"
#include "readings.h"
#include "test.h"
#include "transcript.h"

#include <string.h>

static void check_boards(const char *const *texts, size_t count, const char *expected) {
    for (size_t i = 0; i < count; i++)
        check_reading(AS_BOARD, texts[i], strlen(texts[i]), expected);
}

TEST(quotes_brackets_tables_and_comments_hold_no_cell) {
    static const char *const texts[] = {
        "\"W\",\"I\",\"N\",\"D\"\r\n\"H\",\"A\",\"L\",\"O\"\r\n",
        "[['w','i','n','d'],['h','a','l','o']]",
        "{\n\t{'W', 'I', 'N', 'D'}, // top\n\t{'H', 'A', 'L', 'O'},\n};",
        "[\"wind\", \"halo\"]",
        "[\n[\n'W',\n'I',\n'N', # so far,\n'D'\n],\n[\n'H',\n'A',\n'L',\n'O'\n]\n]",
        "['W', 'I', 'N', 'D',\n 'H', 'A', 'L', 'O']",
        "((w i n d) (h a l o))",
        "[W] [I] [N] [D]\n[H] [A] [L] [O]",
        "“WIND”\n“HALO”",
        "| W | I | N | D |\n|:-:|-|---|---|\n| H | A | L | O |",
        "2x4\n+-+-+-+-+\n|W|I|N|D|\n+-+-+-+-+\n|H|A|L|O|\n+-+-+-+-+\n",
        "┌─┬─┬─┬─┐\n│W│I│N│D│\n├─┼─┼─┼─┤\n│H│A│L│O│\n└─┴─┴─┴─┘\n",
        "# from a friend\nWIND # top\n## G O N E\n#\nHALO\n// the end",
        "```csv\nWIND\nHALO\n```",
        "- WIND\n- HALO",
        "WIND/HALO\n",
        "WIND//HALO",
        ",W,I,N,D,\n,,,,,\n,H,A,L,O,",
        "W\t\tI\t\tN\t\tD\nH\t\tA\t\tL\t\tO",
        "\tW,I,N,D\nH,\tA,L,O",
        "\tW I N D\nH\tA\tL\tO",
    };
    check_boards(texts, COUNT_OF(texts), "[2x4 WINDHALO]");
}

TEST(a_title_is_skipped_with_a_note) {
    static const char *const texts[] = {
        "Sunday's puzzle\n\nWIND\nHALO",
        "Puzzle\nW I N D\nH A L O",
        "Daily puzzle 12\nWIND\nHALO",
        "낱말 찾기\nWIND\nHALO",
        "Grid:\nWIND\nHALO",
        "Pictures of a day\nW,I,N,D\nH,A,L,O",
        "My first board\nwind\nhalo",
        "== Puzzle corner ==\nset by me\n2 4\nWIND\nHALO",
        "Letters,,,\nW,I,N,D\nH,A,L,O",
        "Board: WIND\nHALO",
        "grid = [['w','i','n','d'],\n        ['h','a','l','o']]",
        "char grid[2][5] = {\"WIND\", \"HALO\"};",
        "{\"board\": [\"WIND\", \"HALO\"]}",
    };
    check_boards(texts, COUNT_OF(texts), "[2x4 WINDHALO] #1");
}

TEST(a_title_with_a_number_is_skipped_only_above_a_whole_square) {
    static const char *const texts[] = {
        "Quiz 7\nWIND\nHALO\nTREE\nSTAR",
        "Set 25\nW I N D\nH A L O\nT R E E\nS T A R",
        "Round 2 (9 June)\n\n4 4\nwind\nhalo\ntree\nstar\n",
        "Quiz 7\nset by me\nWIND\nHALO\nTREE\nSTAR",
    };
    check_boards(texts, COUNT_OF(texts), "[4x4 WINDHALOTREESTAR] #1");
    static const char *const doubtful[] = {
        "Wind 7\nhalo\ntree\nstar",
        "Quiz 7\nWIND\nHALO",
        "QUIZ 7\nWIND\nHALO\nTREE\nSTAR",
        "W i n 7\nh a l o\nt r e e\ns t a r\ne n d s",
    };
    check_boards(doubtful, COUNT_OF(doubtful),
                 " !1: found \"7\", expected only letters A-Z in a row (if the first line is a "
                 "title, put ## before it)");
}

TEST(a_first_row_with_a_slip_is_no_title) {
    static const Example examples[] = {
        {AS_BOARD, "W1ND\nHALO\nTREE", " !1: found \"1\" in the row"},
        {AS_BOARD, "W1nd\nhalo\ntree", " !1: found \"1\" in the row"},
        {AS_BOARD, "WIND:\nHALO\nTREE", " !1: found \":\" in the row"},
        {AS_BOARD, "W I N D (first)\nH A L O\nT R E E", " !1: found the row \"FIRST\""},
        {AS_BOARD, "W,I,N,D,,my best\nH,A,L,O,,\nT,R,E,E,,", " !1: found the tile \"my\""},
        {AS_BOARD, "Wind <- first\nhalo\ntree", " !1: found \"<\" in the row"},
        {AS_BOARD, "(first) WIND\nHALO\nTREE", " !1: found the row \"WIND\""},
        {AS_BOARD, "first W I N D\nH A L O\nT R E E", " !1: found the row"},
        {AS_BOARD, "→ WIND\nHALO\nTREE", " !1: found \"→\" in the row"},
        {AS_BOARD, "WND (first)\nHALO\nTREE", " !1: found the row \"FIRST\""},
        {AS_BOARD, "Word search\nWIND\nHALO",
         " !1: found the row \"SEARCH\" of 6 letters, expected 4 as in the first row (if the first "
         "line is a title, put ## before it)"},
        {AS_BOARD, "WÏND\nHALO\nTREE", " !1: found \"Ï\" in the row"},
        {AS_BOARD, "#IND\nHALO\nTREE", " !1: found \"#\" in the row"},
        {AS_BOARD, "# I N D\nH A L O\nT R E E", " !1: found \"#\" before single letters"},
        {AS_BOARD, "W I 7 D\nH A L O\nT R E E", " !1: found \"7\""},
        {AS_BOARD, "WIN\nHALO\nTREE", " !2: found the row \"HALO\" of 4 letters, expected 3"},
        {AS_BOARD, "Win\nhalo\ntree", " !2: found the row \"HALO\" of 4 letters, expected 3"},
        {AS_BOARD, "WINDOWS\nHALO\nTREE", " !2: found the row \"HALO\" of 4 letters, expected 7"},
        {AS_BOARD, "WI ND\nHALO\nTREE", " !2: found the row \"HALO\""},
        {AS_BOARD, "- I N D\nH A L O", " !2: found the row \"HALO\" of 4 letters, expected 3"},
        {AS_BOARD, "3 4\nWIND\nHALO", " !3: found the end of the input, expected row 3"},
        {AS_BOARD, "WIND\nHALO\nsolved", " !3: found the row \"SOLVED\""},
        {AS_BOARD, "WIND HALO\nsolved", " !2: found the row \"SOLVED\""},
        {AS_BOARD, "3x4 WIND\nHALO\nTREE\nSTAR", " !4: found \"STAR\", expected the end"},
        {AS_BOARD, "WIND\nHALO\nsolved it\nyesterdays", " !3: found the row \"SOLVED\""},
        {AS_BOARD, "WIND HALO\nTREE\nSTAR\nEND", " !4: found the row \"END\""},
        {AS_BOARD, "WIND\nQu Qu", " !2: found the tile \"Qu\""},
        {AS_BOARD, "My puzzle\nWIND\nHALO\nTRE", " #1 !4: found the row \"TRE\""},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(a_missing_cell_is_an_error) {
    static const Example examples[] = {
        {AS_BOARD, "W,I,\n,A,L", " !2: found an empty cell at the start of the row"},
        {AS_BOARD, "\tI\tN\nH\tA\t", " !1: found an empty cell at the start of the row"},
        {AS_BOARD, "W,,\n,A,\n,,E", " !2: found an empty cell at the start of the row"},
        {AS_BOARD, "W\t\tN\nH\tA\t", " !1: found an empty cell between two letters"},
        {AS_BOARD, "|W|I| |\n|H| |L|", " !2: found an empty cell between two letters"},
        {AS_BOARD, "[['w','i',''],['','a','l']]", " !1: found an empty cell at the start"},
        {AS_BOARD, "[['w','i'],['h'],['t']]", " !1: found the row \"H\" of 1 letter"},
        {AS_BOARD, "[['w',\n'',\n'n']]", " !3: found an empty cell before \"n\""},
        {AS_BOARD, "W I -\nH A -", " !1: found \"-\" in the row"},
        {AS_CASES, "1\nW,I,\n,A,L\n0", " !3: found an empty cell at the start of the row"},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(a_board_that_reads_two_ways_is_doubted_until_its_shape_is_stated) {
    static const Example examples[] = {
        {AS_BOARD, "Game\nWIND\nHALO", "[3x4 GAMEWINDHALO] ?1"},
        {AS_BOARD, "word game\nWIND", "[3x4 WORDGAMEWIND] ?1"},
        {AS_BOARD, "Word game\nW I N D", "[3x4 WORDGAMEWIND] ?1"},
        {AS_BOARD, "GAME\nW I N D", "[2x4 GAMEWIND] ?1"},
        {AS_BOARD, "\nGAME\n\nWIND\nHALO", "[3x4 GAMEWINDHALO] ?2"},
        {AS_BOARD, "WORD GAME\nWIND\nHALO", "[4x4 WORDGAMEWINDHALO] ?1"},
        {AS_BOARD, "WIND\nHALO\nhail", "[3x4 WINDHALOHAIL] ?3"},
        {AS_BOARD, "W I\nH A\nHI", "[3x2 WIHAHI] ?3"},
        {AS_BOARD, "WI\nHA\nHI AH", "[4x2 WIHAHIAH] ?3"},
        {AS_BOARD, "WI\nHA\n\nND\nLO", "[4x2 WIHANDLO] ?4"},
        {AS_BOARD, "\"WI\"\r\n\"HA\"\r\n,\r\n# next\r\nND\r\nLO", "[4x2 WIHANDLO] ?5"},
        {AS_BOARD, "WI\n\nHA\n\n\nND\n\nLO", "[4x2 WIHANDLO] ?6"},
        {AS_BOARD, "WI\nHA\n# no gap\nND\n\n", "[3x2 WIHAND]"},
        {AS_BOARD, "W\nI\nN\nD", "[4x1 WIND] ?1"},
        {AS_BOARD, "4x1\nW\nI\nN\nD", "[4x1 WIND]"},
        {AS_BOARD | TABLETOP, "a b\nc Qu\nd e", "[3x2 ABCQDE]"},
        {AS_CASES, "1 A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL\nM\nN\nO\nP\nQ\nR\nS\nT\nU\nV\nW\nX\nY 0",
         "[25x1 ABCDEFGHIJKLMNOPQRSTUVWXY] ?1"},
        {AS_BOARD, "GAME\n\nWIND\n\nHALO", "[3x4 GAMEWINDHALO]"},
        {AS_BOARD, "|G|O|\n|-|-|\n|W|I|\n|H|A|", "[3x2 GOWIHA]"},
        {AS_BOARD, "3x4\nGame\nWIND\nHALO", "[3x4 GAMEWINDHALO]"},
        {AS_BOARD, "A,B,C\nW,I,N", "[2x3 ABCWIN] ?1"},
        {AS_BOARD, "A,B,C\nD,E,F", "[2x3 ABCDEF]"},
        {AS_BOARD, "WINDHALOTREESTAR", "[1x16 WINDHALOTREESTAR] ?1"},
        {AS_BOARD, "WINDHALOTREESTAQU", "[1x17 WINDHALOTREESTAQU] ?1"},
        {AS_BOARD, "WINDHALOTREESTARS", "[1x17 WINDHALOTREESTARS]"},
        {AS_BOARD, "1x16 WINDHALOTREESTAR", "[1x16 WINDHALOTREESTAR]"},
        {AS_BOARD, "W I N, H A L", "[1x6 WINHAL] ?1"},
        {AS_CASES, "1\nWINDHALOS\n0", "[1x9 WINDHALOS] ?2"},
        {AS_BOARD | TABLETOP, "WINDHALOTREESTA", "[1x15 WINDHALOTREESTA] ?1"},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(qu_is_one_cell_under_the_tabletop_rule) {
    static const Example examples[] = {
        {AS_BOARD | TABLETOP, "2 3\nA  Qu B  \nQu Q  U\n", "[2x3 AQBQQU]"},
        {AS_BOARD | TABLETOP, "Qu Qu\nA qu", "[2x2 QQAQ]"},
        {AS_BOARD | TABLETOP, "[[\"Qu\",\"A\"],[\"B\",\"Qu\"]]", "[2x2 QABQ]"},
        {AS_BOARD | TABLETOP, "2 1\nQu\nA", "[2x1 QA]"},
        {AS_BOARD | TABLETOP, "Qu\nA\nQu", "[3x1 QAQ]"},
        {AS_BOARD | TABLETOP, "QU AB", "[2x2 QUAB]"},
        {AS_BOARD | TABLETOP, "QUA/BQU", "[2x3 QUABQU]"},
        {AS_BOARD | TABLETOP, "QUA/BQU/CD", "[3x2 QABQCD]"},
        {AS_BOARD | TABLETOP, "AB/QuQu/QU", "[3x2 ABQQQU]"},
        {AS_BOARD | TABLETOP, "QUA/QUQU", "[2x2 QAQQ]"},
        {AS_BOARD | TABLETOP, "QUA/BCD/EF", " !1: found the row \"EF\" of 2 letters, expected 3"},
        {AS_BOARD | TABLETOP, "quabcdefg", "[3x3 QUABCDEFG]"},
        {AS_BOARD | TABLETOP, "quabcdefgh", "[3x3 QABCDEFGH]"},
        {AS_BOARD | TABLETOP, "windhalotreestar", "[4x4 WINDHALOTREESTAR]"},
        {AS_BOARD | TABLETOP, "2x3 QuABCDE", "[2x3 QABCDE]"},
        {AS_BOARD | TABLETOP, "A Th\nB C", " !1: found the tile \"Th\""},
        {AS_BOARD | TABLETOP, "2x1 Qu ?", " !1: found the tile \"Qu\" among single letters"},
        {AS_CASES | TABLETOP, "2\nA B\nC Qu\n1\nQUA\nQU\nAB\n0", "[2x2 ABCQ] QUA[2x2 QUAB]"},
        {AS_QUESTION | TABLETOP, "2x2\nA B\nC Qu\nI 0 1", "[2x2 ABCQ] I 0,1"},
        {AS_BOARD, "A B\nC Qu",
         " !2: found the tile \"Qu\" among single letters, expected one letter a cell; for a Qu "
         "tile, use `score` or `--rule tabletop`"},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(a_row_at_the_limit_may_have_a_qu_tile) {
    Text text = {0}, expected = {0};
    text_add(&text, "Qu");
    text_repeat(&text, "A", BOGGLE_MAX_SIDE - 1);
    text_printf(&expected, "[1x%d Q%s] ?1", BOGGLE_MAX_SIDE, text_string(&text) + 2);
    check_reading(AS_BOARD | TABLETOP, text.bytes, text.size, text_string(&expected));
    text_free(&text);
    text_free(&expected);
}

TEST(printed_rows_read_back_as_the_same_tabletop_board) {
    Random random = {4};
    for (size_t trial = 0; trial < 2000; trial++) {
        int rows = 1 + (int)random_below(&random, 4), cols = 1 + (int)random_below(&random, 10);
        Text text = {0}, expected = {0};
        text_add(&text, "1\n");
        if (rows == 1 || trial % 2) text_printf(&text, "%dx%d\n", rows, cols);
        text_printf(&expected, "[%dx%d ", rows, cols);
        for (int i = 1; i <= rows * cols; i++) {
            char letter = "QUA"[random_below(&random, 3)];
            text_printf(&text, "%c%s", letter, i % cols ? "" : "\n");
            text_printf(&expected, "%c", letter);
        }
        text_add(&text, "1\nU\n");
        text_add(&expected, "] U");
        check_reading(AS_CASES | TABLETOP, text.bytes, text.size, text_string(&expected));
        text_free(&text);
        text_free(&expected);
    }
}

TEST(one_board_a_line) {
    static const Example examples[] = {
        {AS_LINES | TABLETOP, "\xEF\xBB\xBF ab/cd \r\n\r\n# none\rquabcdefgh\n1x2 AB",
         "ab/cd[2x2 ABCD]quabcdefgh[3x3 QABCDEFGH]1x2 AB[1x2 AB]"},
        {AS_LINES | TABLETOP, "AB CD\r\n\r\nAB/C\nAB/CD",
         "AB CD[2x2 ABCD] !3: found the row \"C\""},
        {AS_LINES | TABLETOP, "\nabcdefgh\n", " !2: found one row of 8 letters"},
        {AS_LINES | TABLETOP, "quadhalotreestar\nwindhalo/treesta",
         "quadhalotreestar[4x4 QUADHALOTREESTAR] !2: found the row \"TREESTA\""},
        {AS_LINES, "windhalotreestar", " !1: found one row of 16 letters"},
        {AS_LINES, "", ""},
    };
    check_examples(examples, COUNT_OF(examples));
}

TEST(rows_as_text_are_counted_as_lines_and_have_no_title) {
    boggle_board board;
    boggle_error error;
    CHECK(!boggle_board_parse(&board, "AB/CD/E", &error) && error.line == 3);
    CHECK(!boggle_board_parse(&board, "my_boards/grid", &error) && error.line == 1);
    CHECK(boggle_board_parse(&board, "# this/that\nOur own board\nAB/CD\nEF", &error));
    CHECK(board.rows == 3 && memcmp(board.cells, "ABCDEF", 6) == 0);
    boggle_board_free(&board);
}
