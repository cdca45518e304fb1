/* Before the rounds, each solver makes one pass by itself and then has its steps counted. A pilot's
 * time only plans the turns, so two may run at once. */
#include "base/memory.h"
#include "base/terminal.h"
#include "measurement.h"
#include "process/jobs.h"
#include "timing.h"

#include <stdlib.h>

/* With more, they would slow each other enough to change which of them times out. */
enum { MOST_AT_ONCE = 2 };
enum { WAIT_MS = 1 };

typedef enum { WAITING, TRYING, COUNTING, FINISHED } Stage;

typedef struct {
    Measurement *it; /* NULL if the lane is free */
    Child child;
    double first_pass_ns, waited_seconds;
} Lane;

typedef struct {
    Measurement *list;
    Stage *stages;
    size_t count, contenders;
} Pilots;

/* A time-out in an earlier and smaller scenario would have it skipped, so it waits for those. */
static bool is_ready(const Pilots *pilots, size_t index) {
    const Measurement *list = pilots->list;
    for (size_t i = index % pilots->contenders; i < index; i += pilots->contenders)
        if (pilots->stages[i] < COUNTING &&
            is_no_smaller(list[index].scenario->planned, list[i].scenario->planned))
            return false;
    return true;
}

/* Contender by contender, so that a slow one's long passes overlap with the work of the others. */
static Measurement *next_ready(const Pilots *pilots) {
    for (size_t contender = 0; contender < pilots->contenders; contender++)
        for (size_t i = contender; i < pilots->count; i += pilots->contenders)
            if (pilots->stages[i] == WAITING && is_ready(pilots, i)) return &pilots->list[i];
    return NULL;
}

static bool start(const Pilots *pilots, Lane *lane, Measurement *it, Request request,
                  Error *error) {
    pilots->stages[it - pilots->list] = request.ask == ASK_PILOT ? TRYING : COUNTING;
    lane->waited_seconds = 0;
    lane->it =
        request_start(it->contender->observer, request, &it->scenario->text, &lane->child, error)
            ? it
            : NULL;
    return lane->it != NULL;
}

static void read_pilot(Lane *lane, Measurement *it, Outcome *outcome) {
    Text *reply = &outcome->output;
    begin_sample(it, 1, (size_t)fmax(0, reply_number(reply, "boards")));
    judge_reply(it, outcome);
    if (it->sample.status != STATUS_OK) return;
    lane->first_pass_ns = reply_number(reply, "first_pass_ns");
    it->pilot = (Pilot){(size_t)it->sample.boards,
                        fmax(1, reply_number(reply, "pass_ns")),
                        reply_number(reply, "setup_ns"),
                        NAN,
                        reply_number(reply, "extra_kib"),
                        reply_number(reply, "peak_kib"),
                        it->sample.words > 1,
                        false};
}

static Request counting_request(const Measurement *it) {
    /* No polynomial solver takes this long for each cell and letter. */
    const double exponential_ns = 1e3;
    Shape shape = it->sample.scenario.shape;
    double pass_ns = it->pilot.pass_ns;
    Request request = request_for(it, ASK_COUNT);
    request.seconds = seconds_to_count(it, pass_ns);
    request.boards = it->pilot.boards;
    request.repeats = it->contender->counting && pass_ns < LONG_PASS_NS;
    request.forecasts = pass_ns > exponential_ns * shape.rows * shape.cols *
                                      (double)(shape.length * it->sample.words);
    return request;
}

static void read_count(const Lane *lane, Pilot *pilot, Text *reply) {
    const double fewer = 0.9; /* a cost that is paid now and then can make passes differ a little */
    pilot->steps = reply_number(reply, "steps");
    pilot->remembers = reply_number(reply, "second_steps") < fewer * pilot->steps;
    if (pilot->remembers) pilot->pass_ns = lane->first_pass_ns;
}

/* Waits a moment for the lane's child, and moves on to the next stage if that has ended. */
static bool advance(const Pilots *pilots, Lane *lane, Error *error) {
    Measurement *it = lane->it;
    if (!child_wait(&lane->child, WAIT_MS)) lane->waited_seconds += WAIT_MS / 1e3;
    /* The observer limits itself, so this is only a backstop. */
    if (!lane->child.has_ended && lane->waited_seconds < 20 * it->plan->limits.seconds + 60)
        return true;
    Stage *stage = &pilots->stages[it - pilots->list];
    bool was_trying = *stage == TRYING;
    Outcome outcome;
    bool sound = child_end(&lane->child, &outcome, error);
    lane->it = NULL;
    *stage = FINISHED;
    if (was_trying) read_pilot(lane, it, &outcome);
    if (!was_trying) read_count(lane, &it->pilot, &outcome.output);
    outcome_free(&outcome);
    if (!sound || !was_trying || it->sample.status != STATUS_OK) return sound;
    Request request = counting_request(it);
    return request.seconds == 0 || start(pilots, lane, it, request, error);
}

bool run_pilots(Measurement *list, size_t count,
                Label (*skip_reason)(const void *context, const Measurement *it),
                const void *context, Error *error) {
    Pilots pilots = {list, allocate(count, sizeof(Stage)), count, list->plan->contender_count};
    Lane lanes[MOST_AT_ONCE] = {{0}};
    Lane *end = lanes + (usual_jobs() < MOST_AT_ONCE ? 1 : MOST_AT_ONCE);
    for (size_t i = 0; i < count; i++)
        pilots.stages[i] = takes_turns(&list[i]) ? WAITING : FINISHED;
    bool sound = true;
    for (bool is_busy = true; is_busy && sound && !interrupted();) {
        is_busy = false;
        for (Lane *lane = lanes; sound && lane < end; lane++) {
            Measurement *it = lane->it ? NULL : next_ready(&pilots);
            is_busy |= lane->it || it;
            if (lane->it) sound = advance(&pilots, lane, error);
            if (!it) continue;
            progress("trying %s on %s", it->contender->name,
                     scenario_label(&it->sample.scenario).text);
            it->remark = skip_reason(context, it);
            Request request = request_for(it, ASK_PILOT);
            /* A workload's boards are all alike, so some of them can stand for all. */
            request.may_stop = it->scenario->planned->workload != NULL;
            if (*it->remark.text) {
                it->sample.status = STATUS_SKIPPED;
                pilots.stages[it - list] = FINISHED;
            } else {
                sound = start(&pilots, lane, it, request, error);
            }
        }
    }
    for (Lane *lane = lanes; lane < end; lane++) {
        Outcome outcome = {0};
        if (lane->it) child_end(&lane->child, &outcome, &(Error){""});
        outcome_free(&outcome);
    }
    free(pilots.stages);
    return sound && !interrupted();
}
