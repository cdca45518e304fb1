#include "phrases.h"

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
    double steps = result->steps_per_word;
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

static void add_remark(Text *text, size_t start, Label remark) {
    if (remark.text[0]) text_printf(text, "%s%s", text->size > start ? "; " : "", remark.text);
}

static Label against_baseline(const Summary *summary, size_t scenario, size_t contender) {
    const Result *result = result_of(summary, scenario, contender);
    if (contender == summary->baseline) return label("baseline");
    if (summary->baseline == NOT_FOUND) return label("%s", "");
    bool unlike = summary->contenders[contender].is_program !=
                  summary->contenders[summary->baseline].is_program;
    double at_least = result_of(summary, scenario, summary->baseline)->bound_ns / result->ns.value;
    Label phrase = !isnan(result->speedup.value) ? speedup_phrase(result->speedup)
                   : at_least > 1 ? label("> %s× faster", rounded_label(at_least).text)
                                  : label("%s", "");
    return label("%s%s", phrase.text, unlike && phrase.text[0] ? PROGRAM_MARK : "");
}

void add_remarks(const Summary *summary, size_t scenario, size_t contender, Text *text) {
    const Result *result = result_of(summary, scenario, contender);
    size_t start = text->size;
    if (result->status == STATUS_TIMEOUT) {
        double words = (double)result->samples[0]->words;
        text_printf(text, "timeout: > %s for %s", round_time(result->bound_ns * words, 3).text,
                    plural(words, "word").text);
    }
    if (!has_time(result)) {
        text_add(text, result->note);
        return;
    }
    add_remark(text, start, against_baseline(summary, scenario, contender));
    if (!isnan(result->program_speedup.value) && contender != summary->first_program &&
        contender != summary->baseline && summary->baseline != summary->first_program)
        add_remark(text, start,
                   label("against %s: %s", contender_label(summary, summary->first_program).text,
                         speedup_phrase(result->program_speedup).text));
    if (summary->contenders[contender].is_program && !isnan(result->setup_ns))
        add_remark(text, start, label("start-up %s", time_label(result->setup_ns).text));
    if ((double)result->rounds < strtod(run_meta(&summary->run, "rounds", NULL), NULL))
        add_remark(text, start, label("only %s", plural((double)result->rounds, "round").text));
}

Label machine_phrase(const Run *run) {
    bool pinned = strcmp(run_meta(run, "pinned", NULL), "yes") == 0;
    return label("%s (%s, %s), %s %s, seed %s", run_meta(run, "cpu", NULL),
                 run_meta(run, "vector_path", NULL), pinned ? "one core" : "not pinned",
                 run_meta(run, "compiler", NULL), run_meta(run, "flags", NULL),
                 run_meta(run, "seed", NULL));
}
