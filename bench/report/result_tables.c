#include "result_tables.h"

#include "analysis/comparison.h"
#include "analysis/growth_law.h"
#include "analysis/pairs.h"
#include "analysis/ranking.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "growth_phrases.h"
#include "phrases.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "scales.h"
#include "stats/fit.h"
#include "stats/statistics.h"
#include "table.h"

#include <math.h>
#include <string.h>

static Label short_name(const ContenderInfo *who) {
    return contender_label_within(who, 22);
}

static Label time_if_any(double ns) {
    return ns > 0 ? time_label(ns) : label("%s", "");
}

/* It is measured in whole pages, so a 0 says little. */
static Label memory_if_any(const Result *result) {
    return result->extra_kib > 0 ? memory_label(result->extra_kib) : label("%s", "");
}

/* 506–878 ns; 980 ns–1.10 µs */
static Label time_interval(Estimate ns) {
    if (!(ns.low > 0)) return label("%s", ns.value > 0 ? "measured once" : "");
    Label low = time_label(ns.low), high = time_label(ns.high);
    char *unit = strchr(low.text, ' ');
    if (strcmp(unit, strchr(high.text, ' ')) == 0) *unit = '\0';
    return label("%s–%s", low.text, high.text);
}

static Style status_style(const Result *result) {
    return result->status >= STATUS_CRASH ? BAD : has_finished(result) ? PLAIN : DIM;
}

/* 120 ns; < 4.5 µs; or "" */
static Label typical_phrase(const Rank *rank) {
    if (rank->typical_ns > 0 || !isfinite(rank->most_typical_ns))
        return time_if_any(rank->typical_ns);
    return label("< %s", round_time(rank->most_typical_ns, 2).text);
}

static Label typical_note(const Ranking *ranking) {
    if (!ranking->typical[0]) return label("%s", "");
    return label("The typical time is %s on %s.",
                 ranking->typical[1] ? "the geometric mean" : "the one",
                 typical_workloads(ranking).text);
}

static const char *growth_word(const Analysis *analysis, const Rank *rank) {
    if (!analysis->sweeps.main || rank->worst->status == STATUS_WRONG) return "";
    Model model = steepest_law(&analysis->sweeps, contender_of(&analysis->summary, rank->worst));
    return model == MODEL_POWER ? "polynomial" : model_names[model];
}

static Label gain_phrase(Comparison gain, bool is_narrow) {
    double factor = factor_of(gain);
    if (isnan(factor)) return label("%s", "");
    if (gain.verdict == NO_DIFFERENCE) return label("none found");
    if (!differs(gain) && isnan(gain.ratio.value)) return label("not known");
    Label number = (is_narrow && factor >= 1000 ? compact_label : rounded_label)(factor);
    Label size = reads_in_percent(gain)
                     ? factor_phrase(gain)
                     : label("%s%s×", isnan(gain.ratio.value) ? ">" : "", number.text);
    return label("%s %s%s", size.text, ratio_or_bound(gain) < 1 ? "faster" : "slower",
                 differs(gain) ? "" : "?");
}

