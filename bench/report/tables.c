#include "tables.h"
#include "base/memory.h"
#include "laws.h"
#include "ranking.h"

#include <stdlib.h>
#include <string.h>

void add_styled_entry(Table *table, Style style, const char *text) {
    APPEND(table->entries, table->count, ((Entry){copy_string(text), style, ALIGN_LEFT}));
}

void add_entry(Table *table, const char *text) {
    add_styled_entry(table, PLAIN, text);
}

void add_column(Table *table, Align align, const char *header) {
    add_styled_entry(table, DIM, header);
    table->entries[table->columns++].align = align;
}

void table_free(Table *table) {
    for (size_t i = 0; i < table->count; i++) free(table->entries[i].text);
    free(table->entries);
}

bool is_blank_column(const Table *table, size_t column) {
    for (size_t row = 1; row < table_rows(table); row++)
        if (*entry_at(table, row, column)->text) return false;
    return true;
}

static Label short_name(const Summary *summary, size_t contender) {
    return contender_label_within(summary, contender, 22);
}

static Label time_if_any(double ns) {
    return ns > 0 ? time_label(ns) : label("%s", "");
}

static Style status_style(const Result *result) {
    return result->status >= STATUS_CRASH ? BAD : has_time(result) ? PLAIN : DIM;
}

/* Solid up to the typical time and shaded on to the worst, on one scale for every run. */
static Label rank_bar(const Rank *rank) {
    enum { LONGEST = 24 };
    const double per_power_of_ten = 2.5;
    double worst = per_power_of_ten * log10(time_or_bound(rank->worst)),
           typical = per_power_of_ten * log10(rank->typical_ns);
    Label bar = {""};
    for (int i = 0; i < LONGEST && (i + 0.5 < worst || (i == 0 && !isnan(worst))); i++)
        bar = label("%s%s", bar.text, i + 0.5 < typical ? "█" : "░");
    return bar;
}

Table ranking_table(const Summary *summary, Medium medium) {
    Ranking ranking = rank_contenders(summary);
    Table table = {.title = label("Ranked by worst case %s, in time per %s", ranking.scope.text,
                                  summary->unit),
                   .note = ranking.typical,
                   .keys = 1};
    add_column(&table, ALIGN_LEFT, "solver");
    add_column(&table, ALIGN_RIGHT, "typical");
    add_column(&table, ALIGN_RIGHT, "worst");
    add_column(&table, ALIGN_LEFT, "worst on");
    add_column(&table, ALIGN_PROSE,
               *ranking.typical.text ? "█ typical ░ worst (log)" : "log scale");
    for (const Rank *rank = ranking.ranks; rank < ranking.ranks + ranking.count; rank++) {
        add_entry(&table, short_name(summary, rank->contender).text);
        add_entry(&table, time_if_any(rank->typical_ns).text);
        add_styled_entry(&table, rank->worst->status >= STATUS_CRASH ? BAD : BOLD,
                         time_phrase(rank->worst).text);
        add_entry(&table, worst_place(summary, rank).text);
        add_entry(&table, medium == FOR_TERMINAL ? rank_bar(rank).text : "");
    }
    free(ranking.ranks);
    return table;
}

Table scenario_table(const Summary *summary, size_t scenario, bool with_speedups, Medium medium) {
    Table table = {.title = scenario_label(&summary->scenarios[scenario]), .keys = 1};
    add_column(&table, ALIGN_LEFT, "solver");
    add_column(&table, ALIGN_RIGHT, label("per %s", summary->unit).text);
    add_column(&table, ALIGN_RIGHT, "95%");
    add_column(&table, ALIGN_RIGHT, "steps");
    add_column(&table, ALIGN_RIGHT, "compiling");
    add_column(&table, ALIGN_RIGHT, "setup");
    add_column(&table, ALIGN_RIGHT, "memory");
    bool against = with_speedups && summary->baseline != NOT_FOUND;
    add_column(&table, ALIGN_PROSE,
               against ? label("against %s", short_name(summary, summary->baseline).text).text
                       : "");
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        const Result *result = result_of(summary, scenario, contender);
        Text remarks = {0};
        add_remarks(summary, scenario, contender, with_speedups, &remarks);
        add_entry(&table, short_name(summary, contender).text);
        add_styled_entry(&table, status_style(result), time_phrase(result).text);
        add_entry(&table, spread_phrase(result).text);
        add_entry(&table, steps_phrase(result).text);
        add_entry(&table, time_if_any(result->compile_ns).text);
        add_entry(&table, medium == FOR_PAGE ? time_if_any(result->setup_ns).text : "");
        add_entry(&table, medium == FOR_PAGE && result->peak_kib >= 0
                              ? memory_label(result->peak_kib).text
                              : "");
        add_entry(&table, text_string(&remarks));
        text_free(&remarks);
    }
    return table;
}

