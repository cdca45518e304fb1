/* Before the rounds, each solver is tried alone, to find its status, speed, memory and steps. */
#include "base/error.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "machine.h"
#include "measurement.h"
#include "plan.h"
#include "process/cores.h"
#include "process/jobs.h"
#include "process/process.h"
#include "questions.h"
#include "round_budget.h"
#include "runfolder/sample.h"
#include "samplers.h"
#include "turn_plan.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* A pilot's time only plans the turns, so two may run at once. With more, they would slow each
 * other enough to change which of them times out. */
enum { MOST_AT_ONCE = 2 };
enum { WAIT_MS = 1 };

typedef enum { WAITING, TRYING, COUNTING, FINISHED } Stage;

typedef struct {
    Measurement *it; /* NULL if the lane is free */
    Child child;
    size_t counts, counts_wanted;
    bool remembers; /* by every count so far */
    double first_pass_ns, seconds_left;
    long resumptions;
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
        if (pilots->stages[i] < COUNTING && is_no_smaller(list[index].planned, list[i].planned))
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

static bool start(const Pilots *pilots, Lane *lane, Measurement *it, Stage stage, Error *error) {
    Request request = request_for(it, stage == TRYING ? ASK_PILOT : ASK_COUNT);
    /* Threads on several cores would lose some of each other's steps. */
    if (!it->pace.has_threads) request.core = ANY_CORE;
    pilots->stages[it - pilots->list] = stage;
    lane->seconds_left = backstop_seconds(request);
    lane->resumptions = resumptions();
    begin_sample(it, 1, 0, it->pass_boards);
    bool started = it->plan->machine.start(it->contender->observer, request, &it->asked.input,
                                           &lane->child, error);
    lane->it = started ? it : NULL;
    return started;
}

static void read_pilot(Lane *lane, Measurement *it, Outcome *outcome) {
    Text *reply = &outcome->output;
    double boards = reply_number(reply, "boards");
    if (boards >= 1 && boards < (double)it->pass_boards) {
        it->pass_boards = (size_t)boards;
        begin_sample(it, 1, 0, it->pass_boards);
    }
    judge_reply(it, outcome);
    *lane = (Lane){.resumptions = lane->resumptions};
    if (it->sample.status != STATUS_OK) return;
    it->pace = (Pace){fmax(1, reply_number(reply, "pass_ns")) / (double)it->pass_boards,
                      .has_threads = reply_says(reply, "threads", "1")};
    it->found =
        (Preliminaries){reply_number(reply, "setup_ns"),    reply_number(reply, "first_call_ns"),
                        reply_number(reply, "extra_kib"),   reply_number(reply, "peak_kib"),
                        reply_number(reply, "table_bytes"), {NAN, NAN}};
    lane->first_pass_ns = fmax(1, reply_number(reply, "first_pass_ns"));
    lane->counts_wanted = counts_wanted(it);
    lane->remembers = true;
}

/* Code that takes fewer steps when it is asked the same again has remembered the answers. */
static void read_count(Lane *lane, Measurement *it, Text *reply) {
    const double fewer = 0.9; /* a cost that is paid now and then can make passes differ a little */
    double steps = it->found.steps[lane->counts++] = reply_number(reply, "steps");
    lane->remembers &= reply_number(reply, "second_steps") < fewer * steps;
    if (!lane->remembers || lane->counts < lane->counts_wanted) return;
    it->pace.remembers = true;
    it->pace.board_ns = lane->first_pass_ns / (double)it->pass_boards;
}

/* Waits a moment for the lane's child, and moves on to the next stage if that has ended. */
static bool advance(const Pilots *pilots, Lane *lane, Error *error) {
    Measurement *it = lane->it;
    if (!it->plan->machine.wait(&lane->child, WAIT_MS)) lane->seconds_left -= WAIT_MS / 1e3;
    if (!lane->child.has_ended && lane->seconds_left > 0) return true;
    Stage *stage = &pilots->stages[it - pilots->list];
    Outcome outcome;
    bool sound = it->plan->machine.end(&lane->child, &outcome, error);
    bool was_suspended = resumptions() != lane->resumptions; /* which may have used up its time */
    if (!was_suspended && *stage == TRYING) read_pilot(lane, it, &outcome);
    if (!was_suspended && *stage == COUNTING) read_count(lane, it, &outcome.output);
    outcome_free(&outcome);
    lane->it = NULL;
    if (sound && (was_suspended || lane->counts < lane->counts_wanted))
        return start(pilots, lane, it, was_suspended ? *stage : COUNTING, error);
    *stage = FINISHED;
    return sound;
}

bool run_pilots(Measurement *list, size_t count, Error *error) {
    Pilots pilots = {list, allocate(count, sizeof(Stage)), count, list->plan->contender_count};
    Lane lanes[MOST_AT_ONCE] = {{0}};
    Lane *end = lanes + (usual_jobs() < MOST_AT_ONCE ? 1 : MOST_AT_ONCE);
    for (size_t i = 0; i < count; i++)
        pilots.stages[i] =
            takes_turns(&list[i]) && list[i].sample.status == STATUS_OK ? WAITING : FINISHED;
    bool sound = true;
    for (bool is_busy = true; is_busy && sound && !interrupted();) {
        is_busy = false;
        for (Lane *lane = lanes; sound && lane < end; lane++) {
            Measurement *it = lane->it ? NULL : next_ready(&pilots);
            is_busy |= lane->it || it;
            if (lane->it) sound = advance(&pilots, lane, error);
            if (!it) continue;
            progress("trying %s on %s", it->contender->name,
                     scenario_label(&it->planned->scenario).text);
            if (is_skipped(it))
                pilots.stages[it - list] = FINISHED;
            else
                sound = start(&pilots, lane, it, TRYING, error);
        }
    }
    for (Lane *lane = lanes; lane < end; lane++) {
        Outcome outcome = {0};
        if (lane->it) list->plan->machine.end(&lane->child, &outcome, &(Error){""});
        outcome_free(&outcome);
    }
    free(pilots.stages);
    return sound && !interrupted();
}
