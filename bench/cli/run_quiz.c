#include "run_quiz.h"

#include "base/random.h"
#include "boggle.h"
#include "judge/answer_tests.h"
#include "judge/test.h"
#include "measure/plan.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/reference.h"
#include "problem/rule.h"
#include "runfolder/sample.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* Code may be written for one size alone, so the quiz is at a size that is going to be timed. */
static Shape size_for_quiz(const Plan *plan) {
    const Scenario *judges = plan_judges_scenario(plan);
    return judges ? judges->shape : plan->scenarios[0].scenario.shape;
}

/* The judge's board goes in the corner of one of Zs, or is cut to fit. */
static Case case_of_size(Shape shape, const char *cells) {
    Case one = case_new(shape.rows, shape.cols, 'Z');
    for (int i = 0; i < JUDGE_CELLS; i++)
        if (board_has(&one.board, i / JUDGE_SIDE, i % JUDGE_SIDE))
            *board_at(&one.board, i / JUDGE_SIDE, i % JUDGE_SIDE) = cells[i];
    return one;
}

/* Adds the first word of the input that has this answer, on a board of its own. */
static void add_first_with_answer(Input *quiz, const Input *input, const bool *answers,
                                  bool wanted) {
    for (const Case *one = input->cases; one < input->cases + input->count; one++)
        for (size_t n = 0; n < one->words.count; n++) {
            if (*answers++ != wanted) continue;
            input_add(quiz, case_on(&one->board));
            words_add(&quiz->cases[quiz->count - 1].words, boggle_word(&one->words, n));
            return;
        }
}

/* Slow code answers only the first boards, so those have one word each: a YES and a NO. Takes the
 * input over. */
static Input with_yes_and_no_first(Input input) {
    Input quiz = {.rule = input.rule};
    bool *answers = reference_answers(&input);
    add_first_with_answer(&quiz, &input, answers, true);
    add_first_with_answer(&quiz, &input, answers, false);
    for (size_t i = 0; i < input.count; i++) input_add(&quiz, input.cases[i]);
    free(input.cases);
    free(answers);
    return quiz;
}

/* The quiz is about right answers, so it has no word on which a recursion would be slow: not even
 * one that starts from the end, or that follows every walk. A last letter that is nowhere makes
 * naive follow them all. */
static bool has_few_walks(const boggle_board *board, const char *word) {
    enum { MOST_STEPS = 100000 }; /* a few milliseconds in C, and under a second in Python */
    size_t length = strlen(word);
    for (int is_backwards = 0; is_backwards <= 1; is_backwards++) {
        char failing[JUDGE_LENGTH + 2] = "";
        for (size_t n = 0; n < length; n++) failing[n] = word[is_backwards ? length - 1 - n : n];
        failing[length] = BOGGLE_FOREIGN;
        boggle_count steps;
        if (boggle_solver_find("naive")->forecast(board, failing, &steps) &&
            steps.digits > MOST_STEPS)
            return false;
    }
    return true;
}

void choose_quiz(Plan *plan) {
    enum { BOARDS = 12, ENOUGH_CELLS = 1 << 20 };
    const Rule *rule = rules[plan->rule];
    Shape shape = size_for_quiz(plan);
    Input input = {.rule = plan->rule};
    Test test = {.format = FORMAT_JUDGE};
    telling_test(&(Random){plan->seed}, &test);
    for (size_t i = 0, cells = 0; i < BOARDS && cells < ENOUGH_CELLS; i++) {
        const Query *queries = &test.queries[i * JUDGE_WORDS];
        input_add(&input, case_of_size(shape, queries->board));
        cells += board_cells(&input.cases[i].board);
        Case judges = case_of_size((Shape){JUDGE_SIDE, JUDGE_SIDE, 0, 0}, queries->board);
        for (size_t n = 0; n < JUDGE_WORDS; n++)
            if (has_few_walks(&judges.board, queries[n].word))
                words_add(&input.cases[rule->has_one_list ? 0 : i].words, queries[n].word);
        case_free(&judges);
    }
    plan->quiz =
        scenario_of_input("the quiz", rule->has_one_list ? input : with_yes_and_no_first(input));
}
