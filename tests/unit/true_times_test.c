/* Whole plans on the scripted machine: samples.csv must have the true costs. */
#include "analysis/analysis.h"
#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "problem/input.h"
#include "runfolder/sample.h"
#include "scripted_machine.h"
#include "stats/statistics.h"
#include "test.h"
#include "workloads/workload.h"

#include <stdbool.h>
#include <stddef.h>

static const Result *result_at(const Performance *run, size_t contender) {
    return result_of(&run->analysis.summary, 0, contender);
}

/* Every sample of the contender has these figures. */
static void check_samples(const Performance *run, size_t contender, const char *wanted) {
    const Result *result = result_at(run, contender);
    CHECK(result->sample_count > 0);
    for (size_t i = 0; i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        Label got = label("%zu rounds of %.0f words at %.10g ns, %.10g by the wall", result->rounds,
                          sample->timed_words, sample->ns_per_word, sample->wall_ns_per_word);
        CHECK_TEXT(got.text, wanted);
    }
}

static bool has_finding(const Performance *run, FindingKind kind) {
    for (size_t i = 0; i < run->analysis.finding_count; i++)
        if (run->analysis.findings[i].kind == kind) return true;
    return false;
}

/* A turn of `a` has 25 boards, and 64 turns make 16 ms. One of `b` has 6, so it needs 67. */
TEST(a_sample_is_the_true_cost_of_questions_that_are_all_new) {
    Performance run = perform((Scene){
        {{"a", 1e4, .cold_ns = 3e4, .kib = 12}, {"b", 4e4}}, &random_workload, .rounds = 2});
    check_samples(&run, 0, "2 rounds of 16000 words at 1000 ns, 1000 by the wall");
    check_samples(&run, 1, "2 rounds of 4020 words at 4000 ns, 4000 by the wall");
    CHECK(run.timed_again == 0 && result_at(&run, 0)->steps_per_unit == 7);
    CHECK(result_at(&run, 0)->extra_kib == 12 && result_at(&run, 0)->cpu_ns == 1000);
    analysis_free(&run.analysis);
}

TEST(a_turn_of_quick_code_is_what_fits_the_cache_and_its_sample_is_as_long) {
    Performance run = perform((Scene){{{"a", 100}}, &random_workload, .rounds = 1});
    CHECK(run.largest_turn == 65536 / (25 + 10 * 4));
    CHECK(result_at(&run, 0)->timed_words * result_at(&run, 0)->ns.value >= 1.6e7);
    analysis_free(&run.analysis);
}

TEST(page_faults_on_the_first_boards_are_no_part_of_a_sample) {
    Performance run = perform((Scene){{{"a", 2e6, .fault_ns = 9e6}}, .rounds = 1});
    check_samples(&run, 0, "1 rounds of 8 words at 2000000 ns, 2000000 by the wall");
    analysis_free(&run.analysis);
    run = perform((Scene){{{"a", 2e7, .fault_ns = 9e6}}, .rounds = 2});
    check_samples(&run, 0, "2 rounds of 1 words at 20000000 ns, 20000000 by the wall");
    analysis_free(&run.analysis);
}

TEST(a_cost_that_is_paid_now_and_then_counts_in_full) {
    Performance run =
        perform((Scene){{{"even", 1e4}, {"rare", 1e4, .rare_every = 7, .rare_ns = 35000}}});
    CHECK_NEAR(result_at(&run, 1)->against_baseline.ratio.value, 1.5, 0.03);
    analysis_free(&run.analysis);
    /* This one comes once in a sample, and is as long as 32 turns. */
    run = perform((Scene){{{"once", 1e4, .rare_every = 750, .rare_ns = 8e6}}, .rounds = 1});
    const Result *once = result_at(&run, 0);
    CHECK_NEAR(once->ns.value, 1e4 + 8e6 / once->timed_words, 1e-6);
    analysis_free(&run.analysis);
}

/* Only its first board of all is answered just to warm up. */
TEST(a_long_board_is_paused_and_its_scenario_has_three_rounds_spread_over_the_run) {
    Performance run = perform((Scene){{{"naive", 1.152e9}}});
    check_samples(&run, 0, "3 rounds of 1 words at 1152000000 ns, 1152000000 by the wall");
    CHECK(run.longest_turn_ns == 25000000 && run.untimed_boards == 1);
    CHECK(result_at(&run, 0)->samples[1]->round == 5 && result_at(&run, 0)->samples[2]->round == 9);
    analysis_free(&run.analysis);
    run = perform((Scene){{{"naive", 1e9}}, .shapes = {{5, 5, 3}, {5, 5, 4}}});
    CHECK(run.untimed_boards == 1);
    analysis_free(&run.analysis);
}

