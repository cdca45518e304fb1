#include "quiz.h"

#include "base/label.h"
#include "base/terminal.h"
#include "boggle.h"
#include "contenders/contender.h"
#include "contenders/program.h"
#include "contenders/protocol.h"
#include "contenders/shared_input.h"
#include "counting.h"
#include "measurement.h"
#include "plan.h"
#include "problem/input.h"
#include "process/process.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "sample_program.h"
#include "worker.h"
#include "workloads/workload.h"

#include <math.h>
#include <stddef.h>

/* Slow code is asked no further board once the quiz would take longer than this. */
static const double QUIZ_SECONDS = 1;

enum {
    FIRST_BOARDS = 2, /* that all code must answer: one has a YES, and the other a NO */
    SMALL_BOARDS = 4, /* the question that shows whether code remembers */
};

static Request opening(const Plan *plan, Place place) {
    return (Request){
        .ask = ASK_OPEN, .place = place, .seconds = plan->limits.seconds + QUIZ_SECONDS};
}

/* The first board may include a set-up, so its time is not held against the code. */
static bool ask_boards(Measurement *it, Worker *worker, size_t *answered, Error *error) {
    const Questions *quiz = it->questions;
    Request request = opening(it->plan, quiz->shared.place);
    Reply reply;
    if (!worker_ask(worker, request, &reply, error)) return false;
    request.ask = ASK_TURN;
    double used_ns = 0;
    for (size_t board = 0; reply.status == STATUS_OK && board < quiz->timed_boards; board++) {
        if (board >= FIRST_BOARDS) {
            double first_words = (double)words_in(quiz, 1);
            double word_ns = used_ns / ((double)words_in(quiz, board) - first_words);
            if (word_ns * ((double)words_in(quiz, board + 1) - first_words) > QUIZ_SECONDS * 1e9)
                break;
        }
        request.timed = (Boards){0, quiz->timed_boards, board, 1};
        if (!worker_ask(worker, request, &reply, error)) return false;
        if (board > 0) used_ns += reply.ns;
        *answered = board + 1;
    }
    it->was_killed = worker->was_killed;
    it->has_threads = reply.has_threads;
    set_status(it, &reply, 0);
    return true;
}

/* The steps on the small question in one form of its letters, without a check; NAN if it fails. */
static bool count_form(const Measurement *it, Worker *worker, size_t form, double *steps,
                       Error *error) {
    const Input *quiz = &it->questions->shared.input;
    Input input = {.rule = quiz->rule};
    for (size_t i = 0; i < SMALL_BOARDS && i < it->questions->timed_boards; i++) {
        input_add(&input, case_on(&quiz->cases[i].board));
        for (size_t n = 0; n < quiz->cases[i].words.count; n++)
            words_add(&input.cases[i].words, boggle_word(&quiz->cases[i].words, n));
        rename_letters(&input.cases[i], form);
    }
    Request request = opening(it->plan, (Place){0, 0});
    request.seconds = counting_seconds(it->plan);
    request.timed = (Boards){0, input.count, 0, input.count};
    Reply reply = {.status = STATUS_CRASH};
    bool sound = shared_input_write(it->questions->file, &input, 0, NULL, &request.place, error) &&
                 (!worker->is_alive || worker_ask(worker, request, &reply, error));
    request.ask = ASK_TURN;
    if (sound && reply.status == STATUS_OK) sound = worker_ask(worker, request, &reply, error);
    *steps = reply.status == STATUS_OK ? reply.steps : NAN;
    input_free(&input);
    return sound;
}

/* Code remembers if a question takes it fewer steps the second time than it does with its letters
 * renamed. The first time may include a set-up, and one new form may meet a rare cost. */
static bool find_out_if_it_remembers(Measurement *it, Worker *worker, Error *error) {
    const double fewer = 0.9; /* the order of the letters can move the steps a little */
    enum { FIRST, AGAIN, RENAMED, RENAMED_ANEW, COUNTS };
    static const size_t forms[COUNTS] = {[RENAMED] = 1, [RENAMED_ANEW] = 2};
    double steps[COUNTS];
    if (!worker_start(worker, it->plan, it->contender, counting_options(it, true),
                      it->questions->file, error))
        return false;
    for (size_t i = 0; i < COUNTS; i++)
        if (!count_form(it, worker, forms[i], &steps[i], error)) return false;
    it->remembers = steps[AGAIN] < fewer * fmin(steps[RENAMED], steps[RENAMED_ANEW]);
    return true;
}

/* Code that is too slow for the whole quiz is also too slow to meet a question twice. */
static bool quiz_function(Measurement *it, Error *error) {
    const Contender *contender = it->contender;
    Worker worker;
    size_t answered = 0;
    bool sound = worker_start(&worker, it->plan, contender, worker_options(it->plan, contender),
                              it->questions->file, error) &&
                 ask_boards(it, &worker, &answered, error);
    sound = worker_stop(&worker, error) && sound;
    if (sound && is_going(it) && contender->counting && answered == it->questions->timed_boards)
        sound = find_out_if_it_remembers(it, &worker, error);
    return worker_stop(&worker, error) && sound;
}

static bool quiz_program(Measurement *it, Error *error) {
    const Questions *quiz = it->questions;
    double seconds = it->plan->limits.seconds + QUIZ_SECONDS;
    if (!program_check_start(it->contender, it->plan->limits, error) ||
        !try_program(it, seconds, excerpt_of(quiz, 0, quiz->timed_boards), NULL, error))
        return false;
    return it->sample.status != STATUS_TIMEOUT ||
           try_program(it, seconds, excerpt_of(quiz, 0, FIRST_BOARDS), NULL, error);
}

static bool take_quiz(Measurement *it, Error *error) {
    it->sample.status = STATUS_OK;
    begin_sample(it, 1);
    return is_whole_program(it->contender) ? quiz_program(it, error) : quiz_function(it, error);
}

bool take_quizzes(const Plan *plan, const Questions *quiz, Measurement *results, Error *error) {
    for (size_t i = 0; i < plan->contender_count; i++) {
        Measurement *it = &results[i];
        *it = measurement_new(plan, &plan->quiz, &plan->contenders[i]);
        it->questions = quiz;
        if (it->contender->solver) continue;
        progress("checking the answers of %s", it->contender->name);
        if (!take_quiz(it, error) || (it->was_killed && !take_quiz(it, error))) return false;
        /* Code that does not take the quiz's size is refused again, or checked, in each scenario.
         */
        if (it->sample.status == STATUS_UNSUPPORTED)
            set_status(it, &(Reply){.status = STATUS_OK}, 0);
        if (it->sample.status != STATUS_TIMEOUT) continue;
        it->sample.status = STATUS_SKIPPED;
        it->remark = label("it ran out of time on the short questions that check its answers");
    }
    return true;
}
