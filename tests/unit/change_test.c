/* The verdicts of `compare`, on scripted times. */
#include "analysis/analysis.h"
#include "analysis/changes.h"
#include "analysis/findings.h"
#include "analysis/shift.h"
#include "analysis/summary.h"
#include "base/memory.h"
#include "problem/input.h"
#include "runfolder/sample.h"
#include "script.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

enum { ROUNDS = 12 };

/* A run of `solvers` in `scenarios`. The fields from `slowdown` on apply to the first solver in the
 * first `touched` scenarios. A field of 0 changes nothing. */
typedef struct {
    size_t solvers, scenarios;
    double spread;      /* the rounds lie evenly over this fraction of the time, */
    bool is_mixed;      /* in another order in each scenario */
    size_t slow_rounds; /* in which the gauge takes 1.75 times as long, and the solvers twice */
    double slow_factor; /* for the gauge and the solvers alike, in place of those two */
    const char *meta;
    size_t touched;
    double slowdown, more_steps;
    Status status;
    const char *input, *name;
} Script;

static Analysis run_of(Script script) {
    static const char *const names[] = {"dp", "b", "c", "d", "e", "f", "g", "h"};
    Analysis analysis = {0};
    for (size_t i = 0; i < script.scenarios * script.solvers * ROUNDS; i++) {
        size_t round = i % ROUNDS, solver = i / ROUNDS % script.solvers,
               scenario = i / ROUNDS / script.solvers;
        size_t place = (round + (script.is_mixed ? 3 * scenario : 0)) % ROUNDS;
        Sample *sample =
            script_sample(&analysis, names[solver], (Shape){5, 5, scenario + 1, 1}, round + 1,
                          100 * (1 + script.spread * (double)place / ROUNDS));
        sample->steps = 500;
        if (round < script.slow_rounds) {
            sample->ns_per_word *= script.slow_factor > 0 ? script.slow_factor : 2;
            sample->gauge_ns *= script.slow_factor > 0 ? script.slow_factor : 1.75;
        }
        if (solver > 0 || scenario >= script.touched) continue;
        if (script.slowdown > 0) sample->ns_per_word *= script.slowdown;
        if (script.input) sample->input = script.input;
        if (script.name) sample->solver = script.name;
        sample->steps += script.more_steps;
        sample->status = script.status;
    }
    script_end(&analysis, script.meta ? script.meta : "");
    return analysis;
}

typedef struct {
    ChangeKind result, contender; /* the first of each */
    size_t regressions, missing, unlike, doubtful;
} Outcome;

static Outcome outcome_of(Script old, Script new, double threshold) {
    Analysis before = run_of(old), after = run_of(new);
    Changes changes = find_changes(&before.summary, &after.summary, threshold);
    Change none = {0}, contender = changes.contender_count ? changes.contenders[0] : none;
    Outcome outcome = {changes.results[0].kind, contender.kind, changes.regressions,
                       changes.missing,         changes.unlike, changes.doubtful};
    changes_free(&changes);
    analysis_free(&before);
    analysis_free(&after);
    return outcome;
}

#define SCRIPT(...) ((Script){.solvers = 2, .scenarios = 4, __VA_ARGS__})
#define PLAIN_RUN SCRIPT(.touched = 0)

TEST(what_counts_as_a_regression) {
    const struct {
        Script new;
        double threshold;
        ChangeKind kind;
    } examples[] = {
        {PLAIN_RUN, 0, CHANGE_NONE},
        {SCRIPT(.touched = 1, .slowdown = 1.03), 0, CHANGE_NONE},
        {SCRIPT(.touched = 1, .slowdown = 1.3), 0.1, CHANGE_SLOWER},
        {SCRIPT(.touched = 1, .slowdown = 1.3), 0.4, CHANGE_NONE},
        {SCRIPT(.slow_rounds = ROUNDS), 0.1, CHANGE_NONE},
        {SCRIPT(.slow_rounds = ROUNDS, .touched = 1, .slowdown = 2), 0.1, CHANGE_SLOWER},
        {SCRIPT(.touched = 1, .slowdown = 0.5), 0.1, CHANGE_FASTER},
        {SCRIPT(.touched = 1, .slowdown = 0.5, .more_steps = 1), 0.1, CHANGE_MORE_STEPS},
        {SCRIPT(.touched = 1, .more_steps = -1), 0.1, CHANGE_FEWER_STEPS},
        {SCRIPT(.touched = 1, .status = STATUS_TIMEOUT), 0.1, CHANGE_NO_LONGER_FINISHES},
        {SCRIPT(.touched = 1, .slowdown = 4, .more_steps = 1, .input = "x"), 0.1,
         CHANGE_OTHER_INPUT},
        {SCRIPT(.touched = 1, .status = STATUS_TIMEOUT, .input = "x"), 0.1, CHANGE_OTHER_INPUT},
        {SCRIPT(.touched = 1, .status = STATUS_WRONG, .input = "x"), 0.1,
         CHANGE_NO_LONGER_FINISHES},
        {SCRIPT(.touched = 1, .slowdown = 4, .meta = "program:dp,./dp\n"), 0.1,
         CHANGE_OTHER_TIMING},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Outcome outcome = outcome_of(PLAIN_RUN, examples[i].new, examples[i].threshold);
        CHECK_THAT(outcome.result == examples[i].kind &&
                       outcome.regressions == (examples[i].kind >= CHANGE_SLOWER),
                   "example %zu", i);
    }
}

