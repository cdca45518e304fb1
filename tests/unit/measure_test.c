/* Plans, and the figures that a sample is made of. */
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "cli/run_quiz.h"
#include "contenders/contender.h"
#include "contenders/program.h"
#include "contenders/protocol.h"
#include "contenders/shared_input.h"
#include "contenders/solver_load.h"
#include "measure/measurement.h"
#include "measure/meta.h"
#include "measure/plan.h"
#include "measure/questions.h"
#include "measure/round_budget.h"
#include "measure/suite.h"
#include "problem/answers.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/solver.h"
#include "process/process.h"
#include "runfolder/sample.h"
#include "test.h"
#include "workloads/supply.h"
#include "workloads/word_list.h"
#include "workloads/workload.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TEST(users_code_gets_the_suite_within_the_judges_limits) {
    Plan plan = {
        .seed = 7, .command = copy_string(""), .reproduction = copy_string(""), .baseline = ""};
    make_up_words(&plan.dictionary);
    plan_add_suite(&plan, true);
    size_t workloads = 1, shorter_words = 8; /* the only trap is all-a, from 2 letters on */
    for (size_t i = 0; workload_at(RULE_REUSE, i); i++)
        if (!workload_at(RULE_REUSE, i)->trap) workloads++;
    CHECK(plan.scenario_count == workloads + shorter_words && !plan.is_standard);
    for (size_t i = 0; i < plan.scenario_count; i++) {
        Shape shape = plan.scenarios[i].scenario.shape;
        CHECK(is_judges_board(shape) && shape.length <= JUDGE_LENGTH && shape.count <= JUDGE_WORDS);
    }
    Text meta = {0};
    plan_describe(&plan, &meta);
    CHECK(strstr(text_string(&meta), "\nseed,7\n"));
    text_free(&meta);
    plan_free(&plan);
}

TEST(a_failure_to_load_does_not_start_with_the_temporary_path) {
    static const char path[] = "/no/such/folder/solver.so";
    Solver solver;
    Error error = {""};
    CHECK(!solver_load(RULE_REUSE, path, &solver, &error));
    CHECK_THAT(error.text[0] && strstr(error.text, path) != error.text, "it says: %s", error.text);
}

enum { RENAMED_FORMS = ALL_LETTERS * OTHER_LETTERS };

TEST(the_forms_of_a_trap_all_differ_and_keep_its_pattern) {
    static bool seen[26][26];
    memset(seen, 0, sizeof seen);
    for (size_t form = 0; form < RENAMED_FORMS; form++) {
        Case one = make_case("AB/CZ", "ABA", NULL);
        rename_letters(&one, form);
        const char *cells = one.board.cells;
        CHECK(form > 0 || memcmp(cells, "ABCZ", 4) == 0);
        CHECK_TEXT(boggle_word(&one.words, 0), label("%c%c%c", cells[0], cells[1], cells[0]).text);
        CHECK_TEXT(one.words.typed, one.words.letters);
        for (size_t i = 0; i < 4; i++) CHECK(memchr(cells, cells[i], 4) == cells + i);
        CHECK(!seen[cells[0] - 'A'][cells[1] - 'A']);
        seen[cells[0] - 'A'][cells[1] - 'A'] = true;
        case_free(&one);
    }
}

TEST(no_question_of_a_trap_comes_twice_in_its_supply) {
    for (size_t count = 1; count <= 25; count += 3) {
        bool seen[26][26] = {{false}};
        size_t pass_boards = 0;
        Generator generator = generator_new(&all_a_workload, (Shape){5, 5, 2, count}, 1, NULL);
        Input supply = generate_supply(&generator, true, &pass_boards);
        CHECK(supply.count * count > RENAMED_FORMS / 2);
        for (const Case *one = supply.cases; one < supply.cases + supply.count; one++)
            for (size_t n = 0; n < count; n++) {
                const char *word = boggle_word(&one->words, n);
                CHECK_THAT(!seen[word[0] - 'A'][word[1] - 'A'], "%s of %zu", word, count);
                seen[word[0] - 'A'][word[1] - 'A'] = true;
            }
        input_free(&supply);
        generator_free(&generator);
    }
}

