#include "pair_tables.h"

#include "analysis/comparison.h"
#include "base/terminal.h"
#include "phrases.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "table.h"

#include <math.h>
#include <string.h>

static void add_verdict(Table *table, PairRow row) {
    static const Style styles[] = {
        [NOT_KNOWN] = DIM, [NO_DIFFERENCE] = PLAIN, [FASTER] = GOOD, [SLOWER] = BAD};
    bool fails = row.gate != GATE_PASSED;
    add_styled_field(table, fails ? BAD : styles[row.comparison.verdict],
                     label("%s%s%s", comparison_phrase(row.comparison).text,
                           row.is_loose ? " *" : "", fails ? "; fails the gate" : "")
                         .text);
}

static Label pair_label(const Summary *summary, const Pair *pair) {
    const ContenderInfo *who = summary->run.contenders;
    return label("%s against %s", contender_label_within(&who[pair->new], 30).text,
                 contender_label_within(&who[pair->old], 30).text);
}

/* The workload, and those of its sizes that tell it from the run's other scenarios. */
static Label brief_phrase(const Summary *summary, const Scenario *scenario) {
    Shape shape = scenario->shape;
    bool board = false, length = false, count = false;
    for (const Scenario *other = summary->scenarios;
         other < summary->scenarios + summary->scenario_count; other++) {
        if (strcmp(other->workload, scenario->workload) != 0) continue;
        board |= other->shape.rows != shape.rows || other->shape.cols != shape.cols;
        length |= other->shape.length != shape.length;
        count |= other->shape.count < shape.count;
    }
    Label phrase = name_within(scenario->workload, 24);
    if (board) phrase = label("%s %dx%d", phrase.text, shape.rows, shape.cols);
    if (length) phrase = label("%s, %s", phrase.text, plural((double)shape.length, "letter").text);
    return count ? label("%s, %s", phrase.text, plural((double)shape.count, "word").text) : phrase;
}

Table pair_table(const Summary *summary, const Pair *pair, size_t most, bool is_narrow) {
    const ContenderInfo *old = &summary->run.contenders[pair->old],
                        *new = &summary->run.contenders[pair->new];
    bool shows_all = summary->scenario_count <= most;
    size_t rows = shows_all                    ? summary->scenario_count
                  : pair->notable_count < most ? pair->notable_count
                                               : most;
    Table table = {
        .title = label("%s, in time per %s", pair_label(summary, pair).text, summary->rule->unit),
        .keys = 1};
    if (!shows_all)
        table.title =
            label("%s: %s", table.title.text,
                  rows < pair->notable_count ? "the largest differences" : "the differences");
    size_t name_width = is_narrow ? 12 : 30; /* a name such as bitset@base stays whole */
    add_column(&table, ALIGN_LEFT, "scenario");
    add_column(&table, ALIGN_RIGHT, contender_label_within(old, name_width).text);
    add_column(&table, ALIGN_RIGHT, contender_label_within(new, name_width).text);
    add_column(&table, ALIGN_PROSE, label("%s is", contender_label_within(new, 20).text).text);
    for (size_t row = 0; pair->wrong == NOT_FOUND && row < rows; row++) {
        size_t i = shows_all ? row : pair->notable[row];
        ADD_FIELDS(
            &table,
            (is_narrow ? brief_phrase : scenario_phrase)(summary, &summary->scenarios[i]).text,
            time_phrase(result_of(summary, i, pair->old)).text,
            time_phrase(result_of(summary, i, pair->new)).text);
        add_verdict(&table, pair->scenarios[i]);
    }
    return table;
}

Table overall_table(const Analysis *analysis, bool with_unchanged) {
    const Pairs *pairs = &analysis->pairs;
    Table table = {.title =
                       label("Overall: the geometric mean of the scenarios that both finished"),
                   .keys = 1};
    add_column(&table, ALIGN_LEFT, "pair");
    add_column(&table, ALIGN_PROSE, "the first is");
    for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++) {
        if (!has_mean(pair) || (pair->is_unchanged && !with_unchanged)) continue;
        ADD_FIELDS(&table, pair_label(&analysis->summary, pair).text);
        add_verdict(&table, pair->overall);
    }
    return table;
}

Label overall_sentence(const Summary *summary, const Pair *pair) {
    const ContenderInfo *who = summary->run.contenders;
    if (pair->wrong != NOT_FOUND)
        return label("The overall ratio is not known, because %s answered wrongly.",
                     contender_label(&who[pair->wrong]).text);
    if (!pair->grows_alike) return label("%s", "");
    if (summary->scenario_count == 1)
        return comparison_sentence(&who[pair->new], &who[pair->old], pair->scenarios[0].comparison);
    if (pair->finished == 0)
        return label("The overall ratio is not known, because no scenario has a time for both.");
    return label(
        "Geometric mean of the %s that both finished: %s",
        plural((double)pair->finished, "scenario").text,
        comparison_sentence(&who[pair->new], &who[pair->old], pair->overall.comparison).text);
}

void add_steps_sentences(const Analysis *analysis, Text *text) {
    const Pairs *pairs = &analysis->pairs;
    Label same = {""};
    for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++) {
        if (pair->counted == 0 || pair->is_unchanged) continue;
        const char *name = analysis->summary.run.contenders[pair->new].name;
        if (pair->more_steps + pair->fewer_steps == 0)
            same = label("%s%s%s", same.text, *same.text ? ", " : "", name);
        else
            text_printf(text, "%s takes more steps in %zu of %s, and fewer in %zu. ", name,
                        pair->more_steps, plural((double)pair->counted, "scenario").text,
                        pair->fewer_steps);
    }
    if (*same.text) text_printf(text, "The steps of %s did not change.", same.text);
}

Label intervals_phrase(const Analysis *analysis) {
    size_t comparisons = analysis->pairs.comparisons;
    if (!analysis->pairs.any_has_interval) return label("%s", "");
    return label(
        "Brackets give 95%% confidence intervals%s.%s",
        comparisons > 1
            ? label(", corrected for %s", plural((double)comparisons, "comparison").text).text
            : "",
        analysis->pairs.any_is_loose ? " A * marks one that is wider than the precision asked for."
                                     : "");
}

Label gate_phrase(const Analysis *analysis) {
    double percent = 100 * analysis->summary.run.fail_slower;
    if (isnan(percent)) return label("%s", "");
    switch (analysis->pairs.gate) {
    case GATE_PASSED:
        return label("The gate passes: nothing was found to be more than %g%% slower.", percent);
    case GATE_SLOWER:
        return label("The gate fails: a new version is more than %g%% slower.", percent);
    case GATE_BROKEN: return label("The gate fails: a new version breaks where the old one ran.");
    default:
        return label("The gate fails, because it could not measure: raise --rounds or --timeout.");
    }
}
