#include "solve/solve.h"
#include "arguments.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "command.h"
#include "names.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "report/page/explore.h"
#include "solve/answering.h"
#include "solve/stream.h"
#include "values.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static bool write_explore_page(const char *path, const boggle_board *board, const char *word,
                               Error *error) {
    FILE *file = fopen(path, "w");
    if (!file) return fail_errno(error, "write", path);
    Text page = {0};
    explore_page(board, word, &page);
    bool written = fputs(text_string(&page), file) != EOF;
    text_free(&page);
    return (fclose(file) == 0 && written) || fail_errno(error, "write", path);
}

/* The board may come from a pipe, so it is read once, and handed on as rows. The line end keeps
 * them from being taken for the name of a file. */
static bool solve_with_page(const Arguments *arguments, const SolveOptions *options, Error *error) {
    const char *path = flag_value(arguments, "html"), *given = flag_value(arguments, "board");
    if (!options->explain) return fail(error, "--html needs --explain");
    if (!given || arguments->operand_count != 1 || flag_value(arguments, "words") ||
        flag_value(arguments, "format"))
        return fail(error, "--html needs --board and one word, with no --words or --format");
    if (options->from)
        return fail(error, "--from does not go with --html: the page searches the whole board");
    boggle_board board = {0};
    Text rows = {0};
    Error cause;
    bool solved = read_board_argument(given, options->rule, &board, error) &&
                  (explore_takes(&board, arguments->operands[0], &cause) ||
                   fail(error, "--html: %s", cause.text)) &&
                  write_explore_page(path, &board, arguments->operands[0], error);
    if (solved) board_print(&board, "/", &rows);
    text_add(&rows, "\n"); /* so that it cannot be taken for a file's name */
    solved = solved && answer_on_board(options, rows.bytes, NULL, arguments->operands, error);
    if (solved) note("open %s in a browser to step through the search", path);
    text_free(&rows);
    boggle_board_free(&board);
    return solved;
}

static bool solve_on_board(const Arguments *arguments, const SolveOptions *options, Error *error) {
    const char *board = flag_value(arguments, "board"), *words = flag_value(arguments, "words");
    if (flag_value(arguments, "format")) return fail(error, "--format does not go with --board");
    if ((words != NULL) == (arguments->operand_count > 0))
        return fail(error, "--board needs either words after it or --words FILE");
    if (words && strcmp(words, "-") == 0 && strcmp(board, "-") == 0)
        return fail(error, "--board and --words cannot both be standard input");
    return answer_on_board(options, board, words, arguments->operands, error);
}

static bool solve_file(const Arguments *arguments, const SolveOptions *options, Error *error) {
    enum { JUDGE, HASWORD };
    static const char *const formats[] = {"judge", "hasword", NULL};

    const char *file = arguments->operand_count ? arguments->operands[0] : "-";
    size_t format = JUDGE;
    if (!choice_flag(arguments, "format", formats, &format, error)) return false;
    if (flag_value(arguments, "words")) return fail(error, "--words needs --board");
    if (arguments->operand_count > 1)
        return fail(error, "unexpected \"%s\": give one file, or --board with words",
                    arguments->operands[1]);
    if (format == JUDGE) return answer_cases(options, file, error);
    if (options->from)
        return fail(error, "--from does not go with --format hasword, which has its own cell");
    return answer_question(options, file, error);
}

/* Refuses a flag that only the other rule has. */
static bool flags_suit(const Arguments *arguments, RuleId rule, Error *error) {
    static const struct {
        const char *flag;
        RuleId rule;
        const char *reason;
    } only[] = {
        {"explain", RULE_REUSE,
         "it draws one set of cells a letter, which needs cells to be reusable"},
        {"memory", RULE_REUSE, "the tabletop solvers run short of time first: see --timeout"},
        {"timeout", RULE_TABLETOP, "with reuse, the default solver takes polynomial time"},
    };
    for (size_t i = 0; i < COUNT_OF(only); i++)
        if (only[i].rule != rule && flag_value(arguments, only[i].flag))
            return fail(error, "--%s goes only with --rule %s: %s", only[i].flag,
                        rule_names[only[i].rule], only[i].reason);
    return true;
}

static ExitCode solve(const Arguments *arguments, Error *error) {
    const char *name = flag_value(arguments, "solver");
    boggle_cell from;
    uint64_t mib = 0;
    SolveOptions options = {.rule = RULE_REUSE,
                            .min_length = 1,
                            .from = flag_value(arguments, "from") ? &from : NULL,
                            .path = flag_value(arguments, "path"),
                            .explain = flag_value(arguments, "explain"),
                            .only_found = flag_value(arguments, "found")};
    if (!rule_flag(arguments, &options.rule, error) ||
        !flags_suit(arguments, options.rule, error) ||
        !solver_under(options.rule, name ? name : "auto", &options.solver, error) ||
        !cell_flag(arguments, "from", &from, error) || !memory_flag(arguments, &mib, error) ||
        !decimal_flag(arguments, "timeout", 0.001, 86400, &options.timeout, error))
        return EXIT_ERROR;
    options.memory = mib << 20;
    bool solved = flag_value(arguments, "html")    ? solve_with_page(arguments, &options, error)
                  : flag_value(arguments, "board") ? solve_on_board(arguments, &options, error)
                                                   : solve_file(arguments, &options, error);
    return solved ? EXIT_DONE : EXIT_ERROR;
}

const Command solve_command = {
    .name = "solve",
    .summary = "say which words are on a board",
    .description =
        "Prints WORD YES or WORD NO for each word. It reads the judge's format from FILE, "
        "or from standard input if FILE is - or missing. A board has up to 4096x4096 cells "
        "and a word up to 100000 letters.",
    .usage = {"[FLAG...] [FILE]", "--board BOARD (--words FILE | WORD...) [FLAG...]"},
    .examples = {"--solver dp cases.in", "--board CAT/ORE/DOG --explain CARROT",
                 "--board BAN/ANT/ERS --explain --html search.html BANANAS",
                 "--board board.txt --words /usr/share/dict/words --found"},
    .flags = {RULE_FLAG,
              {"solver", "NAME", "default auto"},
              {"format", "judge|hasword",
               "hasword reads a 5x5 board, a word and a start cell as y x, and prints exist or no "
               "exist"},
              {"board", "FILE|ROW/ROW/...", "one board, from a file or as rows"},
              {"words", "FILE", "a word list for --board"},
              {"from", "Y,X", "the word must start at this cell; cells count from 0"},
              {"path", NULL, "append the cells of one trace"},
              {"explain", NULL,
               "draw the search letter by letter, and count the states that naive and dp expand"},
              {"html", "FILE",
               "with --explain, --board and one word: also write a web page that steps through the "
               "search (up to 8x8 cells and 16 letters)"},
              {"found", NULL, "print only the words that are there"},
              {"memory", "MIB",
               "refuse a size for which the solver would need more (default 1024)"},
              {"timeout", "SECONDS",
               "under the tabletop rule: stop with an error after this long on one board"}},
    .most_operands = SIZE_MAX,
    .run = solve,
};
