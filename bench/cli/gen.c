#include "base/files.h"
#include "cli.h"

static bool print_cases(Generator *generator, uint64_t cases, Error *error) {
    Text text = {0};
    bool written = true;
    text_printf(&text, "%zu\n", (size_t)cases);
    while (written && cases-- > 0) {
        Case one = generator_next(generator);
        case_print(&one, &text);
        case_free(&one);
        if (cases == 0 || text.size > 1 << 16) written = flush_output(&text, error);
    }
    text_free(&text);
    return written;
}

static ExitCode gen(const Arguments *arguments, Error *error) {
    const Workload *workload = workload_named(arguments->operands[0], error);
    if (!workload) return EXIT_ERROR;
    Shape shape;
    uint64_t count = usual_count(workload), cases = 1, seed = 0;
    boggle_words dictionary = {0};
    bool done = shape_flags(arguments, BOGGLE_MAX_SIDE, BOGGLE_MAX_LENGTH, &shape, error) &&
                whole_flag(arguments, "count", 1, MOST_WORDS, &count, error) &&
                whole_flag(arguments, "cases", 1, INT32_MAX, &cases, error) &&
                seed_flag(arguments, &seed, error) &&
                (!workload->needs_dictionary ||
                 dictionary_load(&dictionary, flag_value(arguments, "words"), error));
    shape.count = (size_t)count;
    if (done && (done = workload_takes(workload, shape, &dictionary, error))) {
        Generator generator = generator_new(workload, shape, seed, &dictionary);
        done = print_cases(&generator, cases, error);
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
                 "snake --size 64x200 --length 1000"},
    .flags =
        {
            {"size", "RxC", "the board, up to 4096x4096 (default 5x5)", false},
            {"length", "L", "letters in a word, up to 100000 (default 10)", false},
            {"count", "N", "words on a board (default 10, or 1 where the workload has only one)",
             false},
            {"cases", "C", "boards (default 1)", false},
            {"seed", "S", "default 1", false},
            {"words", "FILE", "the word list for dictionary (default: the system's)", false},
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = gen,
};
