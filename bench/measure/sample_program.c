#include "sample_program.h"

#include "base/error.h"
#include "base/label.h"
#include "contenders/build.h"
#include "contenders/build_copy.h"
#include "contenders/contender.h"
#include "contenders/program.h"
#include "contenders/shared_input.h"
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
#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    size_t first, boards;
    Ending ending;
    double ns;
    size_t failed_board; /* counted from `first` */
} Attempt;

static bool try_boards(Measurement *it, Limits limits, Attempt *attempt, Error *error) {
    static const Status statuses[] = {[ACCEPTED] = STATUS_OK,
                                      [WRONG_ANSWER] = STATUS_WRONG,
                                      [TIME_LIMIT] = STATUS_TIMEOUT,
                                      [CRASH] = STATUS_CRASH,
                                      [BAD_OUTPUT] = STATUS_WRONG};
    Excerpt *asked = &it->answered_wrongly;
    excerpt_free(asked);
    *asked = excerpt_of(it->questions, attempt->first, attempt->boards);
    const Input *input = &asked->input;
    Outcome outcome;
    if (!program_time(it->contender, limits, input, &outcome, &attempt->ns, error)) return false;
    bool *expected = answers_as_found(asked->expected, input_words(input));
    if (it->contender->build.folder) build_name_source(&it->contender->build, &outcome.errors);
    Assessment assessment = assess(input, expected, &outcome, NULL);
    it->sample.status = statuses[assessment.verdict];
    it->remark = assessment.verdict == TIME_LIMIT ? label("%s", "") : assessment.reason;
    attempt->ending = outcome.ending;
    attempt->failed_board = assessment.verdict == WRONG_ANSWER
                                ? assessment.word / it->planned->scenario.shape.count
                                : 0;
    it->was_killed = was_killed(outcome.ending);
    it->spent_ns += attempt->ns;
    if (it->sample.status != STATUS_WRONG) excerpt_free(asked);
    outcome_free(&outcome);
    free(expected);
    return true;
}

bool check_program_runs(Measurement *it, Error *error) {
    return program_time_start_up(it->contender, it->plan->limits, &it->sample.setup_ns, error);
}

bool try_program(Measurement *it, Limits limits, size_t first, size_t boards, Error *error) {
    return try_boards(it, limits, &(Attempt){.first = first, .boards = boards}, error);
}

/* So many that start-up is a tenth of the time, as far as the limits allow. */
static size_t boards_wanted(const Measurement *it) {
    double start_up_ns = it->sample.setup_ns;
    double wanted_ns = fmin(10 * start_up_ns, it->plan->limits.seconds * 1e9 / 2) - start_up_ns;
    double most = fmin((double)it->questions->shared.checked_boards,
                       it->needs_judges_size ? JUDGE_CASES : INFINITY);
    double boards =
        it->board_work_ns > 0 && wanted_ns > 0 ? fmin(most, wanted_ns / it->board_work_ns) : 0;
    return (size_t)fmax((double)it->pass_boards, boards);
}

/* Round 1 starts with the pass, and tries again while that shows that many more boards are needed.
 * A program need not take more than the judge's 50 cases. So after failing on more, it gets that
 * many, starting at the one that it answered wrongly. */
bool sample_program(Measurement *it, Error *error) {
    size_t round = it->sample.round;
    if (!check_program_runs(it, error)) return false;
    Attempt attempt = {first_board_of(it->questions, round), boards_wanted(it), .ns = 0};
    for (;;) {
        if (!try_boards(it, it->plan->limits, &attempt, error)) return false;
        if (it->sample.status == STATUS_OK) {
            /* Less than an eighth of the time is lost in the noise. */
            it->board_work_ns =
                fmax(attempt.ns - it->sample.setup_ns, attempt.ns / 8) / (double)attempt.boards;
            if (round > 1 || boards_wanted(it) < 2 * attempt.boards) break;
        } else if (attempt.boards > JUDGE_CASES && attempt.boards > it->pass_boards) {
            it->needs_judges_size = true;
            attempt.first += attempt.failed_board;
        } else {
            return true;
        }
        attempt.boards = boards_wanted(it);
    }
    it->peak_kib = attempt.ending.peak_kib;
    it->sample.gauge_ns = gauge_ns(&it->plan->machine.clock);
    set_times(it, (Timing){attempt.ns, attempt.ending.cpu_ns, attempt.ending.ns}, attempt.boards);
    if (!counts_steps(it)) return true;
    Excerpt pass = excerpt_of(it->questions, 0, it->pass_boards);
    Limits limits = it->plan->limits;
    limits.seconds = counting_seconds(it->plan);
    bool counted = program_count(it->contender, limits, &pass.input, &it->sample.steps, error);
    excerpt_free(&pass);
    return counted;
}
