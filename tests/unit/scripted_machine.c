#include "scripted_machine.h"

#include "analysis/analysis.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "cli/run_quiz.h"
#include "contenders/build.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "contenders/shared_input.h"
#include "measure/plan.h"
#include "measure/schedule.h"
#include "measure/timing.h"
#include "problem/answers.h"
#include "process/platform.h"
#include "process/process.h"
#include "runfolder/sample.h"
#include "test.h"

#include <math.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REQUESTS = 2, SLOTS = 1 << 15, RECENT = 40 };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is for the reader
typedef struct {
    const Actor *actor;
    WorkerOptions options;
    int file;
    SharedInput shared;
    struct {
        uint64_t question;
        size_t call;
    } * met;
    size_t calls;
    bool is_set_up;
    double unfinished_ns; /* of a turn that was paused */
    Request requests[MOST_REQUESTS];
    size_t request_count;
    Reply reply;
} Process;

static Scene scene;
static Performance seen;
static Process processes[256];
static size_t started, alive, requests_of[COUNT_OF(scene.actors)];
static const Process *last_on_core;
static double wall, cpu, sleeps;

static double read_wall(void) {
    return wall;
}

static double read_cpu(void) {
    return scene.cpu_tick_ns > 0 ? floor(cpu / scene.cpu_tick_ns) * scene.cpu_tick_ns : cpu;
}

static double read_sleeps(void) {
    return scene.hides_sleeps ? NAN : sleeps;
}

static bool has_threads(void) {
    return last_on_core && last_on_core->actor->has_threads;
}

static double read_idle(int core) {
    (void)core;
    return 0;
}

static Clock clock = {read_wall, read_cpu, read_sleeps, has_threads, read_idle};

static void work_for(double ns) {
    if (scene.spell_ns > 0 && fmod(wall, 2 * scene.spell_ns) >= scene.spell_ns) ns *= 2;
    cpu += ns;
    wall += ns * (1 + scene.wait_share);
    sleeps += has_threads();
}

/* Returns the call in which the process last met the question, or 0. */
static size_t meet(Process *it, const Case *one) {
    const boggle_words *words = &one->words;
    uint64_t question = hash_bytes(one->board.cells, board_cells(&one->board)) ^
                        hash_bytes(words->letters, words->start[words->count]);
    size_t slot = question % SLOTS;
    while (it->met[slot].call && it->met[slot].question != question) slot = (slot + 1) % SLOTS;
    size_t before = it->met[slot].call;
    it->met[slot].question = question;
    it->met[slot].call = ++it->calls;
    return before;
}

static void check_answers(Process *it, size_t board) {
    const Input *input = &it->shared.input;
    if (!(it->actor->always_says_no || it->actor->hangs_on_a_yes)) return;
    if (board >= it->shared.checked_boards || it->reply.status != STATUS_OK) return;
    const uint32_t *expected =
        it->shared.expected + input_words(&(Input){input->cases, board, input->rule});
    for (size_t i = input->cases[board].words.count; i-- > 0;) {
        if (!expected[i]) continue;
        it->reply.status = STATUS_WRONG;
        it->reply.wrong_board = board;
        it->reply.wrong_answer = i;
    }
}

static double cost_of_board(Process *it, size_t board, bool is_timed) {
    const Actor *actor = it->actor;
    const Case *one = &it->shared.input.cases[board];
    size_t before = meet(it, one), ago = before ? it->calls - before : SIZE_MAX;
    bool is_known = (actor->remembers && before) || (actor->keeps_last && ago == 1);
    double ns = actor->learnt_ns > 0 && ago <= RECENT ? actor->learnt_ns : actor->ns;
    if (strstr(one->words.letters, "AAAA")) ns += actor->hard_ns;
    if (is_known) ns = 1;
    if (it->calls <= 3) ns += actor->fault_ns;
    if (!it->is_set_up) ns += actor->set_up_ns;
    if (actor->rare_every && it->calls % actor->rare_every == 0) ns += actor->rare_ns;
    it->is_set_up = true;
    if (is_timed) it->reply.steps += is_known ? 7 : 70;
    if (it->options.job == JOB_TIME) seen.timed_again += is_timed && before;
    if (it->options.job == JOB_TIME) seen.untimed_boards += !is_timed;
    check_answers(it, board);
    return ns;
}

static double cost_of(Process *it, Boards boards, bool is_timed) {
    double ns = 0;
    for (uint64_t i = 0; i < boards.count; i++)
        ns += cost_of_board(
            it, boards.first + (boards.next - boards.first + i) % (boards.end - boards.first),
            is_timed);
    return ns;
}

static Timing time_work(Process *it, double ns) {
    if (last_on_core != it) ns += it->actor->cold_ns;
    last_on_core = it;
    Stopwatch watch = stopwatch_start(&clock);
    work_for(ns);
    return stopwatch_read(&watch);
}

static void die_of(Child *child, int signal_number) {
    child->outcome.ending = (Ending){ENDED_BY_SIGNAL, signal_number};
    child->has_ended = true;
}

