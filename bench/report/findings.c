/* What a run shows, in sentences. Each is left out where the run has nothing to say on it. */
#include "base/memory.h"
#include "laws.h"
#include "phrases.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void add(Findings *findings, char *sentence) {
    APPEND(findings->sentences, findings->count, sentence);
}

static double dp_gain(const Summary *summary, size_t scenario, size_t naive, size_t dp) {
    return paired_speedup(result_of(summary, scenario, dp), result_of(summary, scenario, naive))
        .value;
}

static bool is_judge_size(Shape shape) {
    return is_judges_board(shape) && shape.length <= JUDGE_LENGTH;
}

static void naive_timed_out(const Summary *summary, size_t naive, size_t dp, Findings *findings) {
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        const Result *slow = result_of(summary, scenario, naive),
                     *fast = result_of(summary, scenario, dp);
        if (slow->status != STATUS_TIMEOUT || !has_time(fast)) continue;
        add(findings, format_string("On %s, naive timed out (%s a word) and dp takes %s.",
                                    scenario_label(&slow->scenario).text, time_phrase(slow).text,
                                    time_phrase(fast).text));
        return;
    }
}

static void naive_against_dp(const Summary *summary, Findings *findings) {
    const double worth_having = 1.25;
    size_t naive = find_contender(summary, "naive"), dp = find_contender(summary, "dp");
    if (naive == NOT_FOUND || dp == NOT_FOUND) return;
    size_t best = NOT_FOUND, worst = NOT_FOUND, compared = 0, useless = 0;
    double best_score = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        double gain = dp_gain(summary, scenario, naive, dp);
        if (isnan(gain)) continue;
        compared++;
        useless += gain < worth_having;
        double score = gain * (is_judge_size(summary->scenarios[scenario].shape) ? 100 : 1);
        if (score > best_score) best = scenario, best_score = score;
        if (worst == NOT_FOUND || gain < dp_gain(summary, worst, naive, dp)) worst = scenario;
    }
    if (compared == 0) {
        naive_timed_out(summary, naive, dp, findings);
        return;
    }
    const Result *slow = result_of(summary, best, naive), *fast = result_of(summary, best, dp);
    Estimate gain = paired_speedup(fast, slow);
    add(findings,
        format_string("On %s, naive takes %s a word and dp %s: %s%s%s.",
                      scenario_label(&slow->scenario).text, time_phrase(slow).text,
                      time_phrase(fast).text, interval_holds(gain, 1) ? "" : "dp is ",
                      speedup_phrase(gain).text,
                      slow->rounds == fast->rounds ? "" : " in the rounds that both ran"));
    if (useless == 0 || compared == 1) return;
    add(findings,
        format_string(
            "The cache buys little or nothing (under %.2f×) in %zu of the %zu scenarios that "
            "both finished. On %s, naive takes %s and dp %s.",
            worth_having, useless, compared, scenario_label(&summary->scenarios[worst]).text,
            time_phrase(result_of(summary, worst, naive)).text,
            time_phrase(result_of(summary, worst, dp)).text));
}

/* The first length at which a word takes more than its share of the judge's time; 0 if none. */
static size_t hopeless_from(const Summary *summary, const Sweep *sweep, size_t contender) {
    for (size_t i = 0; i < sweep->count; i++) {
        const Result *result = result_of(summary, sweep->scenarios[i], contender);
        if (result->ns.value > JUDGE_NS_PER_WORD || result->bound_ns > JUDGE_NS_PER_WORD)
            return result->scenario.shape.length;
    }
    return 0;
}

static void exponential_growth(const Summary *summary, size_t contender, Findings *findings) {
    for (size_t i = 0; i < summary->sweep_count; i++) {
        const Sweep *sweep = &summary->sweeps[i];
        if (!grows_exponentially(sweep, contender)) continue;
        Text text = {0};
        text_printf(&text, "The growth of %s on %s is %s.",
                    contender_label(summary, contender).text,
                    summary->scenarios[sweep->scenarios[0]].workload,
                    growth_phrase(summary, sweep, contender).text);
        size_t length = hopeless_from(summary, sweep, contender);
        if (length)
            text_printf(&text, " At %zu letters it is over the judge's budget of %.0f ms a word.",
                        length, JUDGE_NS_PER_WORD / 1e6);
        add(findings, text_string(&text));
        return;
    }
}

/* The winner's margin over the next fastest that is timed alike, leaving `except` out; NAN if it
 * has no such rival. */
