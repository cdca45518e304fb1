#include "arguments.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "command.h"
#include "names.h"
#include "problem/input.h"
#include "values.h"
#include "workloads/word_list.h"
#include "workloads/workload.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As ROW/ROW/..., which `score` reads. Without its size, a single row would be read as a square. */
static void print_on_one_line(const boggle_board *board, Text *text) {
    if (board->rows == 1) text_printf(text, "1x%d ", board->cols);
    board_print(board, "/", text);
    text_add(text, "\n");
}

static bool print_cases(Generator *generator, uint64_t cases, bool only_boards, Error *error) {
    enum { OUTPUT_BLOCK = 1 << 16 }; /* bytes, past which the output is not held back */
    Text text = {0};
    bool written = true;
    if (!only_boards) text_printf(&text, "%zu\n", (size_t)cases);
    while (written && cases-- > 0) {
        Case one = only_boards ? generator_next_board(generator) : generator_next(generator);
        if (only_boards)
            print_on_one_line(&one.board, &text);
        else
            case_print(&one, generator->workload->rule, &text);
        case_free(&one);
        if (cases == 0 || text.size > OUTPUT_BLOCK) written = flush_output(&text, error);
    }
    text_free(&text);
    return written;
}

static ExitCode gen(const Arguments *arguments, Error *error) {
    RuleId rule = RULE_REUSE;
    if (!rule_flag(arguments, &rule, error)) return EXIT_ERROR;
    const Workload *workload = workload_named(rule, arguments->operands[0], error);
    if (!workload) return EXIT_ERROR;
    const char *file = flag_value(arguments, "words");
    bool only_boards = flag_value(arguments, "only-boards");
    Shape shape = {0};
    uint64_t cases = 1, count = 0, seed = 0;
    boggle_words dictionary = {0};
    Label origin = {""};
    bool done =
        shape_flags(arguments, rule, BOGGLE_MAX_SIDE, BOGGLE_MAX_LENGTH, &shape, error) &&
        whole_flag(arguments, "count", 1, MOST_WORDS, &count, error) &&
        whole_flag(arguments, "cases", 1, INT32_MAX, &cases, error) &&
        seed_flag(arguments, &seed, error) &&
        (!workload->needs_dictionary || dictionary_load(&dictionary, rule, file, &origin, error));
    if (done && !file && !only_boards && origin.text[0]) note("the list is %s", origin.text);
    shape.count = (size_t)count;
    if (done) shape = usual_shape(workload, shape, &dictionary);
    if (done && (done = workload_takes(workload, shape, &dictionary, error))) {
        Generator generator = generator_new(workload, shape, seed, &dictionary);
        done = print_cases(&generator, cases, only_boards, error);
        generator_free(&generator);
    }
    boggle_words_free(&dictionary);
    return done ? EXIT_DONE : EXIT_ERROR;
}

const Command gen_command = {
    .name = "gen",
    .summary = "print a workload in the judge's format",
    .description = "Prints boards and words of one workload. The same flags give the same bytes on "
                   "every platform.",
    .usage = {"WORKLOAD [FLAG...]"},
    .examples = {"all-a", "walled --cases 50 --count 10 > slow.in",
                 "snake --size 64x200 --length 1000",
                 "dice --rule tabletop --only-boards --cases 100 > boards.txt"},
    .flags = {RULE_FLAG,
              {"size", "RxC", "the board, up to 4096x4096 (default 5x5; tabletop 4x4)"},
              {"length", "L",
               "letters in a word, up to 100000 (default 10; for dice and near-best, any)"},
              {"count", "N",
               "words on a board (default 10, or 1 where the workload has only one; for dice and "
               "near-best, the whole list)"},
              {"cases", "C", "boards (default 1)"},
              {"seed", "S", "default 1"},
              WORDS_FLAG,
              {"only-boards", NULL,
               "print no words, and each board on one line, as score reads them"}},
    .least_operands = 1,
    .most_operands = 1,
    .run = gen,
};