TEST(all_in_a_scenario_have_the_same_rounds) {
    Performance run = perform((Scene){{{"quick", 1e4}, {"slow", 1e9}, {"too slow", 4e9}}});
    CHECK(result_at(&run, 0)->rounds == 3 && result_at(&run, 1)->rounds == 3);
    CHECK(result_at(&run, 2)->status == STATUS_TIMEOUT && result_at(&run, 2)->bound_ns == 3e9);
    analysis_free(&run.analysis);
    run = perform((Scene){{{"quick", 1e4}, {"too slow", 4e9}}});
    CHECK(result_at(&run, 0)->rounds == 12);
    analysis_free(&run.analysis);
}

TEST(slow_code_gets_several_boards_where_they_differ) {
    Performance run = perform((Scene){{{"a", 1e8}}, &two_letter_workload, .rounds = 1});
    CHECK(result_at(&run, 0)->timed_words == 60);
    analysis_free(&run.analysis);
    run = perform((Scene){{{"a", 6e8}}, &two_letter_workload, .rounds = 1});
    CHECK(result_at(&run, 0)->timed_words == 20 && result_at(&run, 0)->samples[0]->boards == 1);
    analysis_free(&run.analysis);
}

TEST(one_worker_serves_all_scenarios_of_a_round_until_the_boards_shrink) {
    Performance run =
        perform((Scene){{{"a", 1e5}}, .shapes = {{5, 5, 3}, {5, 5, 4}, {6, 6, 3}}, .rounds = 2});
    CHECK(run.timing_workers == 2);
    analysis_free(&run.analysis);
    run = perform((Scene){{{"a", 1e5}}, .shapes = {{6, 6, 3}, {5, 5, 3}}, .rounds = 2});
    CHECK(run.timing_workers == 4);
    analysis_free(&run.analysis);
}

TEST(changes_of_speed_move_the_times_and_not_their_ratios) {
    Performance run = perform(
        (Scene){{{"a", 5000}, {"b", 10000}, {"long", 2e9}}, .rounds = 4, .spell_ns = 1.3e8});
    CHECK(has_time(result_at(&run, 0)) && result_at(&run, 0)->ns.value > 6000);
    CHECK_NEAR(result_at(&run, 1)->against_baseline.ratio.value, 2, 0.02);
    analysis_free(&run.analysis);
    run = perform((Scene){{{"a", 5000}, {"long", 1.28e9}}, .rounds = 4, .spell_ns = 1.3e8});
    CHECK_NEAR(result_at(&run, 1)->against_baseline.ratio.value, 256000, 0.1);
    analysis_free(&run.analysis);
}

TEST(waiting_for_the_core_is_left_out_only_where_sleeps_are_counted) {
    Performance run = perform((Scene){{{"a", 1e4}}, .rounds = 1, .wait_share = 0.5});
    check_samples(&run, 0, "1 rounds of 1600 words at 10000 ns, 15000 by the wall");
    analysis_free(&run.analysis);
    run = perform((Scene){{{"a", 1e4}}, .rounds = 1, .wait_share = 0.5, .hides_sleeps = true});
    check_samples(&run, 0, "1 rounds of 1071 words at 15000 ns, 15000 by the wall");
    analysis_free(&run.analysis);
}

TEST(threads_on_a_busy_core_are_not_charged_for_the_wait) {
    Performance run = perform(
        (Scene){{{"one", 1e6}, {"two", 1e6, .has_threads = true}}, .rounds = 1, .wait_share = 5});
    check_samples(&run, 1, "1 rounds of 16 words at 1000000 ns, 6000000 by the wall");
    analysis_free(&run.analysis);
}

TEST(a_coarse_cpu_clock_gives_no_absurd_time) {
    Performance run = perform((Scene){{{"a", 1e4}}, .rounds = 2, .cpu_tick_ns = 1e7});
    check_samples(&run, 0, "2 rounds of 1600 words at 10000 ns, 10000 by the wall");
    analysis_free(&run.analysis);
}

TEST(code_that_keeps_its_last_answer_is_as_slow_as_code_that_does_not) {
    Performance run =
        perform((Scene){{{"keeps", 1e6, .is_file = true, .keeps_last = true}}, .rounds = 12});
    check_samples(&run, 0, "12 rounds of 16 words at 1000000 ns, 1000000 by the wall");
    CHECK(!result_at(&run, 0)->remembers);
    analysis_free(&run.analysis);
}

TEST(a_table_that_the_first_real_question_builds_is_stated_apart) {
    Performance run = perform((Scene){{{"late", 1e4, .set_up_ns = 2e8, .is_file = true}},
                                      .shapes = {{5, 5, 3}, {5, 5, 4}}});
    CHECK(result_at(&run, 0)->ns.value == 1e4 && result_at(&run, 0)->first_call_ns == 2e8 + 1e4);
    CHECK(has_finding(&run, FINDING_SET_UP) && !result_at(&run, 0)->remembers);
    analysis_free(&run.analysis);
}

/* A quarter of the 650 forms are kept for lead-ins. The quiz has a worker too. */
TEST(code_that_remembers_meets_each_form_of_a_trap_once) {
    Performance run = perform((Scene){{{"remembers", 2000, .is_file = true, .remembers = true}},
                                      .shapes = {{5, 5, 3}, {5, 5, 4}},
                                      .rounds = 2});
    check_samples(&run, 0, "2 rounds of 487 words at 2000 ns, 2000 by the wall");
    CHECK(result_at(&run, 0)->remembers && run.timed_again == 0 && run.timing_workers == 1 + 4);
    analysis_free(&run.analysis);
}