enum { SCENARIO_PARTS = 4 };

static Label scenario_part(const Scenario *scenario, size_t part) {
    Shape shape = scenario->shape;
    Label parts[SCENARIO_PARTS] = {
        shortened(scenario->workload, 16), label("%dx%d", shape.rows, shape.cols),
        whole_label((double)shape.length), whole_label((double)shape.count)};
    return parts[part];
}

static bool part_varies(const Summary *summary, size_t part) {
    for (size_t i = 1; i < summary->scenario_count; i++)
        if (strcmp(scenario_part(&summary->scenarios[i], part).text,
                   scenario_part(&summary->scenarios[0], part).text) != 0)
            return true;
    return false;
}

static void add_matrix_entry(const Summary *summary, size_t scenario, size_t contender,
                             Table *table) {
    const Result *result = result_of(summary, scenario, contender);
    bool few = has_time(result) && isnan(result->ns.low);
    if (few) table->note = label("~ too few rounds for an interval");
    add_styled_entry(
        table, contender == fastest_in(summary, scenario, NOT_FOUND) ? GOOD : status_style(result),
        label("%s%s", few ? "~" : "", time_phrase(result).text).text);
}

/* What all scenarios have in common goes in the title. Two contenders leave room for their ratio.
 */
Table matrix_table(const Summary *summary, bool with_speedups) {
    static const char *const headers[SCENARIO_PARTS] = {"workload", "board", "letters", "words"};
    Table table = {.title = label("Time per %s", summary->unit), .keys = SCENARIO_PARTS};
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
    for (size_t i = 0; i < summary->contender_count; i++)
        add_column(&table, ALIGN_RIGHT, contender_label_within(summary, i, 18).text);
    const ContenderInfo *who = summary->contenders;
    bool with_ratio =
        with_speedups && summary->contender_count == 2 && who[0].is_program == who[1].is_program;
    add_column(&table, ALIGN_PROSE,
               with_ratio ? label("%s is", short_name(summary, 1).text).text : "");
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        for (size_t part = 0; part < SCENARIO_PARTS; part++)
            add_entry(&table,
                      varies[part] ? scenario_part(&summary->scenarios[scenario], part).text : "");
        for (size_t i = 0; i < summary->contender_count; i++)
            add_matrix_entry(summary, scenario, i, &table);
        Estimate speedup = with_ratio ? paired_speedup(result_of(summary, scenario, 1),
                                                       result_of(summary, scenario, 0))
                                      : UNKNOWN_ESTIMATE;
        add_entry(&table, isnan(speedup.value) ? "" : speedup_phrase(speedup).text);
    }
    return table;
}

Table laws_table(const Summary *summary, const Sweep *sweep) {
    Table table = {.title = growth_heading(summary, sweep), .keys = 1};
    add_column(&table, ALIGN_LEFT, "solver");
    add_column(&table, ALIGN_LEFT, "time");
    add_column(&table, ALIGN_PROSE, "steps");
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        add_entry(&table, short_name(summary, contender).text);
        for (Measure measure = MEASURE_TIME; measure <= MEASURE_STEPS; measure++)
            add_entry(&table,
                      measure == MEASURE_TIME || counts_steps(summary, contender)
                          ? fit_phrase(fit_of(sweep, contender, measure), sweep->axis, measure).text
                          : "");
    }
    return table;
}