static void take_turn(Process *it, Request request, Child *child) {
    if (request.ask == ASK_TURN) {
        double lead_in_ns = cost_of(it, request.lead_in, false);
        if (request.lead_in.end > 0) it->reply.lead_in_ns = time_work(it, lead_in_ns).ns;
        it->unfinished_ns = cost_of(it, request.timed, true);
        if (fmax(lead_in_ns, it->unfinished_ns) > request.seconds * 1e9) die_of(child, SIGPROF);
        if (it->actor->hangs_on_a_yes && it->reply.status != STATUS_OK) die_of(child, SIGPROF);
    }
    bool may_pause = request.pause_ns > 0 && !it->actor->has_threads;
    double ns = fmin(it->unfinished_ns, may_pause ? request.pause_ns : INFINITY);
    Timing timing = time_work(it, ns);
    if (scene.suspends_one_turn && ns > 0) {
        scene.suspends_one_turn = false;
        timing.ns += 1e9;
        raise(SIGCONT);
    }
    it->unfinished_ns -= ns;
    it->reply.is_paused = it->unfinished_ns > 0;
    it->reply.ns = timing.ns;
    it->reply.cpu_ns = timing.cpu_ns;
    it->reply.wall_ns = timing.wall_ns;
    if (it->options.job != JOB_TIME) return;
    if ((size_t)timing.ns > seen.longest_turn_ns) seen.longest_turn_ns = (size_t)timing.ns;
    if (request.timed.count > seen.largest_turn) seen.largest_turn = request.timed.count;
}

static bool wait_for(Child *child, int milliseconds) {
    (void)milliseconds;
    Process *it = &processes[child->supervisor];
    CHECK(it->request_count > 0);
    Request request = it->requests[0];
    it->requests[0] = it->requests[--it->request_count];
    it->reply = (Reply){.has_threads = it->actor->has_threads,
                        .extra_kib = it->options.job == JOB_COUNT ? it->actor->kib : 0};
    if (++requests_of[it->actor - scene.actors] == it->actor->killed_at) die_of(child, SIGKILL);
    if (request.ask == ASK_OPEN) {
        shared_input_unmap(&it->shared);
        CHECK(shared_input_map(&it->shared, it->file, request.place, RULE_REUSE, &(Error){""}));
    } else if (request.ask != ASK_PREPARE) {
        take_turn(it, request, child);
    }
    if (!child->has_ended) text_append(&child->outcome.output, &it->reply, sizeof it->reply);
    return true;
}

static bool start(const char *program, WorkerOptions options, int file, Child *child,
                  Error *error) {
    (void)error;
    CHECK(started < COUNT_OF(processes));
    Process *it = &processes[started];
    *it = (Process){&scene.actors[*program - '0'], options, file};
    it->met = allocate(SLOTS, sizeof *it->met);
    *child = (Child){.supervisor = (pid_t)started++, .outcome.ending.cause = ENDED_BY_TIME};
    seen.timing_workers += options.job == JOB_TIME;
    alive++;
    return true;
}

static void send_to(const Child *child, const void *request, size_t size) {
    Process *it = &processes[child->supervisor];
    CHECK(it->request_count < MOST_REQUESTS);
    memcpy(&it->requests[it->request_count++], request, size);
}

static bool end(Child *child, Outcome *outcome, Error *error) {
    (void)error;
    free(processes[child->supervisor].met);
    shared_input_unmap(&processes[child->supervisor].shared);
    *outcome = child->outcome;
    alive--;
    return true;
}

static void remove_run(char *folder) {
    static const char *const names[] = {"meta.csv",
                                        "samples.csv",
                                        "wrong-1.in",
                                        "wrong-1.expected",
                                        "wrong-2.in",
                                        "wrong-2.expected",
                                        ""};
    for (size_t i = 0; i < COUNT_OF(names); i++) remove(label("%s/%s", folder, names[i]).text);
    free(folder);
}

static Contender contender_of_actor(const Actor *actor) {
    Contender contender = {.worker = format_string("%d", (int)(actor - scene.actors)),
                           .step = label("a step")};
    if (!actor->is_file) contender.solver = copy_string(actor->name);
    if (actor->is_file) contender.object = copy_string("object");
    if (actor->is_file) contender.counting = copy_string("counting");
    if (actor->is_file) contender.build.path = actor->name;
    return contender;
}

static void add_scenarios(Plan *plan) {
    if (scene.input.count > 0) {
        APPEND(plan->scenarios, plan->scenario_count, scenario_of_input("own", scene.input));
        return;
    }
    if (scene.shapes[0].rows == 0) scene.shapes[0] = (Shape){5, 5, 3, 0};
    for (size_t i = 0; i < COUNT_OF(scene.shapes) && scene.shapes[i].rows; i++)
        plan_add_scenario(plan, scene.workload ? scene.workload : &all_a_workload, scene.shapes[i]);
}

Performance perform(Scene wanted) {
    scene = wanted;
    seen = (Performance){0};
    wall = cpu = 0;
    started = alive = 0;
    last_on_core = NULL;
    memset(requests_of, 0, sizeof requests_of);
    clock.cpu_tick_ns = fmax(1, scene.cpu_tick_ns);
    Plan plan = {.baseline = scene.actors[0].name,
                 .rounds = scene.rounds ? scene.rounds : 12,
                 .rounds_may_shrink = !scene.rounds,
                 .precision = NAN,
                 .fail_slower = NAN,
                 .limits = {3, 1 << 20},
                 .machine = {start, wait_for, send_to, end, clock},
                 .command = copy_string(""),
                 .reproduction = copy_string("")};
    add_scenarios(&plan);
    choose_quiz(&plan);
    for (const Actor *actor = scene.actors;
         actor < scene.actors + COUNT_OF(scene.actors) && actor->name; actor++)
        plan_add_contender(&plan, actor->name, contender_of_actor(actor));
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