Table versions_table(const Analysis *analysis, bool is_narrow) {
    const Summary *summary = &analysis->summary;
    Table table = {.title =
                       label("Time per %s %s", summary->rule->unit, ranked_scope(analysis).text),
                   .keys = 1,
                   .stays_whole = true};
    static const char *const headers[] = {"name",    "language", "right",  "worst",
                                          "typical", "growth",   "memory", "gain"};
    static const Align aligns[] = {ALIGN_LEFT,  ALIGN_LEFT, ALIGN_LEFT,  ALIGN_RIGHT,
                                   ALIGN_RIGHT, ALIGN_LEFT, ALIGN_RIGHT, ALIGN_RIGHT};
    for (size_t i = 0; i < COUNT_OF(headers); i++) add_column(&table, aligns[i], headers[i]);
    bool has_doubt = false;
    for (size_t i = 0; i < summary->contender_count; i++) {
        const ContenderInfo *who = &summary->run.contenders[i];
        const Rank *rank = rank_for(&analysis->ranking, who);
        if (!rank) continue;
        Status status = rank->worst->status;
        Label gain = gain_phrase(rank->gain, is_narrow);
        has_doubt |= strchr(gain.text, '?') != NULL;
        ADD_FIELDS(&table, contender_label(who).text, who->is_built_in ? "C" : who->language);
        add_styled_field(&table, status >= STATUS_CRASH ? BAD : PLAIN,
                         status >= STATUS_CRASH     ? "no"
                         : status == STATUS_SKIPPED ? "?"
                                                    : "yes");
        add_styled_field(&table, BOLD, status == STATUS_WRONG ? "" : time_phrase(rank->worst).text);
        ADD_FIELDS(&table, typical_phrase(rank).text, growth_word(analysis, rank),
                   rank->memory_kib > 0 ? memory_label(rank->memory_kib).text : "", gain.text);
    }
    table.note = label("The gain compares worst times with the previous right version%s. %s",
                       has_doubt ? " (? is unsure)" : "",
                       is_narrow ? "" : typical_note(&analysis->ranking).text);
    return table;
}

Table ranking_table(const Analysis *analysis, bool is_narrow) {
    const Ranking *ranking = &analysis->ranking;
    const Summary *summary = &analysis->summary;
    Table table = {.title = label("%s %s %s%s", is_narrow ? "Per" : "Time per", summary->rule->unit,
                                  ranked_scope(analysis).text,
                                  is_narrow ? "" : ", ranked by the worst case"),
                   .note = is_narrow ? label("%s", "") : typical_note(ranking),
                   .keys = 1};
    add_column(&table, ALIGN_LEFT, "solver");
    add_column(&table, ALIGN_RIGHT, "typical");
    add_column(&table, ALIGN_RIGHT, "worst");
    add_column(&table, ALIGN_PROSE, "worst on");
    for (const Rank *rank = ranking->ranks; rank < ranking->ranks + ranking->count; rank++) {
        ADD_FIELDS(&table,
                   label("%s %s", rank->place ? whole_label((double)rank->place).text : "-",
                         contender_label_within(rank->worst->who,
                                                is_narrow ? 12U - rank->worst->who->is_program : 22)
                             .text)
                       .text,
                   typical_phrase(rank).text);
        add_styled_field(&table, rank->worst->status >= STATUS_CRASH ? BAD : BOLD,
                         time_phrase(rank->worst).text);
        Label where = rank->worst->who->failed_quiz
                          ? label("the quiz")
                          : scenario_phrase(summary, &rank->worst->scenario);
        ADD_FIELDS(&table, is_narrow ? "" : where.text);
    }
    return table;
}

Table main_solvers_table(const Analysis *analysis) {
    const Rule *rule = analysis->summary.rule;
    const Ranking *ranking = &analysis->ranking;
    Table table = {.title = label("Per %s %s", rule->unit, ranked_scope(analysis).text), .keys = 1};
    add_column(&table, ALIGN_LEFT, "main solvers");
    add_column(&table, ALIGN_RIGHT, "typical");
    add_column(&table, ALIGN_RIGHT, "worst");
    add_column(&table, ALIGN_PROSE, "");
    for (const Rank *rank = ranking->ranks; rank < ranking->ranks + ranking->count; rank++) {
        const char *gist = gist_of(&rule->lesson, rank->worst->who->solver);
        if (!gist) continue;
        ADD_FIELDS(&table, contender_label(rank->worst->who).text, typical_phrase(rank).text,
                   time_phrase(rank->worst).text);
        add_styled_field(&table, DIM, gist);
    }
    return table;
}

static void add_remark(Text *text, Label remark) {
    if (*remark.text) text_printf(text, "%s%s", text->size > 0 ? "; " : "", remark.text);
}

