#include "changes_view.h"

#include "analysis/shift.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "layout.h"
#include "problem/rule.h"
#include "report/phrases.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"

#include <math.h>
#include <stdbool.h>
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
        warn_if_different(&before->run, &after->run, "compiler", after->run.contenders[i].name);
        warn_if_different(&before->run, &after->run, "flags", after->run.contenders[i].name);
    }
}

/* What to know about one of the runs before reading any figure. */
static void add_caution(const Analysis *own, const char *which, Text *text) {
    Label warning = warning_phrase(own);
    if (*warning.text) add_paragraph(text, BAD, label("(%s) %s", which, warning.text).text);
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
    const char *name = change->match.after->who->name;
    if (string_width(name) > NAME_WIDTH) {
        text_printf(text, "  %s\n", shortened(name, WIDTH - 2).text);
        name = "";
    }
    text_add(text, "  ");
    text_add_padded(text, name, -NAME_WIDTH);
    text_add_padded(text, before, TIME_WIDTH);
    text_add_padded(text, after, TIME_WIDTH);
    if (!isnan(shift.ratio)) {
        double noise = shift.ratio >= 1 ? shift.noise : 1 / shift.noise;
        text_add_padded(text, percent_label(shift.ratio).text, CHANGE_WIDTH);
        text_add_padded(text, isnan(noise) ? "unknown" : percent_label(noise).text, NOISE_WIDTH);
    }
    Style colour = change->kind >= CHANGE_SLOWER ? BAD : change->kind >= CHANGE_FASTER ? GOOD : DIM;
    if (change->kind != CHANGE_NONE)
        text_printf(text, "  %s%s%s", style(colour), verdict_on(change), style(PLAIN));
    text_add(text, "\n");
}

static void add_result(const Change *change, Text *text) {
    const Result *before = change->match.before, *after = change->match.after;
    add_row(change, time_phrase(before).text, time_phrase(after).text, text);
    if (change->kind == CHANGE_MORE_STEPS || change->kind == CHANGE_FEWER_STEPS)
        text_printf(text, "    steps: %s to %s\n", steps_phrase(before).text,
                    steps_phrase(after).text);
}

static void add_table(const Changes *changes, const Summary *after, Text *text) {
    text_printf(text, "  %-*s%*s%*s%*s%*s\n", NAME_WIDTH, label("per %s", after->rule->unit).text,
                TIME_WIDTH, "old", TIME_WIDTH, "new", CHANGE_WIDTH, "change", NOISE_WIDTH, "noise");
    for (size_t i = 0; i < changes->result_count; i++) {
        const Scenario *scenario = &changes->results[i].match.after->scenario;
        if (i == 0 || !same_scenario(scenario, &changes->results[i - 1].match.after->scenario))
            add_paragraph(text, BOLD, scenario_phrase(after, scenario).text);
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
        Label name = shortened(own->run.contenders[contender].name, 24);
        size_t start = lines.size, results = 0, unmatched = 0;
        for (size_t scenario = 0; scenario < own->scenario_count; scenario++) {
            const Result *result = result_of(own, scenario, contender);
            results += result->sample_count > 0;
            if (result->sample_count == 0 || counterpart(result, other)) continue;
            unmatched++;
            Label line =
                label("  %s on %s", name.text, scenario_phrase(own, &result->scenario).text);
            text_printf(&lines, "%s\n", shortened(line.text, WIDTH).text);
        }
        if (unmatched < results || unmatched < 2) continue;
        lines.size = start;
        text_printf(&lines, "  %s, in all its %zu scenarios\n", name.text, unmatched);
    }
    if (lines.size > 0) text_printf(text, "\nOnly in the %s run:\n%s", which, text_string(&lines));
    text_free(&lines);
}

static void add_totals(const Changes *changes, Text *text) {
    text_add(text, "\n");
    if (changes->timed > 0)
        text_printf(text,
                    "Geometric mean over the %s that both finished: %s in time.\n"
                    "The machine's time for fixed work moved %s.\n",
                    plural((double)changes->timed, "result").text,
                    percent_label(changes->mean_ratio).text,
                    percent_label(changes->machine_ratio).text);
    if (changes->doubtful > 0)
        text_printf(text, "The noise could explain, or hide, a slowdown in %s.\n",
                    plural((double)changes->doubtful, "result").text);
    text_printf(text, "%s at a threshold of %g%%.\n",
                plural((double)changes->regressions, "regression").text, 100 * changes->threshold);
}

/* The last line, if something was not compared. */
static void add_gaps(const Changes *changes, const Run *before, const Run *after, Text *text) {
    static const char *const interruptions[2][2] = {
        {"", "the new run was interrupted"},
        {"the old run was interrupted", "both runs were interrupted"}};
    const char *interruption = interruptions[!before->is_complete][!after->is_complete];
    size_t gaps = changes->missing + changes->unlike;
    text_printf(text, "%sIncomplete: %s", style(BAD), interruption);
    if (gaps > 0)
        text_printf(text, "%s%zu of %s %s", *interruption ? "; " : "", gaps,
                    plural((double)changes->old_results, "result").text,
                    changes->unlike ? "not compared" : "missing");
    text_printf(text, ".%s\n", style(PLAIN));
}

void print_changes(const Analysis *before, const Analysis *after, const Changes *changes,
                   Text *text) {
    const Summary *old = &before->summary, *new = &after->summary;
    warn_of_differences(old, new);
    add_caution(before, "old", text);
    add_caution(after, "new", text);
    if (changes->result_count > 0) add_table(changes, new, text);
    add_unmatched(old, new, "old", text);
    add_unmatched(new, old, "new", text);
    if (!changes->has_overlap) return;
    add_totals(changes, text);
    if (changes->is_incomplete) add_gaps(changes, &old->run, &new->run, text);
}
