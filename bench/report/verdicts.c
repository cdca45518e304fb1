/* The verdicts on pairs of an old and a new version, in words. */
#include "base/memory.h"
#include "phrases.h"
#include "tables.h"

#include <stdlib.h>

static Label percent_change(double ratio) {
    return label("%+.1f%%", 100 * (ratio - 1));
}

/* A small change reads best in percent, and a large one as a factor. */
static Label change_phrase(Comparison comparison) {
    const double large = 1.5;
    Estimate ratio = comparison.ratio;
    const char *verdict = pair_verdict_names[comparison.verdict];
    if (isnan(ratio.value))
        return label(
            "over %s× %s",
            rounded_label(comparison.verdict == PAIR_SLOWER ? ratio.low : 1 / ratio.high).text,
            verdict);
    if (comparison.verdict != PAIR_SAME && fabs(log(ratio.value)) > log(large))
        return speedup_phrase((Estimate){1 / ratio.value, 1 / ratio.high, 1 / ratio.low});
    Label interval = ratio.high < 2 * ratio.low ? label("%s to %s", percent_change(ratio.low).text,
                                                        percent_change(ratio.high).text)
                                                : label("too few rounds, or too much noise");
    if (comparison.verdict == PAIR_SAME) return label("%s (%s)", verdict, interval.text);
    return label("%s: %s (%s)", verdict, percent_change(ratio.value).text, interval.text);
}

/* `unknown` stands in where there is no verdict. */
static void add_verdict(Table *table, Comparison comparison, Label unknown) {
    static const Style styles[] = {
        [PAIR_SAME] = PLAIN, [PAIR_FASTER] = GOOD, [PAIR_SLOWER] = BAD, [PAIR_UNKNOWN] = DIM};
    Label phrase = comparison.verdict == PAIR_UNKNOWN ? unknown : change_phrase(comparison);
    add_styled_entry(table, comparison.fails_gate ? BAD : styles[comparison.verdict],
                     label("%s%s%s", phrase.text, comparison.is_loose ? " *" : "",
                           comparison.fails_gate ? "; fails the gate" : "")
                         .text);
}

static Label pair_label(const Summary *summary, const Pair *pair) {
    return label("%s against %s", contender_label_within(summary, pair->new, 30).text,
                 contender_label_within(summary, pair->old, 30).text);
}

/* How much a scenario needs to be seen; 0 if it shows no difference. */
static double weight(Comparison comparison) {
    const double before_any_ratio = 1000;
    Estimate ratio = comparison.ratio;
    double size = comparison.verdict == PAIR_SLOWER   ? log(fmax(ratio.value, ratio.low))
                  : comparison.verdict == PAIR_FASTER ? -log(fmin(ratio.value, ratio.high))
                                                      : 0;
    return size + (comparison.fails_gate ? before_any_ratio : 0);
}

static bool is_among_heaviest(const Summary *summary, const Pair *pair, size_t scenario,
                              size_t most) {
    double own = weight(pair->scenarios[scenario]);
    size_t ahead = 0;
    for (size_t i = 0; i < summary->scenario_count; i++)
        ahead +=
            weight(pair->scenarios[i]) > own || (weight(pair->scenarios[i]) == own && i < scenario);
    return own > 0 && ahead < most;
}

Table pair_table(const Summary *summary, const Pair *pair, size_t most, Medium medium) {
    Table table = {.title = pair_label(summary, pair), .keys = 1};
    size_t differing = 0;
    add_column(&table, ALIGN_LEFT, "scenario");
    add_column(&table, ALIGN_RIGHT, contender_label(summary, pair->old).text);
    add_column(&table, ALIGN_RIGHT, contender_label(summary, pair->new).text);
    add_column(&table, ALIGN_PROSE, label("%s is", contender_label(summary, pair->new).text).text);
    for (size_t i = 0; i < summary->scenario_count; i++) {
        Label old = time_phrase(result_of(summary, i, pair->old)),
              new = time_phrase(result_of(summary, i, pair->new));
        differing += weight(pair->scenarios[i]) > 0;
        if (summary->scenario_count > most && !is_among_heaviest(summary, pair, i, most)) continue;
        add_entry(&table, scenario_label(&summary->scenarios[i]).text);
        add_entry(&table, medium == FOR_PAGE ? old.text : "");
        add_entry(&table, medium == FOR_PAGE ? new.text : "");
        add_verdict(&table, pair->scenarios[i],
                    label("no verdict: %s against %s", new.text, old.text));
    }
    if (summary->scenario_count > most)
        table.note =
            label("differences in %zu of %zu scenarios%s", differing, summary->scenario_count,
                  differing > most ? "; these are the largest" : "");
    return table;
}

Table overall_table(const Summary *summary, const Pairs *pairs, Medium medium) {
    Table table = {.title =
                       label("Overall: the geometric mean of the scenarios that both finished"),
                   .keys = 1};
    add_column(&table, ALIGN_LEFT, medium == FOR_PAGE ? "pair" : "");
    add_column(&table, ALIGN_RIGHT, medium == FOR_PAGE ? "scenarios" : "");
    add_column(&table, ALIGN_PROSE, medium == FOR_PAGE ? "verdict" : "");
    for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++) {
        add_entry(&table, pair_label(summary, pair).text);
        add_entry(&table, pair->finished < summary->scenario_count
                              ? label("in %zu of %zu", pair->finished, summary->scenario_count).text
                              : "");
        add_verdict(&table, pair->overall, label("no verdict"));
    }
    return table;
}

static bool any_is_loose(const Summary *summary, const Pairs *pairs) {
    bool loose = false;
    for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++) {
        loose |= pair->overall.is_loose;
        for (size_t i = 0; i < summary->scenario_count; i++) loose |= pair->scenarios[i].is_loose;
    }
    return loose;
}

Label verdicts_preface(const Summary *summary, const Pairs *pairs) {
    return label(
        "Changes in time per %s, with 95%% intervals that hold together. None under %g%% is "
        "claimed, since code layout alone can cause that.%s",
        summary->unit, 100 * LAYOUT_BIAS,
        any_is_loose(summary, pairs)
            ? " A * marks an interval that did not reach the precision asked for."
            : "");
}

Label gate_phrase(const Pairs *pairs) {
    if (isnan(pairs->fail_slower)) return label("%s", "");
    return label(pairs->gate_failed
                     ? "The gate fails: a new version is more than %g%% slower, or broken."
                     : "The gate passes: nothing was found to be more than %g%% slower.",
                 100 * pairs->fail_slower);
}
