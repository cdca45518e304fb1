/* The output of `compare`. */
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "phrases.h"
#include "report.h"
#include "results/change.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void warn_of_differences(const Run *before, const Run *after) {
    static const char *const keys[] = {"cpu",   "system", "vector_path",     "compiler",
                                       "flags", "seed",   "timeout_seconds", "memory_mib",
                                       "pinned"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *then = run_meta(before, keys[i], NULL), *now = run_meta(after, keys[i], NULL);
        if (strcmp(then, now) != 0)
            note("warning: the runs differ in %s: \"%s\", then \"%s\"", keys[i], then, now);
    }
}

static Label verdict_on(const Change *change) {
    switch (change->kind) {
    case CHANGE_FASTER: return label("faster");
    case CHANGE_NOW_FINISHES: return label("now finishes");
    case CHANGE_SLOWER: return label("REGRESSION: slower");
    case CHANGE_NO_LONGER_FINISHES:
        return label("REGRESSION: %s", change->after->status == STATUS_WRONG
                                           ? "answers wrongly"
                                           : "no longer finishes");
    case CHANGE_FEWER_STEPS:
    case CHANGE_MORE_STEPS:
        return label("%s steps, %s to %s",
                     change->kind == CHANGE_MORE_STEPS ? "REGRESSION: more" : "fewer",
                     steps_phrase(change->before).text, steps_phrase(change->after).text);
    default: return label("%s", "");
    }
}

static void add_change(const Change *change, Text *text) {
    text_add(text, "  ");
    text_add_padded(text, change->after->solver, -10);
    text_add_padded(text, time_phrase(change->before).text, 12);
    text_add_padded(text, time_phrase(change->after).text, 12);
    if (isnan(change->ratio))
        text_repeat(text, " ", change->kind == CHANGE_NONE ? 0 : 19);
    else
        text_printf(text, " %+9.1f%% %6.0f%%", 100 * (change->ratio - 1),
                    100 * (change->noise - 1));
    if (change->kind != CHANGE_NONE)
        text_printf(text, "  %s%s%s", style(change->kind >= CHANGE_SLOWER ? BAD : GOOD),
                    verdict_on(change).text, style(PLAIN));
    text_add(text, "\n");
}

static void add_unmatched(const Summary *summary, const Summary *other, const char *which,
                          Text *text) {
    bool any = false;
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++) {
        const Result *result = &summary->results[i];
        if (result->sample_count == 0 || counterpart(other, result)) continue;
        if (!any) text_printf(text, "\nOnly in the %s run:\n", which);
        text_printf(text, "  %s on %s\n", result->solver, scenario_label(&result->scenario).text);
        any = true;
    }
}

static ExitCode print_changes(const Summary *before, const Summary *after, double threshold,
                              Error *error) {
    Changes changes = find_changes(before, after, threshold);
    Text text = {0};
    warn_of_differences(&before->run, &after->run);
    if (changes.count > 0)
        text_printf(&text, "  %-10s%12s%12s %10s %7s\n", "solver", "old", "new", "change", "noise");
    for (size_t i = 0; i < changes.count; i++) {
        const Scenario *scenario = &changes.changes[i].after->scenario;
        if (i == 0 || !same_scenario(scenario, &changes.changes[i - 1].after->scenario))
            text_printf(&text, "%s%s%s\n", style(BOLD), scenario_label(scenario).text,
                        style(PLAIN));
        add_change(&changes.changes[i], &text);
    }
    add_unmatched(before, after, "old", &text);
    add_unmatched(after, before, "new", &text);
    if (changes.timed > 0)
        text_printf(&text,
                    "\nGeometric mean over the %s that both finished: %+.1f%% in time.\n"
                    "Drift: the machine's gauge moved %+.1f%%; %.0f%% is allowed for scatter.\n",
                    plural((double)changes.timed, "result").text, 100 * (changes.mean_ratio - 1),
                    100 * (changes.machine_ratio - 1), 100 * (changes.drift - 1));
    if (changes.count > 0)
        text_printf(&text, "%s at a threshold of %g%%.\n",
                    plural((double)changes.regressions, "regression").text, 100 * threshold);
    free(changes.changes);
    ExitCode code = changes.regressions ? EXIT_FINDING : EXIT_DONE;
    if (changes.count == 0) {
        fail(error, "the runs have no scenario in common, so nothing was compared");
        code = EXIT_ERROR;
    }
    return finish_output(&text, code, error);
}

ExitCode report_changes(const char *old_folder, const char *new_folder, double threshold,
                        Error *error) {
    Summary before = {0}, after = {0};
    ExitCode code = EXIT_ERROR;
    if (summary_load(&before, old_folder, error) && summary_load(&after, new_folder, error))
        code = print_changes(&before, &after, threshold, error);
    summary_free(&before);
    summary_free(&after);
    return code;
}
