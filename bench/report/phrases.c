#include "phrases.h"

#include "problem/input.h"
#include "problem/rule.h"
#include "runfolder/normalise.h"
#include "stats/statistics.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

Label program_note(const Summary *summary) {
    if (summary->first_program == NOT_FOUND) return label("%s", "");
    const ContenderInfo *who = &summary->run.contenders[summary->first_program];
    return label("%sA whole program's time has its reading and printing, %s its start-up.",
                 who->is_marked ? PROGRAM_MARK " " : "",
                 who->includes_start_up ? "and" : "but not");
}

Label contender_label_within(const ContenderInfo *who, size_t name_width) {
    return label("%s%s", name_within(who->name, name_width).text,
                 who->is_marked ? PROGRAM_MARK : "");
}

Label contender_label(const ContenderInfo *who) {
    return contender_label_within(who, 60);
}

/* The words of a list have all lengths. */
Label scenario_phrase(const Summary *summary, const Scenario *scenario) {
    Shape shape = scenario->shape;
    if (!summary->rule->has_one_list) return scenario_label(scenario);
    return label("%s %dx%d, %s of up to %s", shortened(scenario->workload, 80).text, shape.rows,
                 shape.cols, plural((double)shape.count, "word").text,
                 plural((double)shape.length, "letter").text);
}

Label ranked_scope(const Analysis *analysis) {
    const Rule *rule = analysis->summary.rule;
    Shape size = analysis->ranking.size;
    if (size.count == 0) return label("in this run");
    Label words = rule->has_one_list ? plural((double)size.count, "word")
                                     : plural((double)size.length, "letter");
    return label("on %dx%d with %s", size.rows, size.cols, words.text);
}

Label typical_workloads(const Ranking *ranking) {
    const char *const *names = ranking->typical;
    Label list = {""};
    for (size_t i = 0; names[i]; i++)
        list = label("%s%s%s", list.text, i == 0 ? "" : names[i + 1] ? ", " : " and ", names[i]);
    return list;
}

Label time_phrase(const Result *result) {
    if (result->sample_count == 0) return label("not run");
    if (isfinite(result->at_most_ns)) return label("< %s", round_time(result->at_most_ns, 2).text);
    if (is_hidden_by_start_up(result)) return label("too quick");
    if (result->status == STATUS_TIMEOUT)
        return label("> %s", round_time(result->bound_ns, 3).text);
    return has_time(result) ? time_label(result->ns.value)
                            : label("%s", status_names[result->status]);
}

Label forecast_phrase(const Rank *rank) {
    const char *how = rank->is_lower_bound ? "over" : has_time(rank->worst) ? "about" : "under";
    return label("%s %s", how, round_time(rank->judge_ns, 2).text);
}

Label steps_phrase(const Result *result) {
    double steps = result->steps_per_unit;
    if (isnan(steps)) return label("%s", result->has_too_many_steps ? "too many to count" : "");
    return steps >= 100 || steps == floor(steps) ? whole_label(steps) : rounded_label(steps);
}

Label bytes_phrase(const Result *result) {
    double bytes = result->table_bytes;
    if (bytes >= 1024) return memory_label(bytes / 1024);
    return bytes > 0 ? plural(bytes, "byte") : label("%s", "");
}

bool reads_in_percent(Comparison comparison) {
    return factor_of(comparison) < 1.5 && !isnan(comparison.ratio.value);
}

Label factor_phrase(Comparison comparison) {
    double factor = factor_of(comparison);
    if (reads_in_percent(comparison)) return label("%.1f%%", 100 * (factor - 1));
    return label("%s%s×", isnan(comparison.ratio.value) ? "over " : "", rounded_label(factor).text);
}

static Label interval_phrase(Comparison comparison) {
    Estimate factor =
        comparison.verdict == FASTER ? estimate_inverse(comparison.ratio) : comparison.ratio;
    if (reads_in_percent(comparison))
        return label("%.1f–%.1f%%", 100 * (factor.low - 1), 100 * (factor.high - 1));
    return label("%s–%s", rounded_label(factor.low).text, rounded_label(factor.high).text);
}

