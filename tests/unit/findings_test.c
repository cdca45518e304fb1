/* Each finding and the ranking, on small scripted runs. */
#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "problem/input.h"
#include "report/phrases.h"
#include "report/result_tables.h"
#include "report/sentences.h"
#include "report/table.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "script.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

/* Each finding is a line, which starts with its prominence and its topic. Frees the analysis. */
static void check_findings(Analysis analysis, const char *wanted) {
    static const char *const topics[] = {"answer", "why", "worst", "cost", "faster"};
    static const char *const marks[] = {
        [IN_REPORT] = "", [OPTIONAL_ON_SCREEN] = "+", [ON_SCREEN] = "!"};
    Text all = {0};
    for (size_t i = 0; i < analysis.finding_count; i++) {
        const Finding *finding = &analysis.findings[i];
        text_printf(&all, "%s%s:", marks[finding->prominence], topics[finding->topic]);
        add_sentence(&analysis, finding, &all);
        text_add(&all, "\n");
    }
    analysis_free(&analysis);
    CHECK_TEXT(text_string(&all), wanted);
    text_free(&all);
}

TEST(the_lesson_names_the_gain_its_cause_its_cost_and_what_is_faster) {
    check_findings(
        SCRIPTED("worst_traps,yes\n", {"naive", 2e9, .steps = 8e7}, {"dp", 1e4, .steps = 225},
                 {"dp-iterative", 5e3}, {"bitset", 100}, {"auto", 50}, {"naive", 100, "random"},
                 {"dp", 200, "random"}, {"dp-iterative", 50, "random"}, {"bitset", 20, "random"},
                 {"auto", 25, "random"}, {"naive", 50, "snake"}, {"dp", 400, "snake"},
                 {"dp-iterative", 100, "snake"}, {"bitset", 80, "snake"}, {"auto", 50, "snake"}),
        "!answer: dp is 200,000× faster than naive (95% confidence interval: 200,000–200,000). To "
        "look for AAAAAAAAAB on a 5×5 board of As, naive takes 2.00 s and dp 10.0 µs.\n"
        "+answer: On ordinary words, which are not chosen to be hard (random), dp is 2.00× "
        "slower.\n"
        "+why: naive is slow because it solves the same subproblems again and again: it takes "
        "80,000,000 steps where dp takes 225.\n"
        "+cost: The cache is not free: dp is slower than naive in 2 of the 3 scenarios that both "
        "finished, by up to 8.00× (snake 5x5, 10 letters, 1 word).\n"
        "+faster: bitset is another 5.00–100× faster than dp (5x5, 10 letters, 1 word).\n"
        "faster: Tuning alone makes dp-iterative 2.00–4.00× faster than dp (5x5, 10 letters, 1 "
        "word): "
        "the two take the same steps.\n"
        "worst: The judge allows 10 s for 500 words. By a forecast from the worst case measured, "
        "naive needs about "
        "17 minutes (too slow) and dp about 5 ms.\n");
}

TEST(the_headline_says_only_what_the_times_show) {
    check_findings(SCRIPTED("", {"naive", 100, .shape = {5, 5, 3, 1}, .steps = 60},
                            {"dp", 101, .shape = {5, 5, 3, 1}, .noise = 0.02, .steps = 50}),
                   "!answer: No difference was found between dp and naive (within ±2.6%). To look "
                   "for AAB on a 5×5 board of As, naive takes 100 ns and dp 101 ns.\n");
    check_findings(
        SCRIPTED("", {"naive", 100, "w", {5, 5, 4, 1}, .rounds = 1}, {"dp", 50, "w", {5, 5, 4, 1}}),
        "!answer: Measured once, dp was 2.00× faster than naive. For each "
        "word on w 5x5, 4 letters, 1 word, naive takes 100 ns and dp 50.0 ns.\n");
    check_findings(SCRIPTED("", {"naive", .shape = {6, 6, 10, 1}, .status = STATUS_TIMEOUT},
                            {"dp", 1e4, .shape = {6, 6, 10, 1}}),
                   "!answer: dp is over 300,000× faster than naive. For each word on all-a 6x6, 10 "
                   "letters, 1 word, naive takes > 3 s (it timed out) and dp 10.0 µs.\n");
}

