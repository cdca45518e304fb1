#include "round.h"

#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "measurement.h"
#include "plan.h"
#include "problem/answers.h"
#include "problem/input.h"
#include "questions.h"
#include "round_budget.h"
#include "runfolder/sample.h"
#include "samplers.h"

#include <stdlib.h>

bool save_if_wrong(Rounds *rounds, Measurement *it, Error *error) {
    if (it->sample.status != STATUS_WRONG || it->asked.input.count == 0) return true;
    Label stem = label("wrong-%zu", ++rounds->saved_inputs);
    it->remark = label("%s.in: %s", stem.text, it->remark.text);
    return answers_save(&it->asked.input, it->asked.expected, rounds->recorder.folder, stem.text,
                        error);
}

static bool record(Rounds *rounds, Measurement *it, Error *error) {
    bool saved = save_if_wrong(rounds, it, error);
    rounds->waited_ns += sample_waiting_ns(&it->sample);
    questions_free(&it->asked);
    it->sample.note = it->remark.text;
    return recorder_add(&rounds->recorder, &it->sample, error) && saved;
}

static void show_progress(const Measurement *it, size_t round) {
    const Plan *plan = it->plan;
    progress("round %zu%s, scenario %zu/%zu: %s", round,
             round > plan->rounds ? "" : label("/%zu", plan->rounds).text,
             (size_t)(it->planned - plan->scenarios) + 1, plan->scenario_count,
             scenario_label(&it->planned->scenario).text);
}

bool run_round(Rounds *rounds, Measurement *section, size_t count, size_t round, Error *error) {
    Measurement **list = allocate(count, sizeof(Measurement *));
    size_t due = list_due(&rounds->random, section, count, round, list);
    rounds->waited_ns = 0;
    bool going = true;
    for (size_t first = 0, size = 0; going && first < due; first += size) {
        Measurement *it = list[first];
        show_progress(it, round);
        for (size = 1; takes_turns(it) && first + size < due && takes_turns(list[first + size]);)
            size++;
        if (takes_turns(it))
            going = sample_in_turns(list + first, &size, &rounds->most_alive, round, error);
        else if (it->sample.status == STATUS_OK && !(round == 1 && is_skipped(it)))
            going = !interrupted() && sample_by_itself(it, round, error);
        for (size_t i = 0; going && i < size; i++) going = record(rounds, list[first + i], error);
    }
    free(list);
    return going;
}
