/* Algospot's rule: a word may use a cell again, and each word is answered YES or NO. */
#include "answers.h"
#include "base/label.h"
#include "base/text.h"
#include "boggle.h"
#include "input.h"
#include "judge_limits.h"
#include "reference.h"
#include "rule.h"
#include "solver.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

static Solver reuse_solver_at(size_t index) {
    const boggle_solver *one = boggle_solver_at(index);
    if (!one) return (Solver){0};
    return (Solver){.name = one->name,
                    .idea = one->idea,
                    .complexity = one->complexity,
                    .step = one->step,
                    .max_length = one->max_length > 0 ? one->max_length : BOGGLE_MAX_LENGTH,
                    .reuse = one};
}

static void find_words(const Input *input, uint32_t *answers) {
    bool *found = reference_answers(input);
    for (size_t i = 0, count = input_words(input); i < count; i++) answers[i] = found[i];
    free(found);
}

static Label word_label(size_t number, uint32_t answer) {
    return label("word %zu should be %s", number, answer ? "YES" : "NO");
}

static void print_words(const Input *input, const uint32_t *answers, Text *text) {
    bool *found = answers_as_found(answers, input_words(input));
    input_print_answers(input, found, text);
    free(found);
}

const Rule reuse_rule = {
    .unit = "word",
    .has_judge = true,
    .lesson =
        {
            .introduction =
                "BOGGLE is a programming exercise of the site Algospot: can a word be traced on a "
                "grid of letters, moving to any of the eight neighbours, when a cell may be used "
                "again? The site's judge, a program that tests solutions, allows 10 s for 500 "
                "words of up to 10 letters on 5×5 boards. Plain recursion (naive) tries every "
                "path, and expands each cell on it: it looks at the neighbours for the next "
                "letter. "
                "Dynamic programming (dp) keeps a cache of the cells that have failed at each "
                "letter, so it never repeats that work.",
            .plain = "naive",
            .improved = "dp",
            .fast = "bitset",
            .pruned = "pruned",
            .waste = "solves the same subproblems again and again",
            .improvement = "cache",
            .overhead_heading = "What the cache costs",
            .usual = {JUDGE_SIDE, JUDGE_SIDE, JUDGE_LENGTH, JUDGE_WORDS},
            .typical = {"planted", "random", "dictionary"},
            .main_solvers = {{"naive", "plain recursion"},
                             {"pruned", "recursion with shortcuts"},
                             {"dp", "recursion with a cache"},
                             {"bitset", "all paths at once, as bits"}},
        },
    .solver_at = reuse_solver_at,
    .find_answers = find_words,
    .describe_answer = word_label,
    .print_answers = print_words,
};
