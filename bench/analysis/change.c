#include "change.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static bool is_from_before(const Summary *own, const Summary *other) {
    return strcmp(run_meta(&own->run, "version", NULL), "1.0.0") == 0 &&
           strcmp(run_meta(&other->run, "version", NULL), "1.0.0") != 0;
}

/* Also true of dp#2. */
bool is_old_dp(const Summary *own, const char *name, const Summary *other) {
    return is_from_before(own, other) && strcspn(name, "#") == 2 && strncmp(name, "dp", 2) == 0 &&
           !own->contenders[find_contender(own, name)].is_program;
}

/* The caller frees it. */
static char *shared_name(const Summary *own, const char *name, const Summary *other) {
    return is_old_dp(own, name, other) ? format_string("dp-iterative%s", name + 2)
                                       : copy_string(name);
}

const Result *counterpart(const Summary *own, const Result *result, const Summary *other) {
    size_t scenario = find_scenario(other, &result->scenario);
    char *name = shared_name(own, result->solver, other);
    const Result *found = NULL;
    for (size_t i = 0; scenario != NOT_FOUND && !found && i < other->contender_count; i++) {
        char *other_name = shared_name(other, other->contenders[i].name, own);
        if (strcmp(name, other_name) == 0) found = result_of(other, scenario, i);
        free(other_name);
    }
    free(name);
    return found && found->sample_count > 0 ? found : NULL;
}

static bool agree_on(const char *key, const Run *before, const Run *after, Match match) {
    return strcmp(run_meta(before, key, match.before->solver),
                  run_meta(after, key, match.after->solver)) == 0;
}

/* A built-in solver's steps depend on the vector path, and a file's basic blocks on how it was
 * compiled. Version 1.0.0 does not say what a step is. */
static bool steps_are_alike(const Run *before, const Run *after, Match match) {
    const char *then = run_meta(before, "step", match.before->solver),
               *now = run_meta(after, "step", match.after->solver);
    if (strstr(then, "basic block") || strstr(now, "basic block"))
        return strcmp(then, now) == 0 && agree_on("compiler", before, after, match) &&
               agree_on("flags", before, after, match);
    return (!*then || !*now || strcmp(then, now) == 0) &&
           strcmp(run_meta(before, "vector_path", NULL), run_meta(after, "vector_path", NULL)) == 0;
}

/* All that can be said without times. A wrong answer is wrong on any input. */
static ChangeKind kind_by_status(Match match) {
    const Result *before = match.before, *after = match.after;
    if (after->status == STATUS_WRONG && before->status != STATUS_WRONG)
        return CHANGE_NO_LONGER_FINISHES;
    if (strcmp(before->samples[0]->input, after->samples[0]->input) != 0) return CHANGE_OTHER_INPUT;
    if (strcmp(before->timing, after->timing) != 0) return CHANGE_OTHER_TIMING;
    if (has_time(before) == has_time(after)) return CHANGE_NONE;
    return has_time(after) ? CHANGE_NOW_FINISHES : CHANGE_NO_LONGER_FINISHES;
}

static ChangeKind kind_by_time(Shift shift, double threshold) {
    double bar = fmax(shift.noise, 1 + threshold);
    return shift.ratio > bar ? CHANGE_SLOWER : shift.ratio < 1 / bar ? CHANGE_FASTER : CHANGE_NONE;
}

static ChangeKind kind_by_steps(Match match, ChangeKind by_time) {
    double before = match.before->steps_per_unit, after = match.after->steps_per_unit;
    if (after > before) return CHANGE_MORE_STEPS;
    return after < before && by_time == CHANGE_NONE ? CHANGE_FEWER_STEPS : by_time;
}

static bool is_timed_for(const Change *change, const char *name) {
    return !isnan(change->shift.ratio) && strcmp(change->match.after->solver, name) == 0;
}

