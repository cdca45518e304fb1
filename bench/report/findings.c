/* The findings that any contenders may have. */
#include "findings.h"
#include "base/memory.h"
#include "laws.h"

#include <stdlib.h>

void add_finding(Findings *findings, Topic topic, Prominence prominence, char *sentence) {
    APPEND(findings->findings, findings->count, ((Finding){topic, prominence, sentence}));
}

/* Any contender's exponential growth, and a user's law of any kind. */
static void add_growth(const Summary *summary, size_t contender, Prominence prominence,
                       Findings *findings) {
    const Sweep *sweep = lead_sweep(summary);
    if (sweep &&
        (is_built_in(summary, contender) ||
         fit_of(sweep, contender, surest_measure(sweep, contender)).model == MODEL_UNCLEAR))
        sweep = NULL;
    for (size_t i = 0; i < summary->sweep_count; i++)
        if (grows_exponentially(&summary->sweeps[i], contender) &&
            !(sweep && grows_exponentially(sweep, contender)))
            sweep = &summary->sweeps[i];
    if (!sweep) return;
    add_finding(findings, TOPIC_WORST, prominence,
                format_string("The growth of %s with %s on %s: %s.",
                              contender_label(summary, contender).text, axis_phrase(sweep->axis),
                              summary->scenarios[sweep->scenarios[0]].workload,
                              growth_phrase(summary, sweep, contender).text));
}

static void add_over_budget(const Summary *summary, Findings *findings) {
    Ranking ranking = rank_contenders(summary);
    for (size_t i = ranking.count; i-- > 0;) {
        const Rank *rank = &ranking.ranks[i];
        if (!has_budget(summary, rank->worst->scenario.shape) ||
            !(time_or_bound(rank->worst) > JUDGE_NS_PER_WORD))
            continue;
        add_finding(
            findings, TOPIC_WORST, is_built_in(summary, rank->contender) ? IN_REPORT : ON_SCREEN,
            format_string("%s is over the judge's budget of %s per word: it takes %s on %s.",
                          contender_label(summary, rank->contender).text,
                          round_time(JUDGE_NS_PER_WORD, 2).text, time_phrase(rank->worst).text,
                          scenario_label(&rank->worst->scenario).text));
    }
    free(ranking.ranks);
}

static void add_wins(const Summary *summary, size_t contender, Topic topic, Prominence prominence,
                     Findings *findings) {
    size_t wins = 0, best = 0;
    double widest = 0, margin = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        if (clear_winner(summary, scenario, &margin) != contender) continue;
        wins++;
        if (margin > widest) widest = margin, best = scenario;
    }
    if (wins == 0) return;
    add_finding(findings, topic, prominence,
                format_string("%s wins %zu of %s by 10%% or more; it is %s× ahead on %s.",
                              contender_label(summary, contender).text, wins,
                              plural((double)summary->scenario_count, "scenario").text,
                              rounded_label(widest).text,
                              scenario_label(&summary->scenarios[best]).text));
}

static void add_auto(const Summary *summary, Findings *findings) {
    size_t auto_at = find_auto(summary), count = 0;
    if (auto_at == NOT_FOUND || !is_built_in(summary, auto_at)) return;
    double *ratios = allocate(summary->scenario_count, sizeof *ratios), worst = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        size_t winner = fastest_in(summary, scenario, auto_at);
        if (winner == NOT_FOUND || summary->contenders[winner].is_program) continue;
        ratios[count] =
            slowdown(result_of(summary, scenario, auto_at), result_of(summary, scenario, winner));
        if (!isnan(ratios[count])) worst = fmax(worst, ratios[count++]);
    }
    if (count > 0)
        add_finding(findings, TOPIC_FASTER, IN_REPORT,
                    format_string("auto takes %s× the time of the fastest other solver by "
                                  "geometric mean, and %s× at worst.",
                                  rounded_label(geometric_mean(ratios, count)).text,
                                  rounded_label(worst).text));
    free(ratios);
}

