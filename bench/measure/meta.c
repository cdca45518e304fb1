/* meta.csv: all that a view of the run needs to know besides the samples. */
#include "base/clock.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "plan.h"
#include "process/platform.h"

#include <inttypes.h>
#include <sys/utsname.h>
#include <time.h>

#if defined(__clang__)
#define COMPILER "clang " __clang_version__
#elif defined(__GNUC__)
#define COMPILER "gcc " __VERSION__
#else
#define COMPILER "unknown"
#endif

static void describe_machine(const Plan *plan, Text *meta) {
    struct utsname system;
    meta_add(meta, "cpu", NULL, cpu_name().text);
    if (uname(&system) >= 0)
        meta_add(meta, "system", NULL, label("%s %s", system.sysname, system.machine).text);
    meta_add(meta, "vector_path", NULL, boggle_vector_path());
    meta_add(meta, "compiler", NULL, COMPILER);
    meta_add(meta, "flags", NULL, label("CFLAGS=%s", embedded_cflags).text);
    meta_add(meta, "timer_resolution_ns", NULL, label("%.0f", clock_resolution_ns()).text);
    meta_add(meta, "pinned", NULL, plan->limits.core == ANY_CORE ? "no" : "yes");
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
        add_picture(meta, name, &plan->input.cases[0]);
        return;
    }
    Shape shape = {JUDGE_SIDE, JUDGE_SIDE, JUDGE_LENGTH, 1};
    if (planned->scenario.shape.length > shape.length && workload->needs_dictionary)
        shape.length = planned->scenario.shape.length; /* the list may have nothing shorter */
    Generator generator = generator_new(workload, shape, plan->seed, &plan->dictionary);
    Case one = generator_next(&generator);
    add_picture(meta, name, &one);
    case_free(&one);
    generator_free(&generator);
}

void plan_describe(const Plan *plan, Text *meta) {
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    meta_add(meta, "version", NULL, BOGGLE_VERSION);
    meta_add(meta, "command", NULL, plan->command);
    meta_add(meta, "reproduce", NULL, plan->reproduction);
    meta_add(meta, "seed", NULL, label("%" PRIu64, plan->seed).text);
    meta_add(meta, "date", NULL, date);
    describe_machine(plan, meta);
    meta_add(meta, "rounds", NULL, label("%zu", plan->rounds).text);
    meta_add(meta, "timeout_seconds", NULL, label("%g", plan->limits.seconds).text);
    meta_add(meta, "memory_mib", NULL, label("%.0f", plan->limits.memory_kib / 1024).text);
    meta_add(meta, "baseline", NULL, plan->baseline);
    for (size_t i = 0; i < plan->contender_count; i++) {
        const Contender *contender = &plan->contenders[i];
        if (contender->solver)
            meta_add(meta, "solver", contender->name, contender->solver->idea);
        else
            meta_add(meta, "program", contender->name, contender->command);
    }
    for (size_t i = 0; i < plan->scenario_count; i++) {
        size_t first = 0;
        while (plan->scenarios[first].workload != plan->scenarios[i].workload) first++;
        if (first == i) describe_workload(plan, &plan->scenarios[i], meta);
    }
}