static double margin_in(const Summary *summary, size_t scenario, size_t winner, size_t except) {
    double next = INFINITY;
    for (size_t rival = 0; rival < summary->contender_count; rival++)
        if (rival != winner && rival != except &&
            summary->contenders[rival].is_program == summary->contenders[winner].is_program)
            next = fmin(next, slowdown(result_of(summary, scenario, rival),
                                       result_of(summary, scenario, winner)));
    return isinf(next) ? NAN : next;
}

static void winners(const Summary *summary, Findings *findings) {
    const double clear_win = 1.1;
    size_t auto_at = find_auto(summary);
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        size_t wins = 0, best = 0;
        double widest = 0;
        for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
            if (fastest_in(summary, scenario, auto_at) != contender) continue;
            double margin = margin_in(summary, scenario, contender, auto_at);
            wins += margin >= clear_win;
            if (margin > widest) widest = margin, best = scenario;
        }
        if (wins == 0) continue;
        add(findings, format_string("%s wins %zu of %s by 10%% or more; it is %s× ahead on %s.",
                                    contender_label(summary, contender).text, wins,
                                    plural((double)summary->scenario_count, "scenario").text,
                                    rounded_label(widest).text,
                                    scenario_label(&summary->scenarios[best]).text));
    }
    if (auto_at == NOT_FOUND) return;
    double *ratios = allocate(summary->scenario_count, sizeof *ratios), worst = 0;
    size_t count = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        ratios[count] = 1 / margin_in(summary, scenario, auto_at, auto_at);
        if (!isnan(ratios[count])) worst = fmax(worst, ratios[count++]);
    }
    if (count > 0)
        add(findings,
            format_string("auto takes %.2f× the time of each scenario's winner by geometric "
                          "mean, and %.2f× at worst.",
                          geometric_mean(ratios, count), worst));
    free(ratios);
}

static void rank_program(const Summary *summary, size_t program, Findings *findings) {
    size_t scenario = widest_scenario(summary), ahead = 0, finished = 0;
    if (summary->scenario_count == 0 || !has_time(result_of(summary, scenario, program))) return;
    const Result *result = result_of(summary, scenario, program);
    for (size_t rival = 0; rival < summary->contender_count; rival++) {
        finished += has_time(result_of(summary, scenario, rival));
        ahead += slowdown(result, result_of(summary, scenario, rival)) > 1;
    }
    Text text = {0};
    text_printf(&text, "%s ranks %zu of %zu on %s, at %s a word.",
                contender_label(summary, program).text, ahead + 1, finished,
                scenario_label(&result->scenario).text, time_phrase(result).text);
    if (!isnan(result->setup_ns))
        text_printf(&text, " Its start-up takes %s.", time_label(result->setup_ns).text);
    if (program != summary->first_program && !isnan(result->program_speedup.value))
        text_printf(&text, " Against %s: %s.",
                    contender_label(summary, summary->first_program).text,
                    speedup_phrase(result->program_speedup).text);
    add(findings, text_string(&text));
}

static void failures(const Summary *summary, size_t contender, Status status, Findings *findings) {
    const Result *first = NULL;
    size_t count = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++)
        if (result_of(summary, scenario, contender)->status == status && count++ == 0)
            first = result_of(summary, scenario, contender);
    if (first)
        add(findings, format_string("%s %s in %s, first on %s (%s).",
                                    contender_label(summary, contender).text,
                                    status == STATUS_WRONG ? "answered wrongly" : "crashed",
                                    plural((double)count, "scenario").text,
                                    scenario_label(&first->scenario).text, first->note));
}

/* For a run with nothing to compare. */
static void first_result(const Summary *summary, Findings *findings) {
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++) {
        const Result *result = &summary->results[i];
        if (!has_time(result)) continue;
        add(findings,
            format_string("%s takes %s a word on %s.",
                          contender_label(summary, i % summary->contender_count).text,
                          time_phrase(result).text, scenario_label(&result->scenario).text));
        return;
    }
    add(findings, copy_string("No solver finished any scenario."));
}

Findings find_findings(const Summary *summary) {
    Findings findings = {0};
    naive_against_dp(summary, &findings);
    for (size_t contender = 0; contender < summary->contender_count; contender++)
        exponential_growth(summary, contender, &findings);
    winners(summary, &findings);
    if (findings.count == 0) first_result(summary, &findings);
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        if (summary->contenders[contender].is_program) rank_program(summary, contender, &findings);
        failures(summary, contender, STATUS_WRONG, &findings);
        failures(summary, contender, STATUS_CRASH, &findings);
    }
    if (strcmp(run_meta(&summary->run, "complete", NULL), "yes") != 0)
        add(&findings, copy_string("The run was interrupted: this is what it had measured."));
    return findings;
}

void findings_free(Findings *findings) {
    for (size_t i = 0; i < findings->count; i++) free(findings->sentences[i]);
    free(findings->sentences);
}