TEST(the_memory_of_the_cache_is_told) {
    check_findings(SCRIPTED("", {"naive", 100}, {"dp", 100, .table_bytes = 275},
                            {"naive", 100, "w"}, {"dp", 100, "w", .table_bytes = 2048}),
                   "!answer: No difference was found between dp and naive (within ±0.1%). To look "
                   "for AAAAAAAAAB on a 5×5 board of As, naive takes 100 ns and dp 100 ns.\n"
                   "cost: With its cache, dp allocates 275 bytes on all-a 5x5, 10 letters, 1 word, "
                   "and 2 KiB on w 5x5, 10 letters, 1 word.\n");
}

#define ALONE "!answer: lazy takes 100 ns per word on all-a 5x5, 10 letters, 1 word.\n"

/* A worker's set-up comes in only one of its scenarios. */
TEST(a_long_first_call_is_told_apart) {
    const char *file = "file:lazy,lazy.c\n";
    Analysis runs[] = {
        SCRIPTED(file, {"lazy", 100, .first_call_ns = 40e6},
                 {"lazy", 100, "w", .first_call_ns = 2e6},
                 {"lazy", 1e7, "x", .first_call_ns = 50e6}),
        SCRIPTED(file, {"lazy", 100, .first_call_ns = 9e5}),
        SCRIPTED(file, {"lazy", 1e6, .shape = {99, 99, 10, 4}, .first_call_ns = 31e6}),
        SCRIPTED("", {"built-in", 100, .first_call_ns = 40e6})};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        Text said = {0};
        for (size_t n = 0; n < runs[i].finding_count; n++)
            if (runs[i].findings[n].kind == FINDING_SET_UP)
                add_sentence(&runs[i], &runs[i].findings[n], &said);
        CHECK_TEXT(text_string(&said),
                   i ? "" : "lazy spends 40 ms once, in its first call; its times leave that out.");
        text_free(&said);
        analysis_free(&runs[i]);
    }
}

TEST(without_a_lesson_the_first_two_of_the_ranking_are_the_answer) {
    check_findings(SCRIPTED("", {"dp", 100}),
                   "!answer: dp takes 100 ns per word on all-a 5x5, 10 letters, 1 word.\n");
    check_findings(
        SCRIPTED("", {"dp", 100}, {"sparse", 125}, {"auto", 80}),
        "!answer: auto is 25.0% faster than dp (95% confidence interval: 25.0–25.0%). For each "
        "word on all-a 5x5, 10 letters, 1 word, dp takes 100 ns and auto 80.0 ns.\n");
}

TEST(wrong_answers_and_crashes_are_always_on_the_screen) {
    check_findings(
        SCRIPTED("file:mine,mine.c\n", {"dp", .status = STATUS_CRASH},
                 {"mine", .status = STATUS_WRONG}, {"mine", 0, "w", .status = STATUS_WRONG}),
        "!answer: No solver finished any scenario.\n"
        "!answer: dp crashed (a cause), so it has no time on all-a 5x5, 10 letters, 1 word.\n"
        "!answer: mine answered wrongly (a cause), so it has no time. `boggle-bench check` finds a "
        "small input on which it fails, and explains it.\n");
}

#define AT(letters) .shape = {5, 5, letters, 1}

TEST(a_users_code_gets_its_growth_and_the_judges_budget) {
    check_findings(SCRIPTED("paired,yes\nfile:mine,mine.c\n", {"dp", 10, AT(2), .steps = 5},
                            {"dp", 20, AT(4), .steps = 10}, {"dp", 30, AT(6), .steps = 15},
                            {"mine", 2e7, AT(2), .steps = 50}, {"mine", 4e7, AT(4), .steps = 100},
                            {"mine", 6e7, AT(6), .steps = 150}),
                   "!worst: The judge allows 10 s for 500 words. By a forecast from these inputs, "
                   "which may miss the worst case, mine needs over 21 s (too slow).\n"
                   "!worst: On all-a, mine is linear, +25 steps for each letter.\n");
}

