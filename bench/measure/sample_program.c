#include "sample_program.h"

#include "base/label.h"
#include "base/memory.h"
#include "boggle.h"
#include "contenders/build.h"
#include "contenders/build_copy.h"
#include "contenders/contender.h"
#include "contenders/program.h"
#include "counting.h"
#include "machine.h"
#include "measurement.h"
#include "plan.h"
#include "problem/answers.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"
#include "process/process.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "timing.h"
#include "worker.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool try_program(Measurement *it, double seconds, Excerpt questions, Timing *run, Error *error) {
    static const Status statuses[] = {[ACCEPTED] = STATUS_OK,
                                      [WRONG_ANSWER] = STATUS_WRONG,
                                      [TIME_LIMIT] = STATUS_TIMEOUT,
                                      [CRASH] = STATUS_CRASH,
                                      [BAD_OUTPUT] = STATUS_WRONG};
    Limits limits = it->plan->limits;
    limits.seconds = seconds;
    it->answered_wrongly = questions;
    Outcome outcome;
    double ns = 0;
    if (!program_time(it->contender, limits, &questions.input, &outcome, &ns, error)) return false;
    bool *expected = answers_as_found(questions.expected, input_words(&questions.input));
    if (it->contender->build.folder) build_name_source(&it->contender->build, &outcome.errors);
    Assessment assessment = assess(&questions.input, expected, &outcome, NULL);
    it->sample.status = statuses[assessment.verdict];
    it->remark = assessment.verdict == TIME_LIMIT ? label("%s", "") : assessment.reason;
    it->was_killed = was_killed(outcome.ending);
    it->peak_kib = outcome.ending.peak_kib;
    if (run) *run = (Timing){ns, outcome.ending.cpu_ns, outcome.ending.ns};
    if (it->sample.status != STATUS_WRONG) excerpt_free(&it->answered_wrongly);
    outcome_free(&outcome);
    free(expected);
    return true;
}

static size_t words_on_a_board(const Measurement *it) {
    return it->planned->scenario.shape.count;
}

/* The short word's board, and then so many others. */
static Excerpt after_short_word(const Questions *questions, size_t first, size_t boards) {
    Excerpt rest = excerpt_of(questions, first, boards);
    size_t words = input_words(&rest.input);
    Excerpt file = {{allocate(1 + boards, sizeof(Case)), 1 + boards, rest.input.rule},
                    allocate(1 + words, sizeof(uint32_t))};
    file.input.cases[0] = questions->short_case;
    file.expected[0] = true;
    memcpy(file.input.cases + 1, rest.input.cases, boards * sizeof(Case));
    memcpy(file.expected + 1, rest.expected, words * sizeof(uint32_t));
    excerpt_free(&rest);
    return file;
}

/* Beyond the short file, it has whole boards, or else only some words. So what a program spends on
 * a board is shared among all of its words, or left out. The user's own input stays as it is. */
static Excerpt file_of(const Measurement *it, size_t first, size_t words) {
    const Questions *questions = it->questions;
    if (words == 0) return after_short_word(questions, 0, 0);
    if (questions->is_fixed) return excerpt_of(questions, 0, questions->timed_boards);
    if (words >= words_on_a_board(it))
        return after_short_word(questions, first, words / words_on_a_board(it));
    Excerpt file = excerpt_of(questions, first, 1);
    file.input.cases[0].words.count = words;
    return file;
}

static Excerpt timed_file(const Measurement *it, size_t words) {
    return file_of(it, first_board_of(it->questions, it->sample.round), words);
}

/* The time limit is for one board, beyond start-up. So a file of several boards gets more, but no
 * more than the judge would give it. */
static double seconds_for(const Measurement *it, size_t words) {
    double limit = it->plan->limits.seconds;
    size_t boards = it->questions->is_fixed ? 1 : words / words_on_a_board(it);
    return fmax(limit, fmin(limit * (double)boards, JUDGE_SECONDS));
}

static bool run_file(Measurement *it, size_t words, double start_up_ns, Timing *run, Error *error) {
    double seconds = seconds_for(it, words) + start_up_ns / 1e9;
    if (!try_program(it, seconds, timed_file(it, words), run, error)) return false;
    if (it->sample.status == STATUS_TIMEOUT) it->pass_words = words > 0 ? words : 1;
    return true;
}

