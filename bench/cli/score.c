#include "arguments.h"
#include "base/error.h"
#include "boggle.h"
#include "boggle_tabletop.h"
#include "command.h"
#include "names.h"
#include "problem/input.h"
#include "solve/scoring.h"
#include "solve/solve.h"
#include "values.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static bool score_boards(const Arguments *arguments, const SolveOptions *options, Error *error) {
    const char *board = flag_value(arguments, "board"), *list = flag_value(arguments, "words");
    const char *file = arguments->operand_count ? arguments->operands[0] : "-";
    if (!list) return fail(error, "score needs a word list: --words FILE");
    if (board && arguments->operand_count)
        return fail(error, "unexpected \"%s\": give either --board or a file of boards", file);
    if (options->path && !board) return fail(error, "--path needs --board");
    if (strcmp(list, "-") == 0 && strcmp(board ? board : file, "-") == 0)
        return fail(error, "the boards and --words cannot both be standard input");
    return board ? score_board(options, list, board, error)
                 : score_lines(options, list, file, error);
}

static ExitCode score(const Arguments *arguments, Error *error) {
    const char *name = flag_value(arguments, "solver");
    uint64_t min_length = BOGGLE_TABLETOP_MIN_LENGTH;
    SolveOptions options = {.rule = RULE_TABLETOP, .path = flag_value(arguments, "path")};
    if (!solver_under(options.rule, name ? name : "auto", &options.solver, error) ||
        !whole_flag(arguments, "min-length", 1, BOGGLE_MAX_LENGTH, &min_length, error) ||
        !decimal_flag(arguments, "timeout", 0.001, 86400, &options.timeout, error))
        return EXIT_ERROR;
    options.min_length = (size_t)min_length;
    return score_boards(arguments, &options, error) ? EXIT_DONE : EXIT_ERROR;
}

const Command score_command = {
    .name = "score",
    .summary = "score boards as in the tabletop game",
    .description =
        "Each cell is used once in a word, and Q spells QU. A word counts once: 3 or 4 letters "
        "score 1, 5 score 2, 6 score 3, 7 score 5, and more score 11. With --board it prints each "
        "word and its points, best first, and then the total. Otherwise it reads one board a line "
        "from FILE, or from standard input if FILE is - or missing, and prints BOARD SCORE. The "
        "time is exponential at worst.",
    .usage = {"--words FILE --board BOARD [FLAG...]", "--words FILE [FLAG...] [FILE]"},
    .examples = {"--words /usr/share/dict/words --board PERS/LATG/SINE/TERS",
                 "--words list.txt boards.txt"},
    .flags =
        {{"words", "FILE", "the word list"},
         {"board", "FILE|ROW/ROW/...", "one board, from a file, as rows or as a square's letters"},
         {"path", NULL, "append the cells of each word"},
         {"min-length", "N",
          "leave out words of fewer letters (default 3; Big Boggle, on 5x5, needs --min-length "
          "4)"},
         {"solver", "NAME", "default auto"},
         {"timeout", "SECONDS", "stop with an error after this long on one board"}},
    .most_operands = 1,
    .rule = RULE_TABLETOP,
    .run = score,
};
