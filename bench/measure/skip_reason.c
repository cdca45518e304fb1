/* Which scenarios are not worth trying, after what a contender did in smaller ones. */
#include "schedule.h"

static Label timed_out_at(const PlannedScenario *planned) {
    return label("timed out at %s", shape_label(planned->scenario.shape).text);
}

/* A built-in solver remembers nothing, so each further word of the same kind costs it as much as
 * one did in this pilot. Else it is 0. Batching saves time, but not a factor of HOPELESS. */
enum { HOPELESS = 100 };

static double least_time_by(const Measurement *earlier, Shape shape) {
    bool is_alike = earlier->contender->solver && !rules[earlier->plan->rule]->has_one_list &&
                    earlier->sample.scenario.shape.length == shape.length;
    return is_alike ? earlier->pilot.pass_ns / (double)earlier->sample.words * (double)shape.count
                    : 0;
}

Label skip_reason(const void *context, const Measurement *it) {
    const Schedule *schedule = context;
    const PlannedScenario *planned = it->scenario->planned;
    for (size_t i = 0; i < schedule->time_out_count; i++)
        if (schedule->time_outs[i].contender == it->contender &&
            is_no_smaller(planned, schedule->time_outs[i].planned))
            return timed_out_at(schedule->time_outs[i].planned);
    for (const Measurement *other = schedule->batch; other < it; other++) {
        if (other->contender != it->contender || !is_no_smaller(planned, other->scenario->planned))
            continue;
        if (other->sample.status == STATUS_TIMEOUT) return timed_out_at(other->scenario->planned);
        double ns = least_time_by(other, planned->scenario.shape);
        if (ns > HOPELESS * it->plan->limits.seconds * 1e9)
            return label("would take about %s, at its speed on %s", round_time(ns, 2).text,
                         shape_label(other->sample.scenario.shape).text);
    }
    return label("%s", "");
}
