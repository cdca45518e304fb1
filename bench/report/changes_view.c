#include "changes_view.h"

#include "analysis/change.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "phrases.h"
#include "terminal_parts.h"

#include <string.h>

enum { WIDTH = 80, NAME_WIDTH = 12, TIME_WIDTH = 12, CHANGE_WIDTH = 9, NOISE_WIDTH = 9 };

static void add_paragraph(Text *text, Style wanted, const char *words) {
    print_paragraph(words, wanted, "", WIDTH, text);
}

static void warn_if_different(const Run *before, const Run *after, const char *key,
                              const char *name) {
    const char *then = run_meta(before, key, name), *now = run_meta(after, key, name);
    bool is_news = !name || (*then && *now && strcmp(now, run_meta(after, key, NULL)) != 0);
    if (is_news && strcmp(then, now) != 0)
        note("warning: the runs differ in %s%s%s: \"%s\", then \"%s\"", key, name ? " for " : "",
             name ? name : "", then, now);
}

static void warn_of_differences(const Summary *before, const Summary *after) {
    static const char *const keys[] = {"cpu",   "system", "vector_path",     "compiler",
                                       "flags", "seed",   "timeout_seconds", "memory_mib",
                                       "pinned"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        warn_if_different(&before->run, &after->run, keys[i], NULL);
    for (size_t i = 0; i < after->contender_count; i++) {
        warn_if_different(&before->run, &after->run, "compiler", after->contenders[i].name);
        warn_if_different(&before->run, &after->run, "flags", after->contenders[i].name);
    }
}

/* What to know about one of the runs before reading any figure. */
static void add_cautions(const Summary *own, const Summary *other, const char *which, Text *text) {
    Warnings warnings = find_warnings(own);
    for (size_t i = 0; i < warnings.count; i++)
        add_paragraph(text, BAD,
                      label("(%s) %s", which, warning_phrase(warnings.items[i]).text).text);
    if (find_contender(own, "dp") == NOT_FOUND || !is_old_dp(own, "dp", other)) return;
    bool has_partner = find_contender(other, "dp-iterative") != NOT_FOUND;
    if (has_partner || find_contender(other, "dp") != NOT_FOUND)
        add_paragraph(text, PLAIN,
                      label("The %s run is of version 1.0.0, whose dp is today's dp-iterative. %s",
                            which,
                            has_partner ? "It is compared with that, and not with today's dp."
                                        : "It is not compared with today's dp: run dp-iterative.")
                          .text);
}

static Label percent_label(double ratio) {
    return ratio < 10 ? label("%+.1f%%", 100 * (ratio - 1))
                      : label("×%s", compact_label(ratio).text);
}

static const char *verdict_on(const Change *change) {
    static const char *const verdicts[] = {
        [CHANGE_NONE] = "",
        [CHANGE_OTHER_INPUT] = "not compared: another input",
        [CHANGE_OTHER_TIMING] = "not compared: timed another way",
        [CHANGE_FASTER] = "faster",
        [CHANGE_FEWER_STEPS] = "fewer steps",
        [CHANGE_NOW_FINISHES] = "now finishes",
        [CHANGE_SLOWER] = "REGRESSION: slower",
        [CHANGE_MORE_STEPS] = "REGRESSION: more steps",
        [CHANGE_NO_LONGER_FINISHES] = "REGRESSION: no longer finishes",
    };
    bool is_wrong =
        change->kind == CHANGE_NO_LONGER_FINISHES && change->match.after->status == STATUS_WRONG;
    return is_wrong ? "REGRESSION: answers wrongly" : verdicts[change->kind];
}

/* The noise takes the sign of the change, so that the two can be read against each other. */
static void add_row(const Change *change, const char *before, const char *after, Text *text) {
    Shift shift = change->shift;
    const char *name = change->match.after->solver;
    if (string_width(name) > NAME_WIDTH) {
        text_printf(text, "  %s\n", shortened(name, WIDTH - 2).text);
        name = "";
    }
    text_add(text, "  ");
    text_add_padded(text, name, -NAME_WIDTH);
    text_add_padded(text, before, TIME_WIDTH);
    text_add_padded(text, after, TIME_WIDTH);
    if (!isnan(shift.ratio)) {
        text_add_padded(text, percent_label(shift.ratio).text, CHANGE_WIDTH);
        text_add_padded(text, percent_label(pow(shift.noise, shift.ratio >= 1 ? 1 : -1)).text,
                        NOISE_WIDTH);
    }
    Style colour = change->kind >= CHANGE_SLOWER ? BAD : change->kind >= CHANGE_FASTER ? GOOD : DIM;
    if (change->kind != CHANGE_NONE)
        text_printf(text, "  %s%s%s", style(colour), verdict_on(change), style(PLAIN));
    text_add(text, "\n");
}

static void add_result(const Change *change, Text *text) {
    const Result *before = change->match.before, *after = change->match.after;
    Shift shift = change->shift;
    if (isnan(shift.ratio))
        add_row(change, time_phrase(before).text, time_phrase(after).text, text);
    else
        add_row(change, time_label(shift.before_ns).text, time_label(shift.after_ns).text, text);
    if (change->kind == CHANGE_MORE_STEPS || change->kind == CHANGE_FEWER_STEPS)
        text_printf(text, "    steps: %s to %s\n", steps_phrase(before).text,
                    steps_phrase(after).text);
}

static void add_table(const Changes *changes, const char *unit, Text *text) {
    text_printf(text, "  %-*s%*s%*s%*s%*s\n", NAME_WIDTH, label("per %s", unit).text, TIME_WIDTH,
                "old", TIME_WIDTH, "new", CHANGE_WIDTH, "change", NOISE_WIDTH, "noise");
    for (size_t i = 0; i < changes->result_count; i++) {
        const Scenario *scenario = &changes->results[i].match.after->scenario;
        if (i == 0 || !same_scenario(scenario, &changes->results[i - 1].match.after->scenario))
            add_paragraph(text, BOLD, scenario_label(scenario).text);
        add_result(&changes->results[i], text);
    }
    if (changes->contender_count > 0) add_paragraph(text, BOLD, "all scenarios together");
    for (size_t i = 0; i < changes->contender_count; i++)
        add_row(&changes->contenders[i], "", "", text);
}

/* A contender that the other run lacks altogether takes one line. */
static void add_unmatched(const Summary *own, const Summary *other, const char *which, Text *text) {
    Text lines = {0};
    for (size_t contender = 0; contender < own->contender_count; contender++) {
        Label name = shortened(own->contenders[contender].name, 24);
        size_t start = lines.size, results = 0, unmatched = 0;
        for (size_t scenario = 0; scenario < own->scenario_count; scenario++) {
            const Result *result = result_of(own, scenario, contender);
            results += result->sample_count > 0;
            if (result->sample_count == 0 || counterpart(own, result, other)) continue;
            unmatched++;
            Label line = label("  %s on %s", name.text, scenario_label(&result->scenario).text);
            text_printf(&lines, "%s\n", shortened(line.text, WIDTH).text);
        }
        if (unmatched < results || unmatched < 2) continue;
        lines.size = start;
        text_printf(&lines, "  %s, in all its %zu scenarios\n", name.text, unmatched);
    }
    if (lines.size > 0) text_printf(text, "\nOnly in the %s run:\n%s", which, text_string(&lines));
    text_free(&lines);
}

/* Whether the machine's speed leaves some contender with no test of a small change. */
static bool speeds_hide_changes(const Changes *changes) {
    bool pooled = changes->contender_count > 0, hides = false;
    for (size_t i = 0; i < (pooled ? changes->contender_count : changes->result_count); i++)
        hides |= (pooled ? changes->contenders : changes->results)[i].shift.speeds_differ;
    return hides;
}

static void add_totals(const Changes *changes, double threshold, Text *text) {
    text_add(text, "\n");
    if (changes->timed > 0)
        text_printf(text,
                    "Geometric mean over the %s that both finished: %s in time.\n"
                    "Drift: the machine's gauge moved %s; %.0f%% is allowed for scatter.\n",
                    plural((double)changes->timed, "result").text,
                    percent_label(changes->mean_ratio).text,
                    percent_label(changes->machine_ratio).text, 100 * (changes->scatter - 1));
    if (speeds_hide_changes(changes))
        text_add(text, "The machine ran at different speeds in the two runs, which can hide a "
                       "change.\n");
    text_printf(text, "%s at a threshold of %g%%.\n",
                plural((double)changes->regressions, "regression").text, 100 * threshold);
}

static bool was_interrupted(const Summary *summary) {
    return strcmp(run_meta(&summary->run, "complete", NULL), "yes") != 0;
}

/* The last line, if something went uncompared. Returns whether it did. */
static bool add_gaps(const Changes *changes, const Summary *before, const Summary *after,
                     Text *text) {
    static const char *const interruptions[2][2] = {
        {"", "the new run was interrupted"},
        {"the old run was interrupted", "both runs were interrupted"}};
    const char *interruption = interruptions[was_interrupted(before)][was_interrupted(after)];
    size_t gaps = changes->missing + changes->unlike;
    if (!*interruption && gaps == 0) return false;
    text_printf(text, "%sIncomplete: %s", style(BAD), interruption);
    if (gaps > 0)
        text_printf(text, "%s%zu of %s %s", *interruption ? "; " : "", gaps,
                    plural((double)changes->old_results, "result").text,
                    changes->unlike ? "not compared" : "missing");
    text_printf(text, ".%s\n", style(PLAIN));
    return true;
}

static bool share_a_scenario_and_name(const Summary *before, const Summary *after) {
    for (size_t i = 0; i < before->scenario_count * before->contender_count; i++) {
        const Result *result = &before->results[i];
        if (find_scenario(after, &result->scenario) != NOT_FOUND &&
            find_contender(after, result->solver) != NOT_FOUND)
            return true;
    }
    return false;
}

static ExitCode print_changes(const Summary *before, const Summary *after, CompareOptions options,
                              Error *error) {
    Changes changes = find_changes(before, after, options.threshold);
    Text text = {0};
    ExitCode code = EXIT_ERROR;
    warn_of_differences(before, after);
    add_cautions(before, after, "old", &text);
    add_cautions(after, before, "new", &text);
    if (changes.result_count > 0) add_table(&changes, after->unit, &text);
    add_unmatched(before, after, "old", &text);
    add_unmatched(after, before, "new", &text);
    /* Two runs of `dp` alone, across its change of name, are no mistake of the user's. */
    if (changes.result_count > 0 || share_a_scenario_and_name(before, after)) {
        add_totals(&changes, options.threshold, &text);
        bool has_gaps = add_gaps(&changes, before, after, &text);
        code = changes.regressions > 0 || (has_gaps && options.strict) ? EXIT_FINDING : EXIT_DONE;
    } else {
        fail(error, "the runs have no scenario in common, so nothing was compared");
    }
    changes_free(&changes);
    return finish_output(&text, code, error);
}

ExitCode report_changes(const char *old_folder, const char *new_folder, CompareOptions options,
                        Error *error) {
    Summary before = {0}, after = {0};
    ExitCode code = EXIT_ERROR;
    if (summary_load(&before, old_folder, error) && summary_load(&after, new_folder, error)) {
        if (before.rule == after.rule)
            code = print_changes(&before, &after, options, error);
        else
            fail(error,
                 "the old run is of the %s rule and the new one of the %s rule, so nothing "
                 "was compared",
                 rule_names[before.rule], rule_names[after.rule]);
    }
    summary_free(&before);
    summary_free(&after);
    return code;
}