/* Five boards with a word each, of which one is hard. */
static Input own_input(size_t hard) {
    Input input = {.rule = RULE_REUSE};
    for (size_t i = 0; i < 5; i++) {
        input_add(&input, case_new(5, 5, (char)('A' + i)));
        words_add(&input.cases[i].words, i == hard ? "AAAAB" : "ABC");
    }
    return input;
}

TEST(a_users_input_is_timed_whole_wherever_its_hard_board_is) {
    for (size_t hard = 0; hard < 5; hard += 4) {
        Performance run =
            perform((Scene){{{"plain", 1e4, .hard_ns = 1e6, .is_file = true},
                             {"keeps", 1e4, .hard_ns = 1e6, .is_file = true, .remembers = true}},
                            .input = own_input(hard),
                            .rounds = 2});
        check_samples(&run, 0, "2 rounds of 80 words at 210000 ns, 210000 by the wall");
        check_samples(&run, 1, "2 rounds of 5 words at 210000 ns, 210000 by the wall");
        analysis_free(&run.analysis);
    }
}

TEST(the_processor_forgets_a_small_input_before_each_pass) {
    Performance run =
        perform((Scene){{{"a", 1e4, .learnt_ns = 3000}}, .input = own_input(9), .rounds = 2});
    check_samples(&run, 0, "2 rounds of 320 words at 10000 ns, 10000 by the wall");
    analysis_free(&run.analysis);
}

TEST(the_time_limit_is_for_all_of_a_users_input) {
    Performance run = perform((Scene){{{"a", 7e8}}, .input = own_input(9)});
    CHECK(result_at(&run, 0)->status == STATUS_TIMEOUT && result_at(&run, 0)->bound_ns == 3e9 / 5);
    analysis_free(&run.analysis);
}

TEST(code_that_always_says_no_is_wrong_however_slow_it_is) {
    Performance run = perform(
        (Scene){{{"no", 1e9, .set_up_ns = 1.2e9, .is_file = true, .always_says_no = true}}});
    CHECK(result_at(&run, 0)->status == STATUS_WRONG);
    CHECK_TEXT(result_at(&run, 0)->note, "wrong-1.in: word 1 should be YES");
    analysis_free(&run.analysis);
}

TEST(a_quiz_that_runs_out_of_time_is_not_passed_but_slow_code_gets_a_short_one) {
    Performance run = perform((Scene){
        {{"hangs", 1e4, .is_file = true, .hangs_on_a_yes = true}, {"slow", 2e9, .is_file = true}}});
    CHECK(result_at(&run, 0)->status == STATUS_SKIPPED && has_finding(&run, FINDING_NOT_TIMED));
    CHECK(result_at(&run, 1)->ns.value == 2e9);
    analysis_free(&run.analysis);
}

TEST(a_wrong_answer_in_a_turn_is_wrong) {
    Performance run = perform((Scene){{{"a", 1e5, .always_says_no = true}}, &planted_workload});
    CHECK(result_at(&run, 0)->status == STATUS_WRONG);
    analysis_free(&run.analysis);
}

TEST(a_sample_is_taken_again_after_a_suspension_or_a_kill_from_outside) {
    Performance run = perform((Scene){{{"a", 1e4}}, .rounds = 1, .suspends_one_turn = true});
    CHECK(result_at(&run, 0)->ns.value == 1e4);
    analysis_free(&run.analysis);
    run = perform((Scene){{{"a", 1e4, .killed_at = 9}}, .rounds = 1});
    check_samples(&run, 0, "1 rounds of 1600 words at 10000 ns, 10000 by the wall");
    analysis_free(&run.analysis);
}

TEST(a_quiz_is_taken_again_after_a_kill_from_outside) {
    Performance run = perform((Scene){{{"a", 1e4, .is_file = true, .killed_at = 3}}, .rounds = 1});
    CHECK(result_at(&run, 0)->status == STATUS_OK);
    analysis_free(&run.analysis);
}

TEST(a_worker_that_has_failed_serves_no_further_scenario) {
    Performance run = perform((Scene){{{"a", 1e5, .always_says_no = true}},
                                      &planted_workload,
                                      {{5, 5, 3, 0}, {6, 6, 3, 0}},
                                      .rounds = 1});
    CHECK(run.timing_workers == 2);
    analysis_free(&run.analysis);
}

TEST(a_kill_at_any_request_leaves_the_true_times) {
    for (size_t request = 1; request <= 6; request++) {
        Performance run =
            perform((Scene){{{"a", 1e4, .killed_at = request}, {"b", 2e4}}, .rounds = 1});
        CHECK(result_at(&run, 0)->ns.value == 1e4 && result_at(&run, 1)->ns.value == 2e4);
        analysis_free(&run.analysis);
    }
}