static ChangeKind on_more_steps(const char *old_meta, const char *new_meta) {
    Script new = SCRIPT(.meta = new_meta, .touched = 1, .more_steps = 1);
    return outcome_of(SCRIPT(.meta = old_meta), new, 0.1).result;
}

TEST(only_steps_of_one_kind_are_compared) {
    const char *file = "file:dp,dp.c\nstep:dp,a block\nflags:dp,O2\n",
               *built_in = "step:dp,a state\nflags:dp,O2\n";
    CHECK(on_more_steps(file, file) == CHANGE_MORE_STEPS);
    CHECK(on_more_steps(file, "file:dp,dp.c\nstep:dp,a block\nflags:dp,O0\n") == CHANGE_NONE);
    CHECK(on_more_steps(file, "file:dp,dp.c\nstep:dp,a block\nflags:dp,O2\ncompiler:dp,x\n") ==
          CHANGE_NONE);
    CHECK(on_more_steps(file, "file:dp,dp.c\nstep:dp,a line\nflags:dp,O2\n") == CHANGE_NONE);
    CHECK(on_more_steps(built_in, file) == CHANGE_NONE);
    CHECK(on_more_steps(built_in, "step:dp,a state\nflags:dp,O0\n") == CHANGE_MORE_STEPS);
    CHECK(on_more_steps("", built_in) == CHANGE_MORE_STEPS);
    CHECK(on_more_steps(built_in, "step:dp,a row\n") == CHANGE_NONE);
    CHECK(on_more_steps("vector_path,avx2\n", "vector_path,neon\n") == CHANGE_NONE);
}

TEST(a_slowdown_within_the_intervals_is_no_regression) {
    CHECK(
        outcome_of(SCRIPT(.spread = 0.1), SCRIPT(.spread = 0.1, .touched = 4, .slowdown = 1.2), 0.1)
            .regressions == 4);
    Outcome noisy =
        outcome_of(SCRIPT(.spread = 3), SCRIPT(.spread = 3, .touched = 4, .slowdown = 1.2), 0.1);
    CHECK(noisy.regressions == 0 && noisy.doubtful == 4);
}

TEST(a_slowdown_is_found_among_any_number_of_solvers) {
    for (size_t solvers = 1; solvers <= 8; solvers++) {
        Script old = {.solvers = solvers, .scenarios = 4, .spread = 0.05}, new = old;
        new.touched = 4;
        new.slowdown = 1.2;
        Outcome outcome = outcome_of(old, new, 0.1);
        CHECK_THAT(outcome.result == CHANGE_SLOWER && outcome.contender == CHANGE_SLOWER &&
                       outcome.regressions == 4,
                   "of %zu", solvers);
    }
}

TEST(all_scenarios_together_show_what_none_does_alone) {
    Script old = SCRIPT(.spread = 0.4, .is_mixed = true), new = old;
    new.touched = 4;
    new.slowdown = 1.2;
    Outcome outcome = outcome_of(old, new, 0.1);
    CHECK(outcome.result == CHANGE_NONE && outcome.contender == CHANGE_SLOWER);
    CHECK(outcome.regressions == 1);
}

TEST(a_machine_that_changes_its_speed_is_no_regression_and_hides_none) {
    Script old = SCRIPT(.slow_rounds = 4);
    CHECK(outcome_of(old, SCRIPT(.slow_rounds = 8), 0.1).regressions == 0);
    CHECK(outcome_of(old, SCRIPT(.slow_rounds = 4, .touched = 4, .slowdown = 1.2), 0.1).contender ==
          CHANGE_SLOWER);
    Outcome outcome = outcome_of(SCRIPT(.slow_rounds = ROUNDS), PLAIN_RUN, 0.1);
    CHECK(outcome.result == CHANGE_NONE && outcome.contender == CHANGE_NONE);
}

