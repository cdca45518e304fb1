#include "normalise.h"

#include "base/label.h"
#include "base/memory.h"
#include "edit.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "run.h"
#include "sample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *meta_row_name(const MetaRow *row, const char *key) {
    size_t length = strlen(key);
    return strncmp(row->key, key, length) == 0 && row->key[length] == ':' ? row->key + length + 1
                                                                          : NULL;
}

const char *run_meta(const Run *run, const char *key, const char *name) {
    for (size_t i = 0; i < run->meta_count; i++) {
        const char *found = name ? meta_row_name(&run->meta[i], key) : run->meta[i].key;
        if (found && strcmp(found, name ? name : key) == 0) return run->meta[i].value;
    }
    return "";
}

static bool says(const Run *run, const char *key, const char *value) {
    return strcmp(run_meta(run, key, NULL), value) == 0;
}

static double number_at(const Run *run, const char *key) {
    const char *text = run_meta(run, key, NULL);
    char *end = NULL;
    double number = strtod(text, &end);
    return end > text && !*end ? number : NAN;
}

size_t find_contender(const Run *run, const char *name) {
    for (size_t i = 0; i < run->contender_count; i++)
        if (strcmp(run->contenders[i].name, name) == 0) return i;
    return NOT_FOUND;
}

size_t find_built_in(const Run *run, const char *name) {
    for (size_t i = 0; i < run->contender_count; i++)
        if (run->contenders[i].is_built_in && strcmp(run->contenders[i].solver, name) == 0)
            return i;
    return NOT_FOUND;
}

/* The method `turns` timed whole programs as the one before it did, which has no name. */
static const char *method_of(const Run *run, bool is_program) {
    return is_program && says(run, "method", "turns") ? "" : run_meta(run, "method", NULL);
}

static void add_contender(Run *run, const char *name, bool is_program) {
    if (!name || find_contender(run, name) != NOT_FOUND) return;
    const char *file = run_meta(run, "file", name), *solver = run_meta(run, "built_in", name);
    ContenderInfo who = {.name = name,
                         .solver = *solver ? solver : name,
                         .description =
                             *file ? file : run_meta(run, is_program ? "program" : "solver", name),
                         .older_than = run_meta(run, "older_than", name),
                         .compiler = run_meta(run, "compiler", name),
                         .flags = run_meta(run, "flags", name),
                         .step = run_meta(run, "step", name),
                         .method = method_of(run, is_program),
                         .language = run_meta(run, "language", name),
                         .runtime_mib = strtod(run_meta(run, "runtime_mib", name), NULL),
                         .failed_quiz = *run_meta(run, "failed_quiz", name) != '\0',
                         .includes_start_up = is_program && !says(run, "method", "one-loop"),
                         .is_program = is_program,
                         .is_built_in = !is_program && !*file};
    APPEND(run->contenders, run->contender_count, who);
}

/* Its dp was tuned as well as cached. It had no key for the suite, so the flags have to tell. */
static void upgrade_version_1_0_0(Run *run) {
    static const char *const choices[] = {" --workloads", " --input", " --size", " --length",
                                          " --count"};
    static const char *const renamed[][2] = {{"dp", "dp-iterative"}, {"dp#2", "dp-iterative#2"}};
    for (size_t i = 0; i < COUNT_OF(renamed); i++) {
        size_t found = find_built_in(run, renamed[i][0]);
        if (found == NOT_FOUND) continue;
        run_rename(run, found, renamed[i][1]);
        run->contenders[found].solver = renamed[i][1];
    }
    run->is_standard |= says(run, "suite", "");
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (strstr(run_meta(run, "reproduce", NULL), choices[i])) run->is_standard = false;
}

/* Version 1.0.0 has no column for wall time, since a solver's time was its wall time. */
static void add_up_waiting(Run *run, Sample *sample) {
    const double launch_ns = 1e6; /* that starting a program takes, even on an idle machine */
    bool is_program = run->contenders[find_contender(run, sample->solver)].is_program;
    Sample own = *sample;
    if (sample->status == STATUS_OK && isnan(sample->wall_ns_per_word) && !is_program) {
        own.wall_ns_per_word = sample->ns_per_word;
        own.ns_per_word = NAN;
        run->times_include_waiting = true;
    }
    sample->wall_ns = fmax(0, own.wall_ns_per_word * own.timed_words);
    sample->waiting_ns = fmax(0, sample_waiting_ns(&own) - (is_program ? launch_ns : 0));
}

static bool find_rule(Run *run, Error *error) {
    const char *name = run_meta(run, "rule", NULL);
    for (run->rule = 0; run->rule < RULE_COUNT; run->rule++)
        if (!*name || strcmp(name, rule_names[run->rule]) == 0) return true;
    return fail(error, "meta.csv: found \"%s\" as the rule, expected reuse or tabletop",
                shortened(name, 40).text);
}

bool run_normalise(Run *run, Error *error) {
    if (!find_rule(run, error)) return false;
    run->timeout_ns = 1e9 * number_at(run, "timeout_seconds");
    run->precision = number_at(run, "precision_percent") / 100;
    run->fail_slower = number_at(run, "fail_slower_percent") / 100;
    run->is_complete = says(run, "complete", "yes");
    run->is_pinned = says(run, "pinned", "yes");
    run->is_standard = says(run, "suite", "standard");
    run->has_worst_traps = run->is_complete && says(run, "worst_traps", "yes");
    run->is_paired = says(run, "paired", "yes");
    for (size_t i = 0; i < run->meta_count; i++) {
        add_contender(run, meta_row_name(&run->meta[i], "solver"), false);
        add_contender(run, meta_row_name(&run->meta[i], "program"), true);
    }
    for (size_t i = 0; i < run->sample_count; i++) {
        Sample *sample = &run->samples[i];
        add_contender(run, sample->solver, false);
        if (isnan(sample->timed_words))
            sample->timed_words = (double)sample->words * sample->passes;
        add_up_waiting(run, sample);
        if (rules[run->rule]->has_one_list && !(sample->boards >= 1))
            return fail(error, "samples.csv: found no number as boards, which this rule needs");
        if (sample->status == STATUS_TIMEOUT &&
            !(run->timeout_ns >= 1e3 && run->timeout_ns <= 1e15))
            return fail(error, "meta.csv: found no number of seconds as timeout_seconds");
    }
    bool has_functions = false;
    for (size_t i = 0; i < run->contender_count; i++)
        has_functions |= !run->contenders[i].is_program;
    for (size_t i = 0; i < run->contender_count; i++)
        run->contenders[i].is_marked = run->contenders[i].is_program && has_functions;
    run->baseline = find_contender(run, run_meta(run, "baseline", NULL));
    if (says(run, "version", "1.0.0")) upgrade_version_1_0_0(run);
    return true;
}
