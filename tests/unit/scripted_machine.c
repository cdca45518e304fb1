#include "scripted_machine.h"

#include "analysis/analysis.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "measure/observer.h"
#include "measure/plan.h"
#include "measure/schedule.h"
#include "measure/timing.h"
#include "problem/answers.h"
#include "problem/input.h"
#include "process/platform.h"
#include "process/process.h"
#include "test.h"

#include <math.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Actor *actor;
    const Input *input;
    bool *met;
    size_t calls;
    double unfinished_ns; /* of a board that was paused */
    TurnRequest request;
    bool is_timing, has_request;
} Process;

static Scene scene;
static Performance seen;
static Process processes[256];
static size_t started, alive;
static const Process *last_on_core;
static double wall, cpu;

static double read_wall(void) {
    return wall;
}

static double read_cpu(void) {
    return cpu;
}

static double read_sleeps(void) {
    return scene.hides_sleeps ? NAN : 0;
}

static const Clock clock = {read_wall, read_cpu, read_sleeps, 1, 1};

static void work_for(double ns) {
    if (scene.spell_ns > 0 && fmod(wall, 2 * scene.spell_ns) >= scene.spell_ns) ns *= 2;
    cpu += ns;
    wall += ns * (1 + scene.wait_share);
}

static void solve(void *context, size_t first, size_t end) {
    Process *it = context;
    const Actor *actor = it->actor;
    for (size_t i = first; i < end; i++) {
        if (++it->calls <= 3) work_for(actor->fault_ns);
        bool is_rare = actor->rare_every && it->calls % actor->rare_every == 0;
        work_for((actor->remembers && it->met[i] ? 0 : actor->ns) + (is_rare ? actor->rare_ns : 0) +
                 (last_on_core != it ? actor->cold_ns : 0));
        seen.timed_again += it->is_timing && it->met[i];
        it->met[i] = true;
        last_on_core = it;
    }
}

/* It comes between the lead-in and the clock. */
static void preload(void *context, size_t first, size_t end) {
    (void)first, (void)end;
    ((Process *)context)->is_timing = true;
}

static void add_answers(const Process *it, const char *key, bool are_wrong, Text *reply) {
    uint32_t *answers = right_answers(it->input);
    text_add(reply, key);
    for (size_t i = 0; i < answer_count(it->input); i++)
        text_add(reply, answers[i] != are_wrong ? " 1" : " 0");
    text_add(reply, "\n");
    free(answers);
}

static void finish(const Process *it, Child *child) {
    add_answers(it, "last_answers", false, &child->outcome.output);
    text_add(&child->outcome.output, "status ok\n");
    child->outcome.ending = (Ending){ENDED_BY_EXIT};
    child->has_ended = true;
}

static void reply_to_turn(Child *child, Timing timing, bool is_paused) {
    TurnReply reply = {TURN_MARK, is_paused, (int64_t)timing.ns, (int64_t)timing.cpu_ns,
                       (int64_t)timing.wall_ns};
    text_append(&child->outcome.output, &reply, sizeof reply);
    if ((size_t)timing.ns > seen.longest_turn_ns) seen.longest_turn_ns = (size_t)timing.ns;
}

static bool start(const char *program, Request request, const Input *input, Child *child,
                  Error *error) {
    if (alive > 0 && alive == scene.most_processes) return fail(error, "no more processes");
    CHECK(started < COUNT_OF(processes));
    const Actor *actor = &scene.actors[*program - '0'];
    Process *it = &processes[started];
    *it = (Process){actor, input, allocate(input->count, sizeof(bool))};
    *child = (Child){.supervisor = (pid_t)started++, .outcome.ending.cause = ENDED_BY_TIME};
    if (++alive > seen.most_alive) seen.most_alive = alive;
    Text *reply = &child->outcome.output;
    double pass_ns = actor->ns * (double)input->count;
    if (request.ask == ASK_TURNS) return reply_to_turn(child, (Timing){0}, false), true;
    if (scene.suspends_one_pilot && started == 1) return child->has_ended = raise(SIGCONT) == 0;
    text_printf(reply, "first_pass_ns %f\npass_ns %f\nthreads %d\nsteps 70\nsecond_steps %d\n",
                pass_ns, actor->remembers ? 1 : pass_ns, actor->has_threads,
                actor->remembers ? 7 : 70);
    add_answers(it, "first_answers", actor->is_wrong_at_first, reply);
    return finish(it, child), true;
}