/* Of the longest list, where the rule has one compiled. */
static void add_compiling(const Summary *summary, Prominence prominence, Findings *findings) {
    size_t longest = 0;
    for (size_t i = 0; i < summary->scenario_count; i++)
        if (summary->scenarios[i].shape.count > summary->scenarios[longest].shape.count)
            longest = i;
    Text times = {0};
    for (size_t i = 0; summary->scenario_count > 0 && i < summary->contender_count; i++) {
        double ns = result_of(summary, longest, i)->compile_ns;
        if (ns > 0)
            text_printf(&times, "%s%s %s", times.size ? ", " : "", contender_label(summary, i).text,
                        time_label(ns).text);
    }
    if (times.size > 0)
        add_finding(
            findings, TOPIC_COST, prominence,
            format_string("Compiling the list of %s is timed apart: %s.",
                          plural((double)summary->scenarios[longest].shape.count, "word").text,
                          text_string(&times)));
    text_free(&times);
}

static void add_failures(const Summary *summary, size_t contender, Status status,
                         Findings *findings) {
    const Result *first = NULL;
    size_t count = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++)
        if (result_of(summary, scenario, contender)->status == status && count++ == 0)
            first = result_of(summary, scenario, contender);
    if (first)
        add_finding(findings, TOPIC_ANSWER, ON_SCREEN,
                    format_string("%s %s in %s, first on %s (%s).",
                                  contender_label(summary, contender).text,
                                  status == STATUS_WRONG ? "answered wrongly" : "crashed",
                                  plural((double)count, "scenario").text,
                                  scenario_label(&first->scenario).text, first->note));
}

static void add_hidden_cost(const Summary *summary, size_t contender, Findings *findings) {
    const Result *worst = NULL;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        const Result *result = result_of(summary, scenario, contender);
        if (result->mean_ns / result->ns.value > (worst ? worst->mean_ns / worst->ns.value : 1))
            worst = result;
    }
    bool aside = is_built_in(summary, contender) && is_standard_suite(summary);
    if (worst)
        add_finding(
            findings, aside ? TOPIC_FASTER : TOPIC_ANSWER, aside ? IN_REPORT : ON_SCREEN,
            format_string("%s pays a cost now and then that its time leaves out: on %s, its "
                          "mean CPU time is %s per %s, against the %s shown.",
                          contender_label(summary, contender).text,
                          scenario_label(&worst->scenario).text, time_label(worst->mean_ns).text,
                          summary->unit, time_phrase(worst).text));
}

/* For a run with nothing to compare. */
static char *first_result(const Summary *summary) {
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++) {
        const Result *result = &summary->results[i];
        if (has_time(result))
            return format_string("%s takes %s per %s on %s.",
                                 contender_label(summary, i % summary->contender_count).text,
                                 time_phrase(result).text, summary->unit,
                                 scenario_label(&result->scenario).text);
    }
    return copy_string("No solver finished any scenario.");
}

Findings find_findings(const Summary *summary) {
    bool paired = is_paired(summary);
    Findings findings = {0};
    size_t headline = headline_scenario(summary);
    bool argued = headline != NOT_FOUND;
    /* Without an argument, verdicts or a ranking of programs, the winners are the answer. */
    bool by_wins = !argued && !paired && summary->first_program == NOT_FOUND;
    if (argued) add_argument(summary, headline, &findings);
    for (size_t i = 0; !paired && i < summary->contender_count; i++)
        add_wins(summary, i, by_wins ? TOPIC_ANSWER : TOPIC_FASTER, by_wins ? ON_SCREEN : IN_REPORT,
                 &findings);
    if (by_wins && findings.count == 0)
        add_finding(&findings, TOPIC_ANSWER, ON_SCREEN, first_result(summary));
    if (!paired) add_auto(summary, &findings);
    add_over_budget(summary, &findings);
    add_compiling(summary, paired || (argued && is_standard_suite(summary)) ? IN_REPORT : ON_SCREEN,
                  &findings);
    for (size_t i = 0; i < summary->contender_count; i++) {
        if (!argued || i != find_lead(summary, LEAD_PLAIN))
            add_growth(summary, i, by_wins || !is_built_in(summary, i) ? ON_SCREEN : IN_REPORT,
                       &findings);
        add_hidden_cost(summary, i, &findings);
        add_failures(summary, i, STATUS_WRONG, &findings);
        add_failures(summary, i, STATUS_CRASH, &findings);
    }
    return findings;
}

void findings_free(Findings *findings) {
    for (size_t i = 0; i < findings->count; i++) free(findings->findings[i].sentence);
    free(findings->findings);
}