TEST(the_dp_of_the_first_release_is_loaded_under_its_name_of_today) {
    Analysis analysis =
        SCRIPTED("version,1.0.0\nbaseline,dp\nstep:dp,a cell\n", {"naive", 100}, {"dp", 100});
    const Run *run = &analysis.summary.run;
    CHECK_TEXT(run->contenders[run->baseline].name, "dp-iterative");
    CHECK_TEXT(run_meta(run, "step", "dp-iterative"), "a cell");
    CHECK(find_built_in(run, "dp") == NOT_FOUND &&
          result_of(&analysis.summary, 0, 1)->rounds == 10);
    analysis_free(&analysis);
}

static void check_sentence(Analysis analysis, FindingKind kind, const char *wanted) {
    Text said = {0};
    for (size_t n = 0; n < analysis.finding_count; n++)
        if (analysis.findings[n].kind == kind)
            add_sentence(&analysis, &analysis.findings[n], &said);
    analysis_free(&analysis);
    CHECK_TEXT(text_string(&said), wanted);
    text_free(&said);
}

#define ORDINARY "On ordinary words, which are not chosen to be hard (planted and random), "

TEST(ordinary_words_get_a_range_where_their_rows_disagree) {
    static const struct {
        double planted_ns, random_ns, noise;
        const char *wanted;
    } examples[] = {{100 / 1.12, 109, 0, ORDINARY "dp is from 12.0% faster to 9.0% slower."},
                    {100, 109, 0, ORDINARY "dp is from about as fast to 9.0% slower."},
                    {100.1, 100.4, 0, ORDINARY "no difference was found (within ±0.4%)."},
                    {50, 200, 2, ORDINARY "naive takes 100 ns and dp 194 ns."}};
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        check_sentence(
            SCRIPTED("", {"naive", 1e9}, {"dp", 1e4}, {"naive", 100, "planted"},
                     {"dp", examples[i].planted_ns, "planted", .noise = examples[i].noise},
                     {"naive", 100, "random"}, {"dp", examples[i].random_ns, "random"}),
            FINDING_ORDINARY, examples[i].wanted);
}

#define TEN .shape = {5, 5, 10, 10}

TEST(a_range_of_speedups_says_how_many_words_shared_a_board) {
    check_sentence(SCRIPTED("", {"naive", 1e9}, {"dp", 5000}, {"bitset", 100},
                            {"naive", 100, "random", TEN}, {"dp", 100, "random", TEN},
                            {"bitset", 20, "random", TEN}),
                   FINDING_FASTER_STILL,
                   "bitset is another 5.00–50.0× faster than dp (5x5, 10 letters, 1 to 10 words).");
}

/* Files of 490 words. Its times are `ns`, with `jitter_ns` added and taken away in turn. */
static Analysis whole_program(double ns, double jitter_ns, double start_up_ns, double peak_kib) {
    Analysis analysis = {0};
    for (size_t round = 1; round <= 4; round++) {
        Sample *sample = script_sample(&analysis, "mine", (Shape){5, 5, 10, 10}, round,
                                       ns + (round % 2 ? jitter_ns : -jitter_ns));
        sample->scenario.workload = "all-a";
        sample->setup_ns = start_up_ns;
        sample->peak_kib = peak_kib;
        sample->file_words = 490;
    }
    script_end(&analysis, "method,one-loop\nworst_traps,yes\nprogram:mine,\nfile:mine,mine.py\n");
    return analysis;
}

TEST(the_judges_file_has_a_programs_start_up_once) {
    check_sentence(whole_program(2e5, 0, 1.5e9, 100), FINDING_JUDGE,
                   "The judge allows 10 s for 500 words. By a forecast from the worst case "
                   "measured, mine needs about 1.6 s.");
}

/* Its start-up is 50 ms, and a word takes under 3.7 µs by the interval of its four rounds. */
TEST(a_time_that_start_up_hides_gives_the_judge_an_upper_bound) {
    check_sentence(whole_program(1e3, 2e3, 5e7, 100), FINDING_JUDGE,
                   "The judge allows 10 s for 500 words. By a forecast from the worst case "
                   "measured, mine needs under 52 ms.");
}