static void match_results(const Summary *before, const Summary *after, Changes *changes) {
    for (size_t i = 0; i < before->scenario_count * before->contender_count; i++) {
        const Result *result = &before->results[i];
        changes->old_results += result->sample_count > 0;
        changes->missing += result->sample_count > 0 && !counterpart(before, result, after);
    }
    for (size_t i = 0; i < after->scenario_count * after->contender_count; i++) {
        const Result *result = &after->results[i];
        Match match = {counterpart(after, result, before), result};
        if (!match.before || result->sample_count == 0) continue;
        Change change = {match, NO_SHIFT, kind_by_status(match)};
        if (change.kind == CHANGE_NONE && has_time(result)) change.shift = shift_of(match);
        changes->unlike += change.kind == CHANGE_OTHER_INPUT || change.kind == CHANGE_OTHER_TIMING;
        APPEND(changes->results, changes->result_count, change);
    }
}

static void take_means(Changes *changes) {
    double log_ratios = 0, log_gauges = 0;
    for (size_t i = 0; i < changes->result_count; i++) {
        const Change *change = &changes->results[i];
        if (isnan(change->shift.ratio)) continue;
        double gauge = log(change->match.after->gauge_ns / change->match.before->gauge_ns);
        log_ratios += log(change->shift.ratio);
        log_gauges += isfinite(gauge) ? gauge : 0;
        changes->timed++;
    }
    changes->mean_ratio = exp(log_ratios / (double)changes->timed);
    changes->machine_ratio = exp(log_gauges / (double)changes->timed);
}

/* Each contender's scenarios scatter about its own median change, so that a contender that did
 * change adds nothing. The cap keeps a change to most of its scenarios from hiding itself. */
static double scatter_of(const Changes *changes, const Summary *after) {
    const double deviations = 6, most = 1.25;
    double *logs = allocate(changes->timed, sizeof *logs);
    size_t count = 0;
    for (size_t contender = 0; contender < after->contender_count; contender++) {
        double *own = logs + count;
        size_t scenarios = 0;
        for (size_t i = 0; i < changes->result_count; i++)
            if (is_timed_for(&changes->results[i], after->contenders[contender].name))
                own[scenarios++] = log(changes->results[i].shift.ratio);
        if (scenarios < 3) continue; /* of two, either could be the one that changed */
        double middle = median(own, scenarios);
        for (size_t i = 0; i < scenarios; i++) own[i] = fabs(own[i] - middle);
        count += scenarios;
    }
    double scatter = exp(deviations * median(logs, count));
    free(logs);
    return fmin(most, fmax(LEAST_SCATTER, scatter));
}

/* A change too small to show in any one scenario can still show in all of them together. */
static void add_contender(Changes *changes, const char *name, double threshold) {
    Match *matches = allocate(changes->timed, sizeof *matches);
    size_t count = 0;
    bool is_counted = false;
    for (size_t i = 0; i < changes->result_count; i++) {
        if (!is_timed_for(&changes->results[i], name)) continue;
        matches[count++] = changes->results[i].match;
        is_counted |= changes->results[i].kind >= CHANGE_SLOWER;
    }
    if (count >= 2) {
        Change change = {matches[0], common_shift(matches, count), CHANGE_NONE};
        if (change.shift.is_general) change.kind = kind_by_time(change.shift, threshold);
        changes->regressions += change.kind == CHANGE_SLOWER && !is_counted;
        APPEND(changes->contenders, changes->contender_count, change);
    }
    free(matches);
}

Changes find_changes(const Summary *before, const Summary *after, double threshold) {
    Changes changes = {0};
    match_results(before, after, &changes);
    take_means(&changes);
    changes.scatter = scatter_of(&changes, after);
    for (size_t i = 0; i < changes.result_count; i++) {
        Change *change = &changes.results[i];
        if (!isnan(change->shift.ratio)) {
            change->shift.noise *= changes.scatter;
            change->kind = kind_by_time(change->shift, threshold);
            if (steps_are_alike(&before->run, &after->run, change->match))
                change->kind = kind_by_steps(change->match, change->kind);
        }
        changes.regressions += change->kind >= CHANGE_SLOWER;
    }
    for (size_t i = 0; i < after->contender_count; i++)
        add_contender(&changes, after->contenders[i].name, threshold);
    return changes;
}

void changes_free(Changes *changes) {
    free(changes->results);
    free(changes->contenders);
}
