#include "meta.h"

#include "base/clock.h"
#include "base/embedded.h"
#include "base/label.h"
#include "boggle.h"
#include "contenders/build.h"
#include "contenders/contender.h"
#include "contenders/language.h"
#include "plan.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "process/cores.h"
#include "process/platform.h"
#include "process/process.h"
#include "runfolder/recorder.h"
#include "runfolder/sample.h"
#include "workloads/workload.h"

#include <inttypes.h>
#include <math.h>
#include <sys/utsname.h>
#include <time.h>

static void describe_machine(const Plan *plan, Text *meta) {
    struct utsname system;
    meta_add(meta, "cpu", NULL, cpu_name().text);
    if (uname(&system) >= 0)
        meta_add(meta, "system", NULL, label("%s %s", system.sysname, system.machine).text);
    meta_add(meta, "vector_path", NULL, boggle_vector_path());
    meta_add(meta, "compiler", NULL, OWN_COMPILER);
    meta_add(meta, "flags", NULL, label("CFLAGS=%s", embedded_cflags).text);
    meta_add(meta, "timer_resolution_ns", NULL, label("%.0f", wall_tick_ns()).text);
    meta_add(meta, "pinned", NULL, plan->limits.core == ANY_CORE ? "no" : "yes");
    if (plan->limits.core != ANY_CORE)
        meta_add(meta, "core", NULL, label("%d", plan->limits.core).text);
}

/* The corner of a board and the start of a word, for the report to draw. */
static void add_picture(Text *meta, const char *name, const Case *one) {
    enum { SIDE = 8, LETTERS = 24 };
    const boggle_board *board = &one->board;
    Text rows = {0};
    for (int y = 0; y < board->rows && y < SIDE; y++)
        text_printf(&rows, "%s%.*s", y ? "/" : "", board->cols < SIDE ? board->cols : SIDE,
                    board_at(board, y, 0));
    meta_add(meta, "board", name, text_string(&rows));
    if (one->words.count > 0)
        meta_add(meta, "word", name, shortened(one->words.typed, LETTERS).text);
    text_free(&rows);
}

static void describe_workload(const Plan *plan, const PlannedScenario *planned, Text *meta) {
    const Workload *workload = planned->workload;
    const char *name = planned->scenario.workload;
    meta_add(meta, "workload", name,
             workload ? workload->hurts
                      : "is the user's own input; the picture is the corner of its first board");
    if (!workload) {
        add_picture(meta, name, planned->input.cases);
        return;
    }
    /* One that is run: the longest words on the usual board, or else the first. */
    Shape shape = planned->scenario.shape;
    for (const PlannedScenario *at = planned; at < plan->scenarios + plan->scenario_count; at++) {
        Shape other = at->scenario.shape;
        if (at->workload == workload && is_usual_shape(plan->rule, other) &&
            (!is_usual_shape(plan->rule, shape) || other.length > shape.length))
            shape = other;
    }
    Generator generator = generator_new(workload, shape, plan->seed, &plan->dictionary);
    Case one = generator_next(&generator);
    add_picture(meta, name, &one);
    case_free(&one);
    generator_free(&generator);
}

static void add_if_any(Text *meta, const char *key, const char *name, const char *value) {
    if (value && *value) meta_add(meta, key, name, value);
}

static void describe_contender(const Contender *contender, Text *meta) {
    const char *name = contender->name;
    meta_add(meta, is_whole_program(contender) ? "program" : "solver", name,
             contender->shell ? contender->shell : contender->idea.text);
    add_if_any(meta, "file", name, contender->build.path);
    const Language *language = contender->build.language;
    if (language) meta_add(meta, "language", name, language->name);
    if (language && language->runtime_mib > 0)
        meta_add(meta, "runtime_mib", name, label("%.0f", language->runtime_mib).text);
    add_if_any(meta, "older_than", name, contender->newer);
    add_if_any(meta, "commit", name, contender->commit.text);
    add_if_any(meta, "compiler", name, contender->compiler.text);
    add_if_any(meta, "flags", name, contender->flags.text);
    add_if_any(meta, "step", name, contender->step.text);
}

static void describe_question(const Plan *plan, Text *meta) {
    meta_add(meta, "rule", NULL, rule_names[plan->rule]);
    add_if_any(meta, "word_list", NULL, plan->dictionary_origin.text);
    if (plan->is_standard) meta_add(meta, "suite", NULL, "standard");
    if (plan->seeks_worst_traps) meta_add(meta, "worst_traps", NULL, "yes");
    if (plan->is_paired) meta_add(meta, "paired", NULL, "yes");
    if (!isnan(plan->precision))
        meta_add(meta, "precision_percent", NULL, label("%g", plan->precision).text);
    if (!isnan(plan->fail_slower))
        meta_add(meta, "fail_slower_percent", NULL, label("%g", plan->fail_slower).text);
}

void plan_describe(const Plan *plan, Text *meta) {
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    meta_add(meta, "version", NULL, BOGGLE_VERSION);
    add_if_any(meta, "commit", NULL, embedded_commit);
    meta_add(meta, "method", NULL, "one-loop");
    meta_add(meta, "command", NULL, plan->command);
    meta_add(meta, "reproduce", NULL, plan->reproduction);
    meta_add(meta, "seed", NULL, label("%" PRIu64, plan->seed).text);
    meta_add(meta, "date", NULL, date);
    describe_machine(plan, meta);
    meta_add(meta, "rounds", NULL, label("%zu", plan->rounds).text);
    meta_add(meta, "timeout_seconds", NULL, label("%g", plan->limits.seconds).text);
    meta_add(meta, "memory_mib", NULL, label("%.0f", plan->limits.memory_kib / 1024).text);
    meta_add(meta, "baseline", NULL, plan->baseline);
    describe_question(plan, meta);
    for (size_t i = 0; i < plan->contender_count; i++)
        describe_contender(&plan->contenders[i], meta);
    for (size_t i = 0; i < plan->scenario_count; i++) {
        size_t first = 0;
        while (plan->scenarios[first].workload != plan->scenarios[i].workload) first++;
        if (first == i) describe_workload(plan, &plan->scenarios[i], meta);
    }
}