TEST(a_time_that_start_up_hides_is_listed_where_its_bound_would_be) {
    Analysis analysis = {0};
    const Shape shape = {5, 5, 10, 10};
    for (size_t round = 1; round <= 4; round++) {
        Sample *hidden = script_sample(&analysis, "mine", shape, round, round % 2 ? 3e3 : -1e3);
        hidden->scenario.workload = "random";
        hidden->setup_ns = 5e7;
        hidden->file_words = 490;
        script_sample(&analysis, "dp", shape, round, 2e3)->scenario.workload = "random";
        script_sample(&analysis, "naive", shape, round, 1e6)->scenario.workload = "random";
    }
    script_end(&analysis, "method,one-loop\nprogram:mine,\nsolver:naive,\nsolver:dp,\n");
    const Rank *ranks = analysis.ranking.ranks;
    CHECK_TEXT(ranks[0].worst->who->name, "dp");
    Table table = ranking_table(&analysis, true);
    CHECK_TEXT(field_at(&table, 2, 1)->text, "< 3.7 µs");
    CHECK_TEXT(field_at(&table, 2, 2)->text, "< 3.7 µs");
    table_free(&table);
    CHECK(ranks[0].place == 1 && ranks[1].place == 0 && ranks[2].place == 2);
    analysis_free(&analysis);
}

TEST(only_work_that_is_less_than_start_up_can_be_hidden_by_it) {
    check_sentence(whole_program(1e3, 2e3, 5e7, 100), FINDING_TIME,
                   "The time of mine on all-a 5x5, 10 letters, 10 words cannot be told from its "
                   "start-up of 50.0 ms.");
    check_sentence(whole_program(1e3, 100, 5e7, 100), FINDING_TIME,
                   "mine takes 1.00 µs per word on all-a 5x5, 10 letters, 10 words.");
    check_sentence(whole_program(1e6, 9e5, 5e7, 100), FINDING_TIME,
                   "mine takes 1.00 ms per word on all-a 5x5, 10 letters, 10 words.");
}

TEST(memory_over_the_judges_limit_is_told) {
    check_sentence(whole_program(1e3, 0, 1e6, 101 * 1024), FINDING_MEMORY_LIMIT,
                   "mine uses 101.0 MiB of memory, which is over the judge's 64.0 MiB.");
    check_sentence(whole_program(1e3, 0, 1e6, 64 * 1024), FINDING_MEMORY_LIMIT, "");
}

#define LIST(words)                                                                                \
    "dice", {                                                                                      \
        4, 4, 18, words                                                                            \
    }

TEST(a_trie_pays_from_some_size_of_list) {
    check_findings(
        SCRIPTED("rule,tabletop\n", {"naive", 100, LIST(1)}, {"trie", 100, LIST(1)},
                 {"naive", 1e3, LIST(10)}, {"trie", 500, LIST(10)},
                 {"naive", 1e4, LIST(100), .compile_ns = 1e3},
                 {"trie", 1e3, LIST(100), .compile_ns = 46e3}),
        "!answer: trie is 10.0× faster than naive (95% confidence interval: 10.0–10.0). To score a "
        "4×4 dice board with a list of 100 words, naive takes 10.0 µs and trie 1.00 µs.\n"
        "+cost: On dice 4x4, trie beats naive once the list has 10 words.\n"
        "+cost: Compiling 100 words takes trie 46.0 µs, once, which it wins back in 5 boards.\n");
}

/* Each rank is a line: its place, its name, its worst scenario and its typical time. */
static void check_ranking(Analysis analysis, const char *wanted) {
    Text all = {0};
    for (const Rank *rank = analysis.ranking.ranks;
         rank < analysis.ranking.ranks + analysis.ranking.count; rank++)
        text_printf(&all, "%zu %s, %s %zu, %.0f\n", rank->place, rank->worst->who->name,
                    rank->worst->scenario.workload, rank->worst->scenario.shape.length,
                    fmax(0, rank->typical_ns));
    analysis_free(&analysis);
    CHECK_TEXT(text_string(&all), wanted);
    text_free(&all);
}

