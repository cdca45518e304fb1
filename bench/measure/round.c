#include "round.h"

#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "contenders/contender.h"
#include "counting.h"
#include "measurement.h"
#include "plan.h"
#include "problem/answers.h"
#include "problem/input.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "sample_program.h"
#include "turns.h"
#include "worker.h"

#include <stdlib.h>

bool save_if_wrong(Rounds *rounds, Measurement *it, Error *error) {
    Excerpt *asked = &it->answered_wrongly;
    if (asked->input.count == 0) return true;
    Label stem = label("wrong-%zu", ++rounds->saved_inputs);
    it->remark = label("%s.in: %s", stem.text, it->remark.text);
    bool saved =
        answers_save(&asked->input, asked->expected, rounds->recorder.folder, stem.text, error);
    excerpt_free(asked);
    return saved;
}

bool stop_workers(Rounds *rounds, const Plan *plan, Error *error) {
    bool sound = true;
    for (size_t i = 0; i < plan->contender_count; i++)
        sound = worker_stop(&rounds->workers[i], error) && sound;
    return sound;
}

static bool record(Rounds *rounds, Measurement *it, Error *error) {
    bool saved = save_if_wrong(rounds, it, error);
    Sample sample = finished_sample(it);
    it->rounds++;
    rounds->waited_ns += sample_waiting_ns(&sample);
    return recorder_add(&rounds->recorder, &sample, error) && saved;
}

/* They all start again if the run was suspended, for which a turn may have been charged, or if a
 * worker was killed from outside. Being killed a second time counts as a crash. */
static bool sample_in_process(Rounds *rounds, Measurement **list, size_t count, Error *error) {
    for (bool may_retry_kill = true;;) {
        long resumptions_before = resumptions();
        if (!take_turns(list, count, rounds->workers, error)) return false;
        bool any_was_killed = false;
        for (size_t i = 0; i < count; i++) any_was_killed |= list[i]->was_killed;
        if (resumptions() == resumptions_before && !(any_was_killed && may_retry_kill)) break;
        if (any_was_killed) may_retry_kill = false;
        if (count > 0 && !stop_workers(rounds, list[0]->plan, error)) return false;
        for (size_t i = 0; i < count; i++) begin_sample_again(list[i]);
    }
    return count_steps_and_memory(list, count, error);
}

/* Those in the list that are still going get their samples, and then all get their rows. */
static bool sample_kind(Rounds *rounds, Measurement **due, size_t due_count, bool are_programs,
                        Error *error) {
    Measurement **going = allocate(due_count, sizeof(Measurement *));
    size_t count = 0;
    for (size_t i = 0; i < due_count; i++)
        if (is_going(due[i]) && is_whole_program(due[i]->contender) == are_programs)
            going[count++] = due[i];
    bool sound = are_programs ? sample_programs(going, count, error)
                              : sample_in_process(rounds, going, count, error);
    for (size_t i = 0; sound && i < due_count; i++)
        if (is_whole_program(due[i]->contender) == are_programs)
            sound = record(rounds, due[i], error);
    free(going);
    return sound;
}

bool sample_scenario(Rounds *rounds, Measurement *row, size_t round, Error *error) {
    size_t contenders = row->plan->contender_count, due_count = 0;
    size_t *order = allocate(contenders, sizeof *order);
    Measurement **due = allocate(contenders, sizeof(Measurement *));
    random_order(&rounds->random, order, contenders);
    for (size_t i = 0; i < contenders; i++) {
        Measurement *it = &row[order[i]];
        if (round > 1 && !is_going(it)) continue; /* in round 1 it gets a row with the reason */
        begin_sample(it, round);
        due[due_count++] = it;
    }
    bool sound = sample_kind(rounds, due, due_count, false, error) &&
                 sample_kind(rounds, due, due_count, true, error);
    free(due);
    free(order);
    return sound;
}
