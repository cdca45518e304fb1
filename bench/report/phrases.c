#include "phrases.h"
#include "base/memory.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Label contender_label_within(const Summary *summary, size_t contender, size_t name_width) {
    const ContenderInfo *who = &summary->contenders[contender];
    return label("%s%s", shortened(who->name, name_width).text,
                 who->is_program ? PROGRAM_MARK : "");
}

Label contender_label(const Summary *summary, size_t contender) {
    return contender_label_within(summary, contender, 60);
}

Label time_phrase(const Result *result) {
    if (result->sample_count == 0) return label("not run");
    if (result->status == STATUS_TIMEOUT)
        return label("> %s", round_time(result->bound_ns, 3).text);
    return has_time(result) ? time_label(result->ns.value)
                            : label("%s", status_names[result->status]);
}

Label spread_phrase(const Result *result) {
    double percent = 50 * (result->ns.high - result->ns.low) / result->ns.value;
    return isnan(percent) ? label("%s", "") : label("±%.*f%%", percent < 9.95, percent);
}

Label steps_phrase(const Result *result) {
    double steps = result->steps_per_unit;
    if (isnan(steps)) return label("%s", "");
    return steps >= 100 || steps == floor(steps) ? whole_label(steps) : rounded_label(steps);
}

Label speedup_phrase(Estimate speedup) {
    if (interval_holds(speedup, 1)) return label("no difference found");
    bool faster = speedup.value >= 1;
    if (!faster) speedup = (Estimate){1 / speedup.value, 1 / speedup.high, 1 / speedup.low};
    Label times = label("%s× %s", rounded_label(speedup.value).text, faster ? "faster" : "slower");
    if (isnan(speedup.low)) return times;
    return label("%s (%s–%s)", times.text, rounded_label(speedup.low).text,
                 rounded_label(speedup.high).text);
}

bool is_clear(Estimate speedup) {
    return isnan(speedup.low) ? fabs(log2(speedup.value)) >= 1 : !interval_holds(speedup, 1);
}

static void add_remark(Text *text, size_t start, Label remark) {
    if (remark.text[0]) text_printf(text, "%s%s", text->size > start ? "; " : "", remark.text);
}

/* Against the baseline or, for a whole process, against the first that is timed alike. */
static Label comparison(const Summary *summary, size_t scenario, size_t contender) {
    const Result *result = result_of(summary, scenario, contender);
    bool is_program = summary->contenders[contender].is_program;
    size_t other = summary->baseline;
    if (other == NOT_FOUND || summary->contenders[other].is_program != is_program)
        other = is_program ? summary->first_program : NOT_FOUND;
    if (contender == summary->baseline) return label("baseline");
    if (other == NOT_FOUND || other == contender) return label("%s", "");
    Estimate speedup = paired_speedup(result, result_of(summary, scenario, other));
    double at_least = result_of(summary, scenario, other)->bound_ns / result->ns.value;
    if (isnan(speedup.value) && !(at_least > 1)) return label("%s", "");
    Label phrase = at_least > 1 ? label("> %s× faster", rounded_label(at_least).text)
                                : speedup_phrase(speedup);
    if (other == summary->baseline) return phrase;
    return label("against %s: %s", contender_label(summary, other).text, phrase.text);
}

static size_t most_rounds(const Summary *summary) {
    size_t most = 0;
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++)
        if (summary->results[i].rounds > most) most = summary->results[i].rounds;
    return most;
}

void add_remarks(const Summary *summary, size_t scenario, size_t contender, bool with_speedup,
                 Text *text) {
    const Result *result = result_of(summary, scenario, contender);
    size_t start = text->size;
    if (result->status == STATUS_TIMEOUT) {
        double ns = run_number(&summary->run, "timeout_seconds") * 1e9;
        text_printf(text, "timeout: > %s for %s", round_time(ns, 3).text,
                    plural(round(ns / result->bound_ns), summary->unit).text);
    }
    if (!has_time(result)) {
        add_remark(text, start, label("%s", result->note));
        return;
    }
    if (with_speedup) add_remark(text, start, comparison(summary, scenario, contender));
    if (!isnan(result->mean_ns))
        add_remark(text, start, label("mean CPU time %s", time_label(result->mean_ns).text));
    if (summary->contenders[contender].is_program && !isnan(result->setup_ns))
        add_remark(text, start, label("start-up %s", time_label(result->setup_ns).text));
    if (result->rounds < most_rounds(summary))
        add_remark(text, start, label("only %s", plural((double)result->rounds, "round").text));
}

bool is_binding_space(const char *string, const char *at) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    if (at == string || *at != ' ') return false;
    if (at[-1] == ',') return strncmp(at + 1, "×", strlen("×")) == 0;
    if (at[-1] == '>') return isdigit((unsigned char)at[1]);
    for (size_t i = 0; isdigit((unsigned char)at[-1]) && i < COUNT_OF(units); i++) {
        size_t size = strlen(units[i]);
        if (strncmp(at + 1, units[i], size) == 0 && !isalpha((unsigned char)at[1 + size]))
            return true;
    }
    return false;
}

void add_wrapped(Text *text, const char *string, size_t width, const char *indent) {
    const char bound = '\1'; /* no printable text has one */
    char *copy = copy_string(string);
    for (size_t i = 0; string[i]; i++)
        if (is_binding_space(string, string + i)) copy[i] = bound;
    size_t start = text->size;
    text_add_wrapped(text, copy, width, indent);
    for (size_t i = start; i < text->size; i++)
        if (text->bytes[i] == bound) text->bytes[i] = ' ';
    free(copy);
}

Label machine_phrase(const Run *run) {
    bool pinned = strcmp(run_meta(run, "pinned", NULL), "yes") == 0;
    return label("%s (%s, %s), %s %s, seed %s", run_meta(run, "cpu", NULL),
                 run_meta(run, "vector_path", NULL), pinned ? "one core" : "not pinned",
                 run_meta(run, "compiler", NULL), run_meta(run, "flags", NULL),
                 run_meta(run, "seed", NULL));
}

Label word_list_phrase(const Run *run) {
    const char *origin = run_meta(run, "word_list", NULL);
    return *origin ? label("Word list: %s.", origin) : label("%s", "");
}

Label build_phrase(const Summary *summary, size_t contender) {
    const char *name = summary->contenders[contender].name;
    const char *compiler = run_meta(&summary->run, "compiler", name),
               *flags = run_meta(&summary->run, "flags", name);
    return label("%s%s%s", compiler, *compiler && *flags ? " " : "", flags);
}

Warnings find_warnings(const Summary *summary) {
    Warnings warnings = {0};
    Disturbance disturbance = summary->disturbance;
    if (disturbance.is_marked)
        warnings.items[warnings.count++] = (Warning){
            label("The run was disturbed: other programs had its core %.0f%% of the time.",
                  100 * disturbance.share),
            disturbance.is_in_times
                ? "Long times include that wait, so speedups may be far too high."
                : "Times leave that wait out, but are less sure than on a quiet machine."};
    if (strcmp(run_meta(&summary->run, "complete", NULL), "yes") != 0)
        warnings.items[warnings.count++] =
            (Warning){label("The run was interrupted."), "This is what it had measured."};
    return warnings;
}

Label warning_phrase(Warning warning) {
    return label("%s %s", warning.fact.text, warning.advice);
}
