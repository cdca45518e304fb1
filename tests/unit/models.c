#include "models.h"

#include "base/random.h"
#include "base/text.h"
#include "problem/input.h"
#include "runfolder/sample.h"
#include "script.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 8 };

double naive_steps(size_t letters) {
    static const double naive[] = {25, 169, 1081, 6913, 44593, 287857, 1860625, 12025225, 77734153};
    return naive[letters - 2];
}

static double steps_in(Cost cost, Scenario scenario) {
    size_t letters = scenario.shape.length;
    if (strcmp(scenario.workload, "all-a") != 0)
        return 10 * scenario.shape.rows * scenario.shape.cols / 25.0;
    if (cost.base == NAIVE_BASE) return naive_steps(letters);
    return 25 * (cost.base > 0 ? pow(cost.base, (double)letters - 2) : (double)letters - 1);
}

/* Returns whether it timed out. */
static bool add_samples(Analysis *analysis, Setting setting, Cost cost, Scenario scenario,
                        bool is_skipped, Random *random) {
    double steps = steps_in(cost, scenario), ns = steps * cost.step_ns;
    if (cost.has_uncounted_work && strcmp(scenario.workload, "all-a") == 0)
        ns *= (double)scenario.shape.length;
    bool is_wrong = cost.wrong_on && strcmp(cost.wrong_on, scenario.workload) == 0;
    Status status = is_skipped ? STATUS_SKIPPED
                    : is_wrong ? STATUS_WRONG
                    : ns > 3e9 ? STATUS_TIMEOUT
                               : STATUS_OK;
    for (size_t round = 1; round <= (status == STATUS_OK ? ROUNDS : 1); round++) {
        double speed = round % 2 ? 1.01 : 0.99,
               noise = exp(setting.noise * ((double)random_below(random, 2001) / 1000 - 1));
        Sample *sample =
            script_sample(analysis, cost.name, scenario.shape, round, ns * speed * noise);
        sample->scenario = scenario;
        sample->status = status;
        sample->note = is_wrong ? "word 1 should be YES" : "";
        sample->first_call_ns = cost.set_up_ns;
        if (strcmp(cost.name, "dp") == 0)
            sample->table_bytes =
                scenario.shape.rows * scenario.shape.cols * ((double)scenario.shape.length + 1);
        sample->wall_ns_per_word *= 1 + setting.waiting;
        if (!cost.is_uncounted && ns < 1e8) sample->steps = steps;
    }
    return status == STATUS_TIMEOUT;
}

Analysis modelled_run(Setting setting, const Cost *costs, size_t count) {
    Analysis analysis = {0};
    Random random = {setting.seed};
    Text meta = {0};
    text_printf(&meta,
                "%smethod,totals\nbaseline,%s\nboard:all-a,AAAAA/AAAAA/AAAAA/AAAAA/"
                "AAAAA\nword:all-a,AAAAAAAAAB\n"
                "cpu,A processor whose maker gave it a long name\nvector_path,avx2\n"
                "compiler,gcc 12.2.0\nflags,CFLAGS=-O3\n",
                setting.meta ? setting.meta : "", costs->name);
    bool has_lengths = setting.lengths[0] > 0;
    for (size_t i = 0; !has_lengths && i < 9; i++) setting.lengths[i] = i + 2;
    for (const Cost *cost = costs; cost < costs + count; cost++) {
        const char *name = cost->name;
        text_printf(&meta, "%s:%s,\n", cost->kind == PROGRAM ? "program" : "solver", name);
        if (cost->kind != BUILT_IN)
            text_printf(&meta, "file:%s,%s.c\ncompiler:%s,cc\nstep:%s,a block\n", name, name, name,
                        name);
        bool timed_out = false;
        for (const size_t *length = setting.lengths; *length; length++)
            timed_out |= add_samples(&analysis, setting, *cost,
                                     (Scenario){"all-a", {5, 5, *length, 1}}, timed_out, &random);
        add_samples(&analysis, setting, *cost, (Scenario){"planted", {5, 5, 10, 1}}, false,
                    &random);
        for (int side = 5; side <= (setting.has_large_boards ? 40 : 5); side *= 2)
            add_samples(&analysis, setting, *cost, (Scenario){"random", {side, side, 10, 1}}, false,
                        &random);
    }
    script_end(&analysis, text_string(&meta));
    text_free(&meta);
    return analysis;
}