Label bound_phrase(double possible_change) {
    return label("within ±%.1f%%", fmax(1, ceil(1000 * possible_change - 1e-6)) / 10);
}

Label change_phrase(Comparison comparison) {
    if (comparison.verdict == NO_DIFFERENCE) return label("about as fast");
    return label("%s %s", factor_phrase(comparison).text,
                 ratio_or_bound(comparison) < 1 ? "faster" : "slower");
}

Label comparison_phrase(Comparison comparison) {
    bool has_ratio = !isnan(comparison.ratio.value);
    Label phrase = change_phrase(comparison);
    if (is_measured_once(comparison)) return label("%s (measured once)", phrase.text);
    if (comparison.verdict == NOT_KNOWN)
        return label("not known%s", has_ratio ? " (too few rounds)" : "");
    if (comparison.verdict == NO_DIFFERENCE)
        return label("no difference found (%s)", bound_phrase(possible_change(comparison)).text);
    return has_ratio ? label("%s (%s)", phrase.text, interval_phrase(comparison).text) : phrase;
}

bool has_other_language(const ContenderInfo *who, const ContenderInfo *other) {
    return *who->language && *other->language && strcmp(who->language, other->language) != 0;
}

Label name_beside(const ContenderInfo *who, const ContenderInfo *other) {
    if (!has_other_language(who, other)) return contender_label(who);
    return label("%s (%s)", contender_label(who).text, who->language);
}

Label comparison_sentence(const ContenderInfo *who, const ContenderInfo *other,
                          Comparison comparison) {
    Label name = name_beside(who, other), other_name = name_beside(other, who);
    bool has_ratio = !isnan(comparison.ratio.value);
    if (is_measured_once(comparison))
        return label("Measured once, %s was %s than %s.", name.text, change_phrase(comparison).text,
                     other_name.text);
    if (comparison.verdict == NOT_KNOWN)
        return label("It is not known whether %s or %s is faster: %s.", name.text, other_name.text,
                     has_ratio ? "there were too few rounds"
                               : "one of them has no time, or start-up hides it");
    if (comparison.verdict == NO_DIFFERENCE)
        return label("No difference was found between %s and %s (%s).", name.text, other_name.text,
                     bound_phrase(possible_change(comparison)).text);
    Label claim =
        label("%s is %s than %s", name.text, change_phrase(comparison).text, other_name.text);
    return has_ratio ? label("%s (95%% confidence interval: %s).", claim.text,
                             interval_phrase(comparison).text)
                     : label("%s.", claim.text);
}

/* The run's own compiler built only the built-in solvers. */
Label machine_phrase(const Run *run) {
    Label build = {""};
    for (size_t i = 0; i < run->contender_count; i++)
        if (run->contenders[i].is_built_in)
            build = label(" %s %s,", run_meta(run, "compiler", NULL), run_meta(run, "flags", NULL));
    return label("%s (%s, %s),%s seed %s", run_meta(run, "cpu", NULL),
                 run_meta(run, "vector_path", NULL), run->is_pinned ? "one core" : "not pinned",
                 build.text, run_meta(run, "seed", NULL));
}

Label word_list_phrase(const Run *run) {
    const char *origin = run_meta(run, "word_list", NULL);
    return *origin ? label("Word list: %s.", origin) : label("%s", "");
}

Label build_phrase(const ContenderInfo *who) {
    return label("%s%s%s", who->compiler, *who->compiler && *who->flags ? " " : "", who->flags);
}

Label warning_phrase(const Analysis *analysis) {
    const Run *run = &analysis->summary.run;
    if (!analysis->is_disturbed)
        return label(
            "%s", run->is_complete ? "" : "The run was interrupted. This is what it had measured.");
    return label(
        "%sThe run was disturbed: other programs had its core %.0f%% of the time. %s",
        run->is_complete ? "" : "The run was interrupted. ", 100 * analysis->waiting_share,
        run->times_include_waiting
            ? "Long times include that wait, so speedups may be far too high."
            : "The times leave that wait out, but are less certain than on a quiet machine.");
}
