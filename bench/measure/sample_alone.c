/* A sample by protocol 1, for a run in which some build cannot take turns. */
#include "measurement.h"
#include "problem/answers.h"

static bool ask(const Measurement *it, Request request, Outcome *outcome, Error *error) {
    /* The observer limits itself, apart from reading its input; the supervisor is a backstop. */
    Launch launch = {.input = it->scenario->file,
                     .most_output = 24 * answer_count(&it->scenario->input) + 4096,
                     .limits = {.seconds = 20 * request.seconds + 60, .core = request.core}};
    return request_send(it->contender->observer, request, launch, outcome, error);
}

static void record_timing(Text *reply, Sample *sample) {
    double words = (double)sample->words;
    sample->passes = reply_number(reply, "passes");
    sample->ns_per_word = reply_number(reply, "pass_ns") / words;
    sample->cpu_ns_per_word = reply_number(reply, "pass_cpu_ns") / words;
    sample->wall_ns_per_word = reply_number(reply, "pass_wall_ns") / words;
    sample->setup_ns = reply_number(reply, "setup_ns");
    sample->compile_ns = reply_number(reply, "compile_ns");
    sample->peak_kib = reply_number(reply, "peak_kib");
    sample->gauge_ns = reply_number(reply, "gauge_ns");
}

bool sample_alone(Measurement *it, Error *error) {
    Sample *sample = &it->sample;
    Outcome outcome;
    if (!ask(it, request_for(it, ASK_TIME), &outcome, error)) return false;
    judge_reply(it, &outcome);
    if (sample->status == STATUS_OK) record_timing(&outcome.output, sample);
    outcome_free(&outcome);

    Request counting = request_for(it, ASK_COUNT);
    counting.seconds = seconds_to_count(it, sample->ns_per_word * (double)sample->words);
    if (sample->round > 1 || sample->status != STATUS_OK || counting.seconds == 0) return true;
    if (!ask(it, counting, &outcome, error)) return false;
    sample->steps = reply_number(&outcome.output, "steps");
    outcome_free(&outcome);
    return true;
}
