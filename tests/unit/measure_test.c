/* Plans, and the figures that a sample is made of. */
#include "measure/schedule.h"
#include "test.h"

TEST(users_code_gets_the_suite_within_the_judges_limits) {
    Plan plan = {
        .seed = 7, .command = copy_string(""), .reproduction = copy_string(""), .baseline = ""};
    make_up_words(&plan.dictionary);
    plan_add_suite(&plan, true);
    size_t workloads = 0, shorter_words = 8; /* all-a also has 2 to 9 letters */
    while (workload_at(RULE_REUSE, workloads)) workloads++;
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

TEST(a_programs_time_is_per_word_of_every_copy) {
    Sample sample = blank_sample();
    sample.words = 10;
    record_program(&sample, (Ending){.ns = 9000, .cpu_ns = 3000}, 6000, 3);
    CHECK(sample.passes == 3 && sample.ns_per_word == 200);
    CHECK(sample.cpu_ns_per_word == 100 && sample.wall_ns_per_word == 300);
}

TEST(a_program_is_charged_for_its_sleep_and_not_for_a_shared_core) {
    Ending ending = {.ns = 90, .cpu_ns = 20};
    CHECK(program_ns(ending, 0) == 20 && program_ns(ending, 30) == 50);
    CHECK(program_ns(ending, 500) == 90 && program_ns(ending, NAN) == 90);
}

TEST(a_family_is_one_solver_or_all_of_old_against_new) {
    Contender contenders[] = {{.solver = "naive"}, {.solver = "dp"}, {.solver = "dp"}, {0}};
    Plan plan = {.contenders = contenders, .contender_count = 4};
    Schedule schedule = {.plan = &plan, .baseline = 1};
    const size_t by_solver[] = {0, 1, 1, 3};
    for (size_t i = 0; i < 4; i++) CHECK(family_of(&schedule, i) == by_solver[i]);
    plan.is_paired = true;
    for (size_t i = 0; i < 4; i++) CHECK(family_of(&schedule, i) == 1);
    contenders[2].newer = "dp";
    for (size_t i = 0; i < 4; i++) CHECK(family_of(&schedule, i) == by_solver[i]);
}