/* Against the baseline or, for a program, against the first program if the baseline is none. */
static Label speedup_remark(const Summary *summary, const Result *result) {
    const ContenderInfo *who = summary->run.contenders;
    size_t it = contender_of(summary, result), baseline = summary->run.baseline;
    if (it == baseline) return label("baseline");
    bool is_like = baseline != NOT_FOUND && who[baseline].is_program == who[it].is_program;
    Comparison comparison = is_like ? result->against_baseline : result->against_first_program;
    if (isnan(ratio_or_bound(comparison)) || (!is_like && it == summary->first_program))
        return label("%s", "");
    return is_like ? comparison_phrase(comparison)
                   : label("against %s: %s", contender_label(&who[summary->first_program]).text,
                           comparison_phrase(comparison).text);
}

static double units_counted(const Result *result) {
    return (double)result->samples[0]->words / result->words_per_unit;
}

static Label start_up_phrase(const Result *result) {
    return time_if_any(result->who->is_program ? result->setup_ns : NAN);
}

/* The reason that there is no time, or what else to know about it. */
static void add_remarks(const Summary *summary, const Result *result, Text *text) {
    double timeout_ns = summary->run.timeout_ns;
    if (result->status == STATUS_TIMEOUT)
        text_printf(text, "timeout: > %s for %s", round_time(timeout_ns, 3).text,
                    plural(round(timeout_ns / result->bound_ns), summary->rule->unit).text);
    if (result->who->failed_quiz) add_remark(text, label("in the quiz"));
    add_remark(text, label("%s", result->note));
    if (!has_finished(result)) return;
    if (is_hidden_by_start_up(result)) add_remark(text, label("hidden by start-up"));
    add_remark(text, speedup_remark(summary, result));
    if (result->remembers) add_remark(text, label("each question once"));
    if (result->is_partial && !isnan(result->steps_per_unit))
        add_remark(text,
                   label("counted on %s", plural(units_counted(result), summary->rule->unit).text));
    if (result->has_fewer_rounds && result->rounds > 1)
        add_remark(text, label("only %s", plural((double)result->rounds, "round").text));
}

Table scenario_table(const Analysis *analysis, size_t scenario, bool is_narrow) {
    const Summary *summary = &analysis->summary;
    size_t baseline = summary->run.baseline;
    Table table = {.title = scenario_phrase(summary, &summary->scenarios[scenario]), .keys = 1};
    add_column(&table, ALIGN_LEFT, "solver");
    add_column(&table, ALIGN_RIGHT, label("per %s", summary->rule->unit).text);
    static const char *const headers[] = {"95% interval", "start-up",  "steps",
                                          "compiling",    "allocates", "extra memory"};
    for (size_t i = 0; i < COUNT_OF(headers); i++) add_column(&table, ALIGN_RIGHT, headers[i]);
    add_column(&table, ALIGN_PROSE,
               baseline == NOT_FOUND
                   ? ""
                   : label("against %s", short_name(&summary->run.contenders[baseline]).text).text);
    bool has_steps[2] = {false, false}; /* by is_built_in */
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        const Result *result = result_of(summary, scenario, contender);
        Text remarks = {0};
        add_remarks(summary, result, &remarks);
        ADD_FIELDS(&table, short_name(result->who).text);
        add_styled_field(&table, status_style(result), time_phrase(result).text);
        ADD_FIELDS(&table, time_interval(result->ns).text, start_up_phrase(result).text,
                   steps_phrase(result).text, time_if_any(result->compile_ns).text,
                   is_narrow ? "" : bytes_phrase(result).text,
                   is_narrow ? "" : memory_if_any(result).text, text_string(&remarks));
        text_free(&remarks);
        if (!isnan(result->steps_per_unit)) has_steps[result->who->is_built_in] = true;
    }
    if (has_steps[false] && has_steps[true])
        table.note = label("A file's steps are of another kind than those of a built-in solver.");
    return table;
}

enum { SCENARIO_PARTS = 4 };

static Label scenario_part(const Scenario *scenario, size_t part) {
    Shape shape = scenario->shape;
    if (part < 2)
        return part == 0 ? name_within(scenario->workload, 16)
                         : label("%dx%d", shape.rows, shape.cols);
    return whole_label((double)(part == 2 ? shape.length : shape.count));
}