TEST(contenders_share_a_place_unless_one_is_faster) {
    check_ranking(SCRIPTED("", {"a", 900}, {"b", 110, .noise = 0.2}, {"c", 100},
                           {"a", 10, "planted"}, {"b", 20, "planted"}, {"c", 30, "planted"},
                           {"a", 1000, "random"}, {"b", 80, "random"}, {"c", 30, "random"}),
                  "1 c, all-a 10, 30\n1 b, all-a 10, 40\n3 a, random 10, 100\n");
}

TEST(a_wrong_answer_at_any_size_ranks_last) {
    check_ranking(SCRIPTED("", {"wrong", 1}, {"wrong", AT(50), .status = STATUS_WRONG},
                           {"slow", 5e8}, {"slow", AT(50), .status = STATUS_TIMEOUT},
                           {"stuck", AT(9), .status = STATUS_TIMEOUT},
                           {"stuck", .status = STATUS_SKIPPED}, {"dead", .status = STATUS_CRASH},
                           {"odd", 1e9, AT(9)}, {"odd", 7}),
                  "1 odd, all-a 10, 0\n2 slow, all-a 10, 0\n3 stuck, all-a 9, 0\n4 dead, all-a 10, "
                  "0\n5 wrong, all-a 50, 0\n");
}

TEST(only_the_flags_of_the_first_release_say_whether_it_ran_the_standard_suite) {
    static const struct {
        const char *meta;
        bool is_standard;
    } examples[] = {{"version,1.0.0\nreproduce,boggle-bench run --seed 2\n", true},
                    {"version,1.0.0\nreproduce,boggle-bench run --size 4\n", false},
                    {"version,1.1.0\nreproduce,boggle-bench run a.c\n", false},
                    {"version,1.1.0\nreproduce,boggle-bench run a--size.c\n", false},
                    {"version,1.1.0\nsuite,standard\n", true}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Analysis analysis = SCRIPTED(examples[i].meta, {"dp", 1});
        CHECK_THAT(analysis.summary.run.is_standard == examples[i].is_standard, "example %zu", i);
        analysis_free(&analysis);
    }
}

TEST(the_steps_come_from_the_sweep_where_the_headlines_were_not_counted) {
    Analysis analysis =
        SCRIPTED("", {"naive", 1e3, AT(2), .steps = 25}, {"naive", 1e4, AT(3), .steps = 169},
                 {"naive", 1e5, AT(4), .steps = 1081}, {"dp", 100, AT(2), .steps = 25},
                 {"dp", 200, AT(3), .steps = 50}, {"dp", 300, AT(4), .steps = 75},
                 {"naive", 1e9, "walled"}, {"dp", 100, "walled"});
    Text text = {0};
    for (size_t i = 0; i < analysis.finding_count; i++)
        add_sentence(&analysis, &analysis.findings[i], &text);
    CHECK(strstr(text_string(&text),
                 "it takes 1,081 steps on all-a 5x5, 4 letters, 1 word where dp takes 75."));
    text_free(&text);
    analysis_free(&analysis);
}

#define LETTERS(length)                                                                            \
    "all-a", {                                                                                     \
        5, 5, length, 1                                                                            \
    }

static Scenario headline_of(Analysis analysis) {
    Scenario scenario = analysis.summary.scenarios[analysis.headline];
    analysis_free(&analysis);
    return scenario;
}

TEST(a_gain_within_the_noise_is_no_headline_before_a_time_out) {
    Scenario headline =
        headline_of(SCRIPTED("", {"naive", 100, LETTERS(2)}, {"dp", 99, LETTERS(2), .noise = 0.1},
                             {"naive", 0, LETTERS(10), STATUS_TIMEOUT}, {"dp", 500, LETTERS(10)}));
    CHECK(headline.shape.length == 10);
}

TEST(the_headline_of_a_users_pair_is_on_its_curve_and_not_where_the_gain_is_greatest) {
    Scenario headline = headline_of(SCRIPTED(
        "file:old,old.c\nfile:new,new.c\n", {"old", 100, LETTERS(2)}, {"new", 100, LETTERS(2)},
        {"old", 1e4, LETTERS(6)}, {"new", 100, LETTERS(6)}, {"old", 1e6, LETTERS(10)},
        {"new", 100, LETTERS(10)}, {"old", 1e6, "walled"}, {"new", 10, "walled"}));
    CHECK_TEXT(headline.workload, "all-a");
}