/* The noise is 1.08 to the power 1.35, times 1.05: that is 1.165. */
TEST(the_change_of_the_machine_is_allowed_in_full) {
    Script new = SCRIPT(.slow_rounds = ROUNDS, .slow_factor = 1.08, .touched = 4);
    new.slowdown = 1.16 / 1.08;
    CHECK(outcome_of(PLAIN_RUN, new, 0.1).contender == CHANGE_NONE);
    new.slowdown = 1.17 / 1.08;
    CHECK(outcome_of(PLAIN_RUN, new, 0.1).contender == CHANGE_SLOWER);
}

TEST(the_dp_of_the_first_release_is_dp_iterative) {
    const char *first = "version,1.0.0\n", *later = "version,1.1.0\n";
    Script old = SCRIPT(.meta = first);
    Outcome outcome = outcome_of(old, SCRIPT(.meta = later, .touched = 4, .slowdown = 2), 0.1);
    CHECK(outcome.regressions == 0 && outcome.missing == 4);
    Script renamed = SCRIPT(.meta = later, .touched = 4, .slowdown = 2, .name = "dp-iterative");
    outcome = outcome_of(old, renamed, 0.1);
    CHECK(outcome.regressions == 4 && outcome.missing == 0);
    CHECK(outcome_of(renamed, old, 0.1).contender == CHANGE_FASTER);
    CHECK(outcome_of(old, SCRIPT(.meta = first, .touched = 4, .slowdown = 2), 0.1).regressions ==
          4);
}

TEST(times_are_compared_without_a_gauge_but_not_from_one_round) {
    for (size_t rounds = 1; rounds <= 2; rounds++) {
        Analysis runs[2] = {0};
        for (size_t round = 1; round <= rounds; round++) {
            script_sample(&runs[0], "dp", (Shape){5, 5, 2, 1}, round, 100)->gauge_ns = NAN;
            script_sample(&runs[1], "dp", (Shape){5, 5, 2, 1}, round, 300);
        }
        for (size_t i = 0; i < 2; i++) script_end(&runs[i], "");
        Changes changes = find_changes(&runs[0].summary, &runs[1].summary, 0.1);
        CHECK(changes.regressions == rounds - 1 && changes.doubtful == 2 - rounds);
        changes_free(&changes);
        for (size_t i = 0; i < 2; i++) analysis_free(&runs[i]);
    }
}

TEST(a_change_of_method_is_no_regression_but_more_steps_are) {
    const char *turns = "method,turns\n";
    Outcome outcome =
        outcome_of(PLAIN_RUN, SCRIPT(.meta = turns, .touched = 4, .slowdown = 4), 0.1);
    CHECK(outcome.result == CHANGE_OTHER_TIMING && outcome.regressions == 0 && outcome.unlike == 8);
    CHECK(on_more_steps("", turns) == CHANGE_MORE_STEPS);
    const char *before[] = {turns, "program:dp,x\nmethod,turns\n"},
               *after[] = {"method,totals\n", "program:dp,x\nmethod,totals\n"};
    for (size_t i = 0; i < 2; i++)
        CHECK(outcome_of(SCRIPT(.meta = before[i]),
                         SCRIPT(.meta = after[i], .touched = 4, .slowdown = 4), 0.1)
                  .regressions == 0);
    CHECK(outcome_of(SCRIPT(.meta = turns), SCRIPT(.meta = turns, .touched = 4, .slowdown = 4), 0.1)
              .regressions == 4);
    CHECK(outcome_of(SCRIPT(.meta = "program:dp,x\n"),
                     SCRIPT(.meta = "program:dp,x\nmethod,turns\n", .touched = 4, .slowdown = 4),
                     0.1)
              .regressions == 4);
}

/* A slow solver may be counted on one board in one run, and on the whole pass in another. */
TEST(steps_on_another_number_of_words_are_not_compared) {
    for (size_t words = 1; words <= 2; words++) {
        Analysis runs[2] = {0};
        script_sample(&runs[0], "dp", (Shape){5, 5, 10, 1}, 1, 100)->steps = 10;
        Sample *new = script_sample(&runs[1], "dp", (Shape){5, 5, 10, 1}, 1, 100);
        new->steps = 50, new->words = words;
        for (size_t i = 0; i < 2; i++) script_end(&runs[i], "");
        Changes changes = find_changes(&runs[0].summary, &runs[1].summary, 0.1);
        CHECK(changes.results[0].kind == (words == 1 ? CHANGE_MORE_STEPS : CHANGE_NONE));
        changes_free(&changes);
        for (size_t i = 0; i < 2; i++) analysis_free(&runs[i]);
    }
}