static bool part_varies(const Summary *summary, size_t part) {
    for (size_t i = 1; i < summary->scenario_count; i++)
        if (strcmp(scenario_part(&summary->scenarios[i], part).text,
                   scenario_part(&summary->scenarios[0], part).text) != 0)
            return true;
    return false;
}

/* What all scenarios have in common goes in the title. Two contenders leave room for
 * their ratio. */
Table matrix_table(const Analysis *analysis) {
    static const char *const headers[SCENARIO_PARTS] = {"workload", "board", "letters", "words"};
    const Summary *summary = &analysis->summary;
    Table table = {.title = label("Time per %s", summary->rule->unit), .keys = SCENARIO_PARTS};
    bool varies[SCENARIO_PARTS];
    for (size_t part = 0; part < SCENARIO_PARTS; part++) {
        add_column(&table, part ? ALIGN_RIGHT : ALIGN_LEFT, headers[part]);
        varies[part] = part_varies(summary, part);
        if (varies[part]) continue;
        Shape shape = summary->scenarios[0].shape;
        Label common = part < 2    ? scenario_part(summary->scenarios, part)
                       : part == 2 ? plural((double)shape.length, "letter")
                                   : plural((double)shape.count, "word");
        table.title = label("%s%s %s", table.title.text, strchr(table.title.text, ':') ? "," : ":",
                            common.text);
    }
    const ContenderInfo *who = summary->run.contenders;
    const Pair *pair = summary->contender_count == 2 ? analysis->pairs.pairs : NULL;
    if (pair && pair->wrong != NOT_FOUND) pair = NULL;
    for (size_t i = 0; i < summary->contender_count; i++)
        add_column(&table, ALIGN_RIGHT, contender_label_within(&who[i], 18).text);
    add_column(&table, ALIGN_PROSE,
               pair ? label("%s is", short_name(&who[pair->new]).text).text : "");
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        for (size_t part = 0; part < SCENARIO_PARTS; part++)
            ADD_FIELDS(&table,
                       varies[part] ? scenario_part(&summary->scenarios[scenario], part).text : "");
        for (size_t i = 0; i < summary->contender_count; i++) {
            const Result *result = result_of(summary, scenario, i);
            const Contest *contest = &analysis->ranking.contests[scenario];
            add_styled_field(
                &table, i == contest->winner && i == contest->fastest ? GOOD : status_style(result),
                result->who->failed_quiz ? "not timed" : time_phrase(result).text);
        }
        ADD_FIELDS(&table,
                   pair ? comparison_phrase(pair->scenarios[scenario].comparison).text : "");
    }
    return table;
}

Table growth_table(const Summary *summary, const Sweep *sweep) {
    Table table = {
        .title = label("Growth with %s: %s", axes[sweep->axis].phrase, sweep_label(sweep).text),
        .keys = 1};
    add_column(&table, ALIGN_LEFT, "solver");
    add_column(&table, ALIGN_LEFT, "time");
    add_column(&table, ALIGN_PROSE, "steps");
    for (size_t i = 0; i < summary->contender_count; i++) {
        ADD_FIELDS(&table, short_name(&summary->run.contenders[i]).text);
        for (Measure measure = 0; measure < MEASURES; measure++)
            ADD_FIELDS(&table, law_phrase(&sweep->growths[i], sweep->axis, measure).text);
    }
    return table;
}

Table headline_table(const Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const size_t solvers[] = {analysis->plain, analysis->improved, analysis->fast};
    Table table = {0};
    add_column(&table, ALIGN_LEFT, "solver");
    add_column(&table, ALIGN_RIGHT, label("steps per %s", summary->rule->unit).text);
    add_column(&table, ALIGN_RIGHT, label("time per %s", summary->rule->unit).text);
    add_column(&table, ALIGN_RIGHT, "allocates");
    for (size_t i = 0; analysis->headline != NOT_FOUND && i < COUNT_OF(solvers); i++) {
        if (solvers[i] == NOT_FOUND) continue;
        const Result *result = result_of(summary, analysis->headline, solvers[i]);
        ADD_FIELDS(&table, short_name(result->who).text, steps_phrase(result).text,
                   time_phrase(result).text, bytes_phrase(result).text);
    }
    return table;
}