/* A real observer is paused by a timer's signal. */
static void go_on_with_long_board(Process *it, Child *child) {
    if (it->unfinished_ns == 0) it->unfinished_ns = it->actor->ns;
    double ns =
        fmin(it->unfinished_ns, it->request.pause_ns > 0 ? (double)it->request.pause_ns : INFINITY);
    Stopwatch watch = stopwatch_start(&clock);
    work_for(ns);
    last_on_core = it;
    reply_to_turn(child, stopwatch_read(&watch), (it->unfinished_ns -= ns) > 0);
}

static bool wait_for(Child *child, int milliseconds) {
    (void)milliseconds;
    Process *it = &processes[child->supervisor];
    if (!it->has_request) return child->has_ended;
    size_t boards = it->input->count;
    it->has_request = it->is_timing = false;
    if (it->request.timed == 0)
        finish(it, child);
    else if (it->request.pause_ns > 0 || it->unfinished_ns > 0)
        go_on_with_long_board(it, child);
    else
        reply_to_turn(
            child,
            time_turn(&clock, (Work){solve, it, boards}, (Work){preload, it, boards}, it->request),
            false);
    return true;
}

static void send_to(const Child *child, const void *request, size_t size) {
    memcpy(&processes[child->supervisor].request, request, size);
    processes[child->supervisor].has_request = true;
}

static bool end(Child *child, Outcome *outcome, Error *error) {
    (void)error;
    free(processes[child->supervisor].met);
    *outcome = child->outcome;
    alive--;
    return true;
}

static void remove_run(char *folder) {
    static const char *const names[] = {"meta.csv", "samples.csv", "wrong-1.in", "wrong-1.expected",
                                        ""};
    for (size_t i = 0; i < COUNT_OF(names); i++) remove(label("%s/%s", folder, names[i]).text);
    free(folder);
}

Performance perform(Scene wanted) {
    scene = wanted;
    seen = (Performance){0};
    wall = cpu = 0, started = alive = 0, last_on_core = NULL;
    Plan plan = {.baseline = scene.actors[0].name,
                 .rounds = scene.rounds ? scene.rounds : 8,
                 .rounds_may_shrink = !scene.rounds,
                 .is_first_look = scene.is_first_look,
                 .precision = NAN,
                 .fail_slower = NAN,
                 .limits = {3, 1 << 20},
                 .machine = {start, wait_for, send_to, end, clock},
                 .command = copy_string(""),
                 .reproduction = copy_string("")};
    plan_add_scenario(&plan, scene.workload ? scene.workload : &all_a_workload,
                      (Shape){5, 5, 3, 0});
    for (const Actor *actor = scene.actors;
         actor < scene.actors + COUNT_OF(scene.actors) && actor->name; actor++)
        plan_add_contender(&plan, actor->name,
                           (Contender){.observer = format_string("%d", (int)(actor - scene.actors)),
                                       .solver = copy_string(actor->name),
                                       .step = label("a step")});
    char *out = make_temporary_folder(temporary_root()), *folder = NULL;
    Error error = {""};
    bool done = plan_carry_out(&plan, out, &folder, &error) &&
                analysis_load(&seen.analysis, folder, &error);
    plan_free(&plan);
    remove_run(out);
    free(folder);
    CHECK_THAT(done && alive == 0, "%s", error.text);
    return seen;
}