TEST(a_languages_runtime_may_use_memory_beyond_the_judges_limit) {
    for (int mib = 100; mib <= 130; mib += 30) {
        Analysis analysis = {0};
        script_sample(&analysis, "mine", (Shape){5, 5, 10, 10}, 1, 1e6)->peak_kib = 1024 * mib;
        script_end(&analysis, "program:mine,\nruntime_mib:mine,64\n");
        check_sentence(
            analysis, FINDING_MEMORY_LIMIT,
            mib < 128 ? "" : "mine uses 130.0 MiB of memory, which is over the judge's 128.0 MiB.");
    }
}

TEST(ordinary_words_get_no_sentence_if_one_of_the_two_has_no_time_on_them) {
    check_sentence(SCRIPTED("", {"naive", 2e9}, {"dp", 1e4}, {"naive", 100, "random"},
                            {"dp", 0, "random", .status = STATUS_CRASH}),
                   FINDING_ORDINARY, "");
}

TEST(a_failure_in_some_scenarios_counts_the_others) {
    check_sentence(SCRIPTED("", {"dp", 10, AT(2)}, {"dp", AT(4), .status = STATUS_CRASH},
                            {"dp", AT(6), .status = STATUS_CRASH}),
                   FINDING_CRASH,
                   "dp crashed (a cause), so it has no time on all-a 5x5, 4 letters, 1 word or in "
                   "1 other scenario.");
}

/* A board of 1,000 words takes 1 ms. */
TEST(a_set_up_is_measured_in_boards_under_the_tabletop_rule_too) {
    for (int is_long = 0; is_long <= 1; is_long++) {
        Analysis analysis = {0};
        Sample *sample = script_sample(&analysis, "mine", (Shape){4, 4, 10, 1000}, 1, 1e3);
        sample->words = 1000;
        sample->first_call_ns = is_long ? 5e7 : 5e6;
        script_end(&analysis, "rule,tabletop\nfile:mine,mine.c\n");
        check_sentence(
            analysis, FINDING_SET_UP,
            is_long ? "mine spends 50 ms once, in its first call; its times leave that out." : "");
    }
}

TEST(an_old_build_whose_new_one_is_not_in_the_run_has_no_pair) {
    Analysis analysis = SCRIPTED("older_than:dp@base,dp\n", {"dp@base", 100});
    CHECK(analysis.pairs.count == 0);
    analysis_free(&analysis);
}

TEST(steps_are_too_many_if_either_the_work_or_the_start_up_is_long) {
    for (int i = 0; i < 3; i++) {
        Analysis analysis = {0};
        script_sample(&analysis, "mine", (Shape){5, 5, 10, 1}, 1, i == 1 ? 1e9 : 1e3)->setup_ns =
            i == 2 ? 1e9 : 1e3;
        script_end(&analysis, "step:mine,a line\n");
        CHECK(analysis.summary.results->has_too_many_steps == (i > 0));
        analysis_free(&analysis);
    }
}

TEST(check_is_offered_only_for_a_failure_within_the_judges_limits) {
    static const struct {
        Shape shape;
        const char *meta;
        bool is_within;
    } examples[] = {{{5, 5, 10, 1}, "file:mine,mine.c\n", true},
                    {{5, 5, 14, 1}, "file:mine,mine.c\n", false},
                    {{8, 8, 10, 1}, "file:mine,mine.c\n", false},
                    {{5, 5, 14, 1}, "file:mine,mine.c\nfailed_quiz:mine,yes\n", true},
                    {{8, 8, 10, 1}, "file:mine,mine.c\nfailed_quiz:mine,yes\n", false}};
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        check_sentence(SCRIPTED(examples[i].meta,
                                {"mine", .shape = examples[i].shape, .status = STATUS_WRONG}),
                       FINDING_WRONG,
                       examples[i].is_within
                           ? "mine answered wrongly (a cause), so it has no time. `boggle-bench "
                             "check` finds a small input on which it fails, and explains it."
                           : "mine answered wrongly (a cause), so it has no time. That is outside "
                             "the judge's limits of 5×5, 10 letters and 10 words.");
}
