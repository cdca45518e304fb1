/* Unless the user chose the number of rounds, a slow contender sits out the later ones. Each budget
 * is the time that it may have used in a scenario, and still take part in the next round. */
#include "base/clock.h"
#include "schedule.h"

#include <string.h>

/* Two rounds give an interval, so even a pass that nearly times out gets a second one. */
static const double FIRST_ROUNDS_NS = 5e9;
/* A third round narrows the interval most, and lets spikes be told from the code's own costs. */
static const double THIRD_ROUND_NS = 4e8;
/* A quick solver's twelve rounds fit in this. */
static const double LATER_ROUNDS_NS = 6e7;
/* For where the question is a small difference, or the contender takes no turns. */
static const double THOROUGH_NS = 1e9;

bool is_quick(const Plan *plan) {
    return plan->is_first_look && plan->contenders[0].solver && !plan->rounds_may_grow;
}

const Measurement *likely_headline(const Schedule *schedule) {
    const Plan *plan = schedule->plan;
    const Measurement *found = NULL;
    double most = 0;
    for (size_t i = 0; !plan->is_paired && i < schedule->batch_size; i++) {
        const Measurement *it = &schedule->batch[i],
                          *baseline = it - i % plan->contender_count + schedule->baseline;
        double loss = it->pilot.pass_ns / baseline->pilot.pass_ns;
        if (strcmp(it->contender->name, rules[plan->rule]->lesson.plain) == 0 &&
            is_usual_shape(plan->rule, it->sample.scenario.shape) && loss > most)
            found = it, most = loss;
    }
    return found;
}

/* The headline gets three rounds or more, since its interval is the one that is read. */
static bool has_time_for(const Schedule *schedule, const Measurement *it, size_t round) {
    const Plan *plan = it->plan;
    if (round > plan->rounds) return it->needs_more;
    if (!plan->rounds_may_shrink) return true;
    if (!takes_turns(it) || (plan->is_paired && !is_quick(plan)))
        return it->spent_ns < (round <= 3 ? FIRST_ROUNDS_NS : THOROUGH_NS);
    if (it == schedule->headline)
        return it->spent_ns < (round <= 3 ? FIRST_ROUNDS_NS : 2 * THOROUGH_NS);
    if (round <= 2) return it->spent_ns < (is_quick(plan) ? THOROUGH_NS : FIRST_ROUNDS_NS);
    return it->spent_ns < (round == 3 ? THIRD_ROUND_NS : LATER_ROUNDS_NS);
}

/* In a survey, more rounds tell little once the baseline has stopped for lack of time. */
bool is_due(const Schedule *schedule, const Measurement *it, size_t round) {
    const Measurement *baseline = it - (it->contender - it->plan->contenders) + schedule->baseline;
    bool baseline_stopped = takes_turns(it) && takes_turns(baseline) && !it->plan->is_paired &&
                            baseline->sample.status == STATUS_OK &&
                            !has_time_for(schedule, baseline, round);
    return round == 1 || (it->sample.status == STATUS_OK && has_time_for(schedule, it, round) &&
                          !baseline_stopped);
}

/* On a slow machine the standard suite ends early, once its intervals are tight enough. */
bool is_out_of_time(const Schedule *schedule, size_t round) {
    enum { ENOUGH_ROUNDS = 7 };
    const double suite_ns = 31e9;
    const Plan *plan = schedule->plan;
    return plan->is_standard && plan->rounds_may_shrink && !plan->is_paired &&
           round > ENOUGH_ROUNDS && now_ns() - schedule->start_ns > suite_ns;
}
