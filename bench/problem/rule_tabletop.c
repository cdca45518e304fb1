/* The rule of the tabletop game: a word uses each cell once, and each board gets a score. */
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "boggle_tabletop.h"
#include "input.h"
#include "rule.h"
#include "solver.h"
#include "tabletop_reference.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static int in_order(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Leaves the words that could score, each once, in alphabetical order. */
static void keep_scoring_words(boggle_words *words) {
    const char **sorted = allocate(words->count, sizeof *sorted);
    for (size_t i = 0; i < words->count; i++) sorted[i] = boggle_word(words, i);
    qsort(sorted, words->count, sizeof *sorted, in_order);
    Case kept = {0};
    for (size_t i = 0; i < words->count; i++)
        if (strlen(sorted[i]) >= BOGGLE_TABLETOP_MIN_LENGTH && !strchr(sorted[i], BOGGLE_FOREIGN) &&
            (i == 0 || strcmp(sorted[i], sorted[i - 1]) != 0))
            words_add(&kept.words, sorted[i]);
    free(sorted);
    boggle_words_free(words);
    *words = kept.words;
}

static Solver tabletop_solver_at(size_t index) {
    const boggle_tabletop_solver *one = boggle_tabletop_solver_at(index);
    if (!one) return (Solver){0};
    return (Solver){.name = one->name,
                    .idea = one->idea,
                    .complexity = one->complexity,
                    .step = one->step,
                    .max_length = one->max_length,
                    .tabletop = one};
}

static void score_boards(const Input *input, uint32_t *answers) {
    TabletopReference *reference =
        tabletop_reference_new(&input->cases[0].words, BOGGLE_TABLETOP_MIN_LENGTH);
    for (size_t i = 0; i < input->count; i++)
        answers[i] =
            (uint32_t)tabletop_reference_score(reference, &input->cases[i].board, NULL).points;
    tabletop_reference_free(reference);
}

static Label score_label(size_t number, uint32_t points) {
    return label("board %zu should score %" PRIu32, number, points);
}

static void print_scores(const Input *input, const uint32_t *answers, Text *text) {
    for (size_t i = 0; i < input->count; i++) {
        board_print(&input->cases[i].board, "/", text);
        text_printf(text, " %" PRIu32 "\n", answers[i]);
    }
}

const Rule tabletop_rule = {
    .unit = "board",
    .has_one_list = true,
    .lesson =
        {
            .introduction =
                "Which words of a list can be traced on a Boggle board, moving to any of the eight "
                "neighbours, when a word may use each cell only once? Plain recursion (naive) "
                "searches the board for each word in turn. A trie is a tree of the words' shared "
                "beginnings, with which one search finds them all.",
            .plain = "naive",
            .improved = "trie",
            .fast = "queue",
            .pruned = "pruned",
            .waste = "searches the board anew for each word",
            .improvement = "trie",
            .overhead_heading = "Where a trie starts to pay",
            .usual = {4, 4, SIZE_MAX, SIZE_MAX},
            .typical = {"dice"},
            .main_solvers = {{"naive", "backtracking, word by word"},
                             {"pruned", "backtracking with shortcuts"},
                             {"trie", "one walk for all the words"},
                             {"queue", "the trie's walk, breadth first"}},
        },
    .set_up_reader = boggle_reader_use_tabletop,
    .tidy_word_list = keep_scoring_words,
    .solver_at = tabletop_solver_at,
    .refuses_solver = boggle_tabletop_refuses,
    .find_answers = score_boards,
    .reference_is_exponential = true,
    .describe_answer = score_label,
    .print_answers = print_scores,
};
