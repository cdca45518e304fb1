/* Whole plans on the scripted machine: samples.csv must have the true costs. */
#include "analysis/analysis.h"
#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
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

TEST(a_sample_is_the_true_cost_of_questions_that_are_all_new) {
    Performance run = perform((Scene){
        {{"a", 1e4, .cold_ns = 3e4}, {"b", 4e4, .cold_ns = 3e4}}, &random_workload, .rounds = 2});
    check_samples(&run, 0, "2 rounds of 16000 words at 1000 ns, 1000 by the wall");
    check_samples(&run, 1, "2 rounds of 4000 words at 4000 ns, 4000 by the wall");
    CHECK(run.timed_again == 0 && result_at(&run, 0)->steps_per_unit == 70.0 / 8190);
    analysis_free(&run.analysis);
}

TEST(page_faults_on_the_first_boards_are_no_part_of_a_sample) {
    Performance run = perform((Scene){{{"a", 2e6, .fault_ns = 9e6}}, .rounds = 1});
    check_samples(&run, 0, "1 rounds of 8 words at 2000000 ns, 2000000 by the wall");
    analysis_free(&run.analysis);
}

TEST(a_cost_that_is_paid_now_and_then_counts_in_full) {
    Performance run =
        perform((Scene){{{"even", 1e4}, {"rare", 1e4, .rare_every = 7, .rare_ns = 35000}}});
    CHECK_NEAR(result_at(&run, 1)->against_baseline.ratio.value, 1.5, 0.01);
    analysis_free(&run.analysis);
    /* This one comes once in a sample, and is as long as 32 turns. */
    run = perform((Scene){{{"once", 1e4, .rare_every = 1520, .rare_ns = 8e6}}, .rounds = 1});
    check_samples(&run, 0, "1 rounds of 1600 words at 15000 ns, 15000 by the wall");
    analysis_free(&run.analysis);
}

TEST(a_long_board_is_cut_into_turns_that_add_up_and_gets_four_rounds) {
    Performance run = perform((Scene){{{"dp", 5000}, {"naive", 1.152e9}}});
    check_samples(&run, 0, "4 rounds of 3200 words at 5000 ns, 5000 by the wall");
    check_samples(&run, 1, "4 rounds of 1 words at 1152000000 ns, 1152000000 by the wall");
    CHECK(run.longest_turn_ns == 1152000000 / 64);
    analysis_free(&run.analysis);
}

TEST(a_first_look_needs_few_rounds_only_after_a_vast_gap) {
    static const struct {
        double quick_ns;
        size_t quick_rounds, slow_rounds;
    } examples[] = {{1e6, 4, 1}, {4e8, 2, 1}, {1e9, 4, 4}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Performance run = perform((Scene){
            {{"quick", examples[i].quick_ns}, {"slow", 5e10}, {"twin", examples[i].quick_ns}},
            .is_first_look = true});
        CHECK(result_at(&run, 0)->rounds == examples[i].quick_rounds);
        CHECK(result_at(&run, 1)->rounds == examples[i].slow_rounds);
        analysis_free(&run.analysis);
    }
}

TEST(the_last_contender_left_stops_with_its_rival) {
    Performance run = perform((Scene){{{"quick", 1e6}, {"slow", 5e10}}, .is_first_look = true});
    CHECK(result_at(&run, 0)->rounds == 1 && result_at(&run, 1)->rounds == 1);
    analysis_free(&run.analysis);
}

TEST(code_with_threads_is_never_paused) {
    Performance run = perform((Scene){{{"threads", 1e9, .has_threads = true}}});
    CHECK(run.longest_turn_ns == 1000000000);
    analysis_free(&run.analysis);
}

TEST(changes_of_speed_move_the_times_and_not_their_ratios) {
    Performance run = perform(
        (Scene){{{"a", 5000}, {"b", 10000}, {"long", 6.4e8}}, .rounds = 4, .spell_ns = 1.3e8});
    CHECK(result_at(&run, 0)->ns.value > 6000);
    CHECK_NEAR(result_at(&run, 1)->against_baseline.ratio.value, 2, 0.02);
    CHECK_NEAR(result_at(&run, 2)->against_baseline.ratio.value, 128000, 0.04);
    analysis_free(&run.analysis);
}

TEST(waiting_for_the_core_is_left_out_only_where_sleeps_are_counted) {
    Performance run = perform((Scene){{{"a", 1e4}}, .rounds = 1, .wait_share = 0.5});
    check_samples(&run, 0, "1 rounds of 1600 words at 10000 ns, 15000 by the wall");
    analysis_free(&run.analysis);
    run = perform((Scene){{{"a", 1e4}}, .rounds = 1, .wait_share = 0.5, .hides_sleeps = true});
    check_samples(&run, 0, "1 rounds of 1600 words at 15000 ns, 15000 by the wall");
    analysis_free(&run.analysis);
}

TEST(code_that_remembers_meets_each_form_of_a_trap_once) {
    Performance run = perform((Scene){{{"remembers", 2000, .remembers = true}}, .rounds = 2});
    check_samples(&run, 0, "2 rounds of 650 words at 2000 ns, 2000 by the wall");
    CHECK(result_at(&run, 0)->remembers && run.timed_again == 0);
    analysis_free(&run.analysis);
}

TEST(a_limit_on_processes_means_smaller_groups) {
    Performance run = perform((Scene){
        {{"a", 1e5}, {"b", 1e5}, {"c", 1e5}, {"d", 1e5}}, .rounds = 2, .most_processes = 3});
    for (size_t i = 0; i < 4; i++)
        check_samples(&run, i, "2 rounds of 160 words at 100000 ns, 100000 by the wall");
    analysis_free(&run.analysis);
}

TEST(a_pilot_that_was_suspended_is_tried_again) {
    Performance run = perform((Scene){{{"a", 1e5}}, .rounds = 1, .suspends_one_pilot = true});
    CHECK(has_time(result_at(&run, 0)));
    analysis_free(&run.analysis);
}

TEST(an_answer_that_is_wrong_only_the_first_time_is_wrong) {
    Performance run = perform((Scene){{{"a", 1e5, .is_wrong_at_first = true}}});
    CHECK(result_at(&run, 0)->status == STATUS_WRONG);
    CHECK_TEXT(result_at(&run, 0)->note, "wrong-1.in: word 1 should be NO");
    analysis_free(&run.analysis);
}
