/* A sample of a solver, from an observer's reply. */
#include "contenders/protocol.h"
#include "problem/answers.h"
#include "sampling.h"

#include <signal.h>
#include <stdlib.h>

static bool ask(const Turn *turn, Ask what, double seconds, Outcome *outcome, Error *error) {
    const Contender *contender = turn->contender;
    const Input *input = &turn->prepared->input;
    Request request = {what,
                       input->rule,
                       contender->solver,
                       what == ASK_COUNT ? contender->counting : contender->object,
                       seconds,
                       turn->limits.memory_kib / 1024};
    /* The observer limits itself, apart from reading its input; the supervisor is a backstop. */
    Launch launch = {.input = turn->prepared->file,
                     .most_output = 24 * answer_count(input) + 4096,
                     .limits = {.seconds = 20 * seconds + 60, .core = turn->limits.core}};
    return request_send(contender->observer, request, launch, outcome, error);
}

static bool answers_are_right(Turn *turn, const char *list) {
    const PreparedInput *prepared = turn->prepared;
    for (size_t i = 0, count = answer_count(&prepared->input); i < count; i++) {
        char *end = NULL;
        if (!list || strtoul(list, &end, 10) != prepared->expected[i] || end == list) {
            turn->remark = right_answer_label(&prepared->input, prepared->expected, i);
            return false;
        }
        list = end;
    }
    return true;
}

static Status status_of(Turn *turn, Outcome *outcome) {
    Ending ending = outcome->ending;
    Text *reply = &outcome->output;
    if (ending.cause == ENDED_BY_TIME ||
        (ending.cause == ENDED_BY_SIGNAL && (ending.code == SIGPROF || ending.code == SIGALRM)))
        return STATUS_TIMEOUT;
    if (!ended_well(ending) || !reply_find(reply, "status")) {
        turn->remark = outcome_label(outcome);
        return STATUS_CRASH;
    }
    if (!reply_says(reply, "status", "ok")) {
        turn->remark = reply_text(reply, "cause");
        return reply_says(reply, "status", "unsupported") ? STATUS_UNSUPPORTED : STATUS_CRASH;
    }
    return answers_are_right(turn, reply_find(reply, "first_answers")) &&
                   answers_are_right(turn, reply_find(reply, "last_answers"))
               ? STATUS_OK
               : STATUS_WRONG;
}

static void record_timing(Text *reply, double words, Sample *sample) {
    sample->passes = reply_number(reply, "passes");
    sample->ns_per_word = reply_number(reply, "pass_ns") / words;
    sample->cpu_ns_per_word = reply_number(reply, "pass_cpu_ns") / words;
    sample->wall_ns_per_word = reply_number(reply, "pass_wall_ns") / words;
    sample->setup_ns = reply_number(reply, "setup_ns");
    sample->compile_ns = reply_number(reply, "compile_ns");
    sample->peak_kib = reply_number(reply, "peak_kib");
    sample->gauge_ns = reply_number(reply, "gauge_ns");
}

bool sample_solver(Turn *turn, Error *error) {
    Outcome outcome;
    if (!ask(turn, ASK_TIME, turn->limits.seconds, &outcome, error)) return false;
    turn->sample.status = status_of(turn, &outcome);
    if (turn->sample.status == STATUS_OK)
        record_timing(&outcome.output, (double)turn->prepared->words, &turn->sample);
    outcome_free(&outcome);
    return true;
}

bool count_solver(Turn *turn, double seconds, Error *error) {
    Outcome outcome;
    if (!ask(turn, ASK_COUNT, seconds, &outcome, error)) return false;
    turn->sample.steps = reply_number(&outcome.output, "steps");
    outcome_free(&outcome);
    return true;
}
