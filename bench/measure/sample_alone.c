/* A sample by protocol 1, for a run in which some build cannot take turns. */
#include "base/error.h"
#include "base/text.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "measurement.h"
#include "plan.h"
#include "process/process.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "samplers.h"
#include "timing.h"

#include <stdbool.h>
#include <stddef.h>

static bool ask(const Measurement *it, Request request, Outcome *outcome, Error *error) {
    Limits limits = {backstop_seconds(request), .core = request.core,
                     .stack_kib = it->plan->limits.memory_kib};
    return request_send(it->contender->observer, request, &it->asked.input, limits, outcome, error);
}

static void record_timing(Measurement *it, Text *reply) {
    double passes = reply_number(reply, "passes");
    Timing total = {passes, passes * reply_number(reply, "pass_ns"),
                    passes * reply_number(reply, "pass_cpu_ns"),
                    passes * reply_number(reply, "pass_wall_ns")};
    it->found.setup_ns = reply_number(reply, "setup_ns");
    it->sample.compile_ns = reply_number(reply, "compile_ns");
    it->found.peak_kib = reply_number(reply, "peak_kib");
    it->sample.gauge_ns = reply_number(reply, "gauge_ns");
    end_sample(it, total, (size_t)passes * it->pass_boards);
}

bool sample_alone(Measurement *it, size_t round, Error *error) {
    Outcome outcome;
    begin_sample(it, round, 0, it->pass_boards);
    if (!ask(it, request_for(it, ASK_TIME), &outcome, error)) return false;
    judge_reply(it, &outcome);
    if (it->sample.status == STATUS_OK) record_timing(it, &outcome.output);
    outcome_free(&outcome);
    if (it->sample.status != STATUS_OK || round > counts_wanted(it)) return true;
    if (!ask(it, request_for(it, ASK_COUNT), &outcome, error)) return false;
    it->sample.steps = reply_number(&outcome.output, "steps");
    outcome_free(&outcome);
    return true;
}