/* So many that their work outweighs the noise of start-up, by what `words` took. */
static size_t words_wanted(const Measurement *it, size_t words, double work_ns,
                           double start_up_ns) {
    const double start_ups = 2;    /* a start-up varies by a tenth, and so by 5% of the work */
    const double most_growth = 10; /* at a time, since the work so far may have been hidden */
    size_t count = words_on_a_board(it);
    double wanted_ns =
        fmin(fmax(LONG_SAMPLE_NS, start_ups * start_up_ns), it->plan->limits.seconds * 1e9 / 3);
    double growth = work_ns > 0 ? fmin(most_growth, wanted_ns / work_ns) : most_growth;
    if (!has_enough_words(it, words, 2 * work_ns)) growth = fmax(growth, 2);
    double most_boards = fmin(JUDGE_CASES - 1, (double)it->questions->timed_boards);
    size_t wanted = (size_t)fmin((double)words * growth, most_boards * (double)count);
    if (words < count && wanted > count) return count;
    return wanted < count ? wanted : wanted / count * count;
}

/* Starts from one word, and runs larger files while they are wanted. */
static bool find_file_size(Measurement *it, double start_up_ns, Timing *run, Error *error) {
    const Questions *questions = it->questions;
    size_t words = questions->is_fixed ? words_in(questions, questions->timed_boards) : 1;
    for (;;) {
        if (!run_file(it, words, start_up_ns, run, error)) return false;
        if (!is_going(it)) return true;
        it->file_words = words;
        words = words_wanted(it, words, run->ns - start_up_ns, start_up_ns);
        if (questions->is_fixed || words <= it->file_words) return true;
    }
}

static bool count_on(const Measurement *it, size_t words, double *steps, Error *error) {
    Excerpt file = file_of(it, 0, words);
    Limits limits = it->plan->limits;
    limits.seconds = counting_seconds(it->plan);
    bool counted = program_count(it->contender, limits, &file.input, steps, error);
    excerpt_free(&file);
    return counted;
}

/* The pass is counted if its first board shows that it is quick; else that board is, or one word of
 * it. Steps decide the first choice, since they repeat. As for a function, a quick program is
 * counted in two rounds. */
static bool count_steps(Measurement *it, Error *error) {
    const double few_steps = 1e6; /* that even Python counts within a second */
    const Questions *questions = it->questions;
    size_t pass = words_in(questions, questions->pass_boards);
    double word_ns = it->sample.ns_per_word;
    bool is_choosing = it->rounds == 0 && !questions->is_fixed;
    if (is_choosing) {
        size_t board = words_on_a_board(it);
        it->pass_words = word_ns * (double)board > LONG_BOARD_NS ? 1 : board;
    }
    size_t words = it->pass_words ? it->pass_words : pass;
    double most_ns = it->rounds == 0 ? most_ns_to_count(it) : it->rounds == 1 ? LONG_SAMPLE_NS : 0;
    if (fmax(it->sample.setup_ns / 2, word_ns * (double)words) >= most_ns) return true;
    double all = NAN, start_up = NAN;
    if (!count_on(it, words, &all, error) || !count_on(it, 0, &start_up, error)) return false;
    if (is_choosing && words < pass &&
        (all - start_up) / (double)words * (double)pass < few_steps) {
        it->pass_words = pass;
        if (!count_on(it, pass, &all, error)) return false;
    }
    it->sample.steps = all < start_up ? 0 : all - start_up;
    return true;
}

/* One program's progress in its sample. */
typedef struct {
    Measurement *it;
    ProgramTimes checked;  /* of the run whose output was checked */
    ProgramTimes repeated; /* the means of the runs after it */
    double left_ns;        /* for more of those */
} Runner;

static bool run_checked(Runner *runner, Error *error) {
    Measurement *it = runner->it;
    Timing start_up, run;
    if (!run_file(it, 0, 0, &start_up, error)) return false;
    if (!is_going(it)) return true;
    if (!(it->file_words == 0 ? find_file_size(it, start_up.ns, &run, error)
                              : run_file(it, it->file_words, start_up.ns, &run, error)))
        return false;
    if (is_going(it))
        runner->checked =
            (ProgramTimes){1, start_up.ns, run.ns - start_up.ns, run.cpu_ns - start_up.cpu_ns,
                           run.wall_ns - start_up.wall_ns};
    return true;
}

