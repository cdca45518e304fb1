/* One round: who takes part, in which order and groups, and recording their samples. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "problem/answers.h"
#include "schedule.h"

#include <stdlib.h>

static bool record(Schedule *schedule, Measurement *it, Error *error) {
    const double fading = 0.9; /* of earlier waiting, with each sample */
    bool saved = true;
    if (it->sample.status == STATUS_OK)
        schedule->waited_ns = fading * schedule->waited_ns + sample_waiting_ns(&it->sample);
    if (it->sample.status == STATUS_WRONG) {
        Label stem = label("wrong-%zu", ++schedule->saved_inputs);
        it->remark = label("%s.in: %s", stem.text, it->remark.text);
        saved = answers_save(&it->scenario->input, it->scenario->expected,
                             schedule->recorder.folder, stem.text, error);
    }
    it->sample.note = it->remark.text;
    return recorder_add(&schedule->recorder, &it->sample, error) && saved;
}

/* A random order, but with each family side by side: the closer in time two samples
 * are, the more of the machine's noise they share. */
static void draw_order(Schedule *schedule, size_t *order) {
    const Plan *plan = schedule->plan;
    random_order(&schedule->random, order, plan->contender_count);
    for (size_t next = 1; next < plan->contender_count; next++)
        for (size_t i = next; i < plan->contender_count; i++)
            if (family_of(schedule, order[i]) == family_of(schedule, order[next - 1])) {
                size_t mate = order[i];
                order[i] = order[next];
                order[next] = mate;
                break;
            }
}

/* Those that have a sample in this round: scenario by scenario, and shuffled within each. */
static size_t list_due(Schedule *schedule, size_t round, bool in_turns, Measurement **list) {
    size_t contenders = schedule->plan->contender_count, count = 0;
    size_t *order = allocate(contenders, sizeof *order);
    for (size_t i = 0; i < schedule->batch_size; i++) {
        if (i % contenders == 0) draw_order(schedule, order);
        Measurement *it = &schedule->batch[i - i % contenders + order[i % contenders]];
        if (takes_turns(it) == in_turns && is_due(schedule, it, round)) list[count++] = it;
    }
    free(order);
    return count;
}

/* As many whole scenarios as may be alive together or, of one that is too large, a part. Together
 * they may have twice the memory that one of them is allowed. */
static size_t group_size(const Schedule *schedule, Measurement *const *list, size_t count) {
    double kib_left = 2 * fmax(schedule->plan->limits.memory_kib, 1 << 19);
    size_t size = 0, whole = 0;
    while (size < count && size < schedule->most_alive &&
           (kib_left -= fmax(0, list[size]->pilot.peak_kib)) >= 0)
        if (++size == count || list[size]->scenario != list[size - 1]->scenario) whole = size;
    return whole > 0 ? whole : size > 0 ? size : 1;
}

static void show_progress(const Plan *plan, const Measurement *it, size_t round) {
    progress("round %zu%s, scenario %zu/%zu: %s", round,
             round > plan->rounds ? "" : label("/%zu", plan->rounds).text,
             (size_t)(it->scenario->planned - plan->scenarios) + 1, plan->scenario_count,
             scenario_label(&it->sample.scenario).text);
}

/* One whose pilot failed has its sample already. */
static bool sample_group(Schedule *schedule, Measurement *const *list, size_t count, size_t round,
                         Error *error) {
    Measurement *alive[MOST_ALIVE];
    size_t alive_count = 0;
    for (size_t i = 0; i < count; i++)
        if (list[i]->sample.status == STATUS_OK) alive[alive_count++] = list[i];
    show_progress(schedule->plan, list[0], round);
    bool going = sample_in_turns(alive, alive_count, round, error);
    for (size_t i = 0; going && i < count; i++) going = record(schedule, list[i], error);
    return going;
}

static bool sample_one(Schedule *schedule, Measurement *it, size_t round, Error *error) {
    double start = now_ns();
    begin_sample(it, round, 0);
    show_progress(schedule->plan, it, round);
    if (round == 1) it->remark = skip_reason(schedule, it);
    if (*it->remark.text) it->sample.status = STATUS_SKIPPED;
    if (!*it->remark.text &&
        !(is_whole_program(it->contender) ? sample_program : sample_alone)(it, error))
        return false;
    it->spent_ns += now_ns() - start;
    bool *told = &schedule->told_of_copies[it->contender - it->plan->contenders];
    if (it->sample.status == STATUS_OK && it->copies.failed_at && !*told) {
        *told = true;
        note("%s failed on %s, so it gets fewer, and its start-up weighs more", it->sample.solver,
             plural((double)(it->copies.failed_at * it->scenario->input.count), "case").text);
    }
    return record(schedule, it, error);
}

/* The core changes only here, so that the times of one round are all from the same. */
bool run_round(Schedule *schedule, size_t round, Error *error) {
    const double much_waiting_ns = 25e6;
    Limits *limits = &schedule->plan->limits;
    if (schedule->waited_ns > much_waiting_ns && limits->core != ANY_CORE) {
        limits->core = idle_core(limits->core);
        schedule->waited_ns = 0;
    }
    Measurement **list = allocate(schedule->batch_size, sizeof(Measurement *));
    bool going = true;
    for (size_t done = 0, size = 0, count = list_due(schedule, round, true, list);
         going && done < count; done += size) {
        size = group_size(schedule, list + done, count - done);
        going = sample_group(schedule, list + done, size, round, error);
    }
    for (size_t i = 0, count = list_due(schedule, round, false, list); going && i < count; i++)
        going = !interrupted() && sample_one(schedule, list[i], round, error);
    free(list);
    return going;
}