TEST(each_round_starts_at_another_board_and_keeps_the_right_answers) {
    Plan plan = {.seed = 1};
    Questions questions;
    int file = scratch_file(&(Text){0}, &(Error){""});
    plan_add_scenario(&plan, &two_letter_workload, (Shape){3, 3, 6, 10});
    CHECK(questions_make(&questions, &plan, plan.scenarios, file, &(Error){""}));
    CHECK(questions.shared.input.count == 6553 && questions.timed_boards == 4914);
    CHECK(first_board_of(&questions, 1) == 0);
    CHECK(first_board_of(&questions, 2) == 3037 && first_board_of(&questions, 3) == 1160);
    Excerpt part = excerpt_of(&questions, 6550, 20);
    uint32_t *answers = right_answers(&part.input);
    CHECK(memcmp(answers, part.expected, 200 * sizeof *answers) == 0);
    CHECK(part.input.cases[3].board.cells == questions.shared.input.cases[0].board.cells);
    free(answers);
    excerpt_free(&part);
    questions_free(&questions);
    close(file);
    plan_free(&plan);
}

/* A board of ten words took one second, and the time limit is one second too. */
static Status status_after_ten_words(size_t words) {
    PlannedScenario planned[] = {{&all_a_workload, .scenario = {"all-a", {5, 5, 10, 10}}},
                                 {&all_a_workload, .scenario = {"all-a", {5, 5, 10, words}}}};
    Plan plan = {.scenarios = planned, .contender_count = 1, .limits = {.seconds = 1}};
    Contender naive = {.solver = "naive"};
    Measurement *all = allocate(2, sizeof *all);
    for (size_t i = 0; i < 2; i++) all[i] = measurement_new(&plan, &planned[i], &naive);
    all[0].board_ns = 1e9;
    learn_from_smaller_scenarios(&all[1]);
    Status status = all[1].sample.status;
    free(all);
    return status;
}

TEST(more_words_are_skipped_only_if_they_would_take_a_hundred_times_the_limit) {
    CHECK(status_after_ten_words(900) == STATUS_OK);
    CHECK(status_after_ten_words(1100) == STATUS_SKIPPED);
}

TEST(a_round_is_shared_among_its_samples_down_to_a_least_time) {
    CHECK(plan_sample_ns(&(Plan){.scenario_count = 6, .contender_count = 3}) == 2e7);
    CHECK(plan_sample_ns(&(Plan){.scenario_count = 600, .contender_count = 3}) == 1.25e6);
}

TEST(beyond_the_planned_rounds_only_a_scenario_that_needs_more_is_due) {
    Plan plan = {.rounds = 4, .contender_count = 1};
    Measurement row = {.plan = &plan, .sample.status = STATUS_OK};
    CHECK(!is_due(&row, 5));
    row.needs_more = true;
    CHECK(is_due(&row, 5));
    row.sample.status = STATUS_CRASH;
    CHECK(!is_due(&row, 5));
}

TEST(no_word_of_the_quiz_has_many_walks_from_its_end) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Plan plan = {.seed = seed};
        plan_add_scenario(&plan, &all_a_workload, (Shape){5, 5, 10, 1});
        choose_quiz(&plan);
        const Input *quiz = &plan.quiz.input;
        CHECK(input_words(quiz) > 60);
        for (const Case *one = quiz->cases; one < quiz->cases + quiz->count; one++)
            for (size_t i = 0; i < one->words.count; i++) {
                const char *word = boggle_word(&one->words, i);
                char turned[JUDGE_LENGTH + 2] = "";
                size_t length = strlen(word);
                for (size_t n = 0; n < length; n++) turned[n] = word[length - 1 - n];
                turned[length] = BOGGLE_FOREIGN;
                CHECK_THAT(steps_of("naive", &one->board, turned) <= 100000, "%s", word);
            }
        plan_free(&plan);
    }
}