static double pair_ns(ProgramTimes times) {
    return 2 * times.short_ns + times.ns;
}

/* Work that is less than the start-up needs many runs to show. Beside a slow program there are few
 * rounds, so the quick ones make up for that, at a small share of its time. */
static double sample_ns_for(const Runner *runner, double slowest_ns) {
    const double share_of_slowest = 0.1;
    double ns = fmax(plan_sample_ns(runner->it->plan), share_of_slowest * slowest_ns);
    return runner->checked.ns < runner->checked.short_ns ? fmax(ns, LONG_SAMPLE_NS) : ns;
}

static ProgramTimes pooled(ProgramTimes a, ProgramTimes b) {
    double runs = a.runs + b.runs, of_a = a.runs / runs, of_b = b.runs / runs;
    return (ProgramTimes){runs, of_a * a.short_ns + of_b * b.short_ns, of_a * a.ns + of_b * b.ns,
                          of_a * a.cpu_ns + of_b * b.cpu_ns, of_a * a.wall_ns + of_b * b.wall_ns};
}

static bool needs_a_turn(const Runner *runner) {
    return is_going(runner->it) && runner->left_ns > pair_ns(runner->checked);
}

static bool take_turn(Runner *runner, Error *error) {
    Measurement *it = runner->it;
    Excerpt short_file = file_of(it, 0, 0), file = timed_file(it, it->file_words);
    double ns = fmin(runner->left_ns, LONG_SAMPLE_NS);
    ProgramTimes times;
    bool ran = program_repeat(it->contender, it->plan->limits, &short_file.input, &file.input, ns,
                              &times, error);
    excerpt_free(&short_file);
    excerpt_free(&file);
    if (!ran) return false;
    if (times.runs == 0) {
        it->sample.status = STATUS_CRASH;
        it->remark = label("it failed on a file that it had answered before");
        return true;
    }
    runner->repeated = pooled(runner->repeated, times);
    runner->left_ns -= fmax(ns, times.runs * pair_ns(times));
    return true;
}

/* The run whose output was checked is the sample, if there was no time for more. */
static bool finish(const Runner *runner, Error *error) {
    Measurement *it = runner->it;
    ProgramTimes times = runner->repeated.runs > 0 ? runner->repeated : runner->checked;
    Sample *sample = &it->sample;
    double words = (double)it->file_words;
    sample->file_words = words;
    sample->timed_words = words * times.runs;
    sample->ns_per_word = times.ns / words;
    sample->cpu_ns_per_word = times.cpu_ns / words;
    sample->wall_ns_per_word = times.wall_ns / words;
    sample->setup_ns = times.short_ns;
    sample->gauge_ns = gauge_ns(&it->plan->machine.clock);
    it->spent_ns += pair_ns(times); /* more runs than one pair only fill its time */
    return !it->contender->counting || count_steps(it, error);
}

/* One that was killed from outside gets a second try. */
static bool run_all_checked(Runner *runners, size_t count, Error *error) {
    double slowest_ns = 0;
    for (Runner *runner = runners; runner < runners + count; runner++) {
        if (!run_checked(runner, error)) return false;
        if (runner->it->was_killed) {
            begin_sample_again(runner->it);
            if (!run_checked(runner, error)) return false;
        }
        slowest_ns = fmax(slowest_ns, runner->checked.ns);
    }
    for (Runner *runner = runners; runner < runners + count; runner++)
        runner->left_ns = sample_ns_for(runner, slowest_ns);
    return true;
}

bool sample_programs(Measurement *const *list, size_t count, Error *error) {
    Runner *runners = allocate(count, sizeof *runners);
    for (size_t i = 0; i < count; i++) runners[i].it = list[i];
    bool sound = run_all_checked(runners, count, error);
    for (bool any_took_a_turn = true; any_took_a_turn;) {
        any_took_a_turn = false;
        for (size_t i = 0; sound && i < count; i++) {
            if (!needs_a_turn(&runners[i])) continue;
            sound = take_turn(&runners[i], error);
            any_took_a_turn = true;
        }
    }
    for (size_t i = 0; sound && i < count; i++)
        if (is_going(list[i])) sound = finish(&runners[i], error);
    free(runners);
    return sound;
}
