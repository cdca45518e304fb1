/* The plain solver against the mended one: the answer, why, what the remedy costs, and what is
 * faster still. */
#include "base/memory.h"
#include "findings.h"
#include "laws.h"

#include <stdlib.h>
#include <string.h>

static const Result *lead_result(const Summary *summary, size_t scenario, Lead lead) {
    return result_of(summary, scenario, find_lead(summary, lead));
}

/* How many times faster `result` is; at least that many, if the other timed out. */
static double gain(const Result *result, const Result *other) {
    return has_time(other) ? slowdown(other, result) : other->bound_ns / result->ns.value;
}

static bool is_clearly_faster(const Result *result, const Result *other) {
    if (!has_time(other)) return gain(result, other) > 1;
    Estimate speedup = paired_speedup(result, other);
    return speedup.value > 1 && is_clear(speedup);
}

static Label gain_phrase(const Result *result, const Result *other) {
    return label("%s%s×", has_time(other) ? "" : "over ", rounded_label(gain(result, other)).text);
}

static size_t greatest_gain(const Summary *summary, size_t fast, size_t slow, bool only_ranked) {
    size_t best = NOT_FOUND;
    double most = 0;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        double times = gain(result_of(summary, i, fast), result_of(summary, i, slow));
        if (times > most && (!only_ranked || is_ranked(summary, i))) best = i, most = times;
    }
    return best;
}

size_t headline_scenario(const Summary *summary) {
    size_t plain = find_lead(summary, LEAD_PLAIN), mended = find_lead(summary, LEAD_MENDED);
    if (plain == NOT_FOUND || mended == NOT_FOUND || is_paired(summary)) return NOT_FOUND;
    size_t ranked = greatest_gain(summary, mended, plain, true);
    return ranked != NOT_FOUND ? ranked : greatest_gain(summary, mended, plain, false);
}

typedef struct {
    double plain_ns, mended_ns;
} Round;

static int by_ratio(const void *a, const void *b) {
    const Round *x = a, *y = b;
    double gap = x->plain_ns / x->mended_ns - y->plain_ns / y->mended_ns;
    return (gap > 0) - (gap < 0);
}

/* The two times of the round whose ratio is the median; of two such, means that keep it. */
static Round middle_round(const Result *plain, const Result *mended) {
    Round *rounds = allocate(plain->sample_count, sizeof *rounds);
    size_t count = 0;
    for (size_t i = 0; i < plain->sample_count; i++)
        for (size_t j = 0; j < mended->sample_count; j++)
            if (plain->samples[i]->round == mended->samples[j]->round)
                rounds[count++] = (Round){plain->samples[i]->ns_per_word * plain->words_per_unit,
                                          mended->samples[j]->ns_per_word * mended->words_per_unit};
    qsort(rounds, count, sizeof *rounds, by_ratio);
    Round low = rounds[(count - 1) / 2], high = rounds[count / 2];
    free(rounds);
    double plain_ns = (low.plain_ns + high.plain_ns) / 2;
    return (Round){plain_ns, plain_ns / gain(mended, plain)};
}

/* Two times that a reader can divide to get the speedup, which the medians need not be. */
static Label times_phrase(const Summary *summary, const Result *plain, const Result *mended) {
    if (fabs(log(paired_speedup(mended, plain).value * mended->ns.value / plain->ns.value)) >
        0.02) {
        Round middle = middle_round(plain, mended);
        return label("%s per %s against %s, side by side in the middle round",
                     time_label(middle.mended_ns).text, summary->unit,
                     time_label(middle.plain_ns).text);
    }
    return label("%s per %s against %s%s", time_phrase(mended).text, summary->unit,
                 time_phrase(plain).text, has_time(plain) ? "" : " (timed out)");
}

static char *answer(const Summary *summary, const Result *plain, const Result *mended) {
    Label where = scenario_label(&plain->scenario), times = times_phrase(summary, plain, mended);
    bool faster = is_clearly_faster(mended, plain);
    if (!faster && !is_clearly_faster(plain, mended))
        return format_string("This run does not tell %s from %s on %s: %s.", mended->solver,
                             plain->solver, where.text, times.text);
    return format_string("%s is %s %s than %s on %s: %s.", mended->solver,
                         (faster ? gain_phrase(mended, plain) : gain_phrase(plain, mended)).text,
                         faster ? "faster" : "slower", plain->solver, where.text, times.text);
}

static void add_why(const Summary *summary, const Result *plain, const Result *mended,
                    Prominence prominence, Findings *findings) {
    const Sweep *sweep = lead_sweep(summary);
    size_t contender = find_lead(summary, LEAD_PLAIN);
    Text text = {0};
    if (plain->steps_per_unit > 2 * mended->steps_per_unit)
        text_printf(&text, "%s %s: %s steps there, to %s's %s.", plain->solver,
                    story_of(summary)->waste, steps_phrase(plain).text, mended->solver,
                    steps_phrase(mended).text);
    if (sweep && grows_exponentially(sweep, contender)) {
        const char *workload = summary->scenarios[sweep->scenarios[0]].workload;
        if (text.size > 0 && strcmp(workload, plain->scenario.workload) == 0)
            text_add(&text, " It is ");
        else
            text_printf(&text, "%sOn %s, %s is ", text.size ? " " : "", workload, plain->solver);
        text_printf(&text, "%s.", growth_phrase(summary, sweep, contender).text);
    }
    if (text.size > 0) add_finding(findings, TOPIC_WHY, prominence, text_string(&text));
}

double remedy_cost(const Summary *summary, size_t scenario) {
    const Result *plain = lead_result(summary, scenario, LEAD_PLAIN),
                 *mended = lead_result(summary, scenario, LEAD_MENDED);
    return has_time(mended) && is_clearly_faster(plain, mended) ? gain(plain, mended) : NAN;
}

static void add_cost(const Summary *summary, Prominence prominence, Findings *findings) {
    const Story *story = story_of(summary);
    size_t compared = 0, slower = 0, worst = 0;
    double most = 0;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        double cost = remedy_cost(summary, i);
        compared += has_time(lead_result(summary, i, LEAD_PLAIN)) &&
                    has_time(lead_result(summary, i, LEAD_MENDED));
        slower += cost > 0;
        if (cost > most) worst = i, most = cost;
    }
    if (slower == 0 || compared == 1) return;
    add_finding(
        findings, TOPIC_COST, prominence,
        format_string("The %s is not free: %s is slower than %s in %zu of the %zu scenarios "
                      "that both finished, by %s%s× (%s).",
                      story->remedy, story->leads[LEAD_MENDED], story->leads[LEAD_PLAIN], slower,
                      compared, slower > 1 ? "up to " : "", rounded_label(most).text,
                      scenario_label(&summary->scenarios[worst]).text));
}

/* From which size of list on the mended solver beats the best that takes a word at a time. */
static bool add_break_even(const Summary *summary, Prominence prominence, Findings *findings) {
    const Sweep *sweep = lead_sweep(summary);
    if (!sweep || sweep->axis != AXIS_COUNT) return false;
    size_t rival = find_built_in(summary, story_of(summary)->shortcuts), from = sweep->count;
    if (rival == NOT_FOUND) rival = find_lead(summary, LEAD_PLAIN);
    while (from > 0 &&
           is_clearly_faster(lead_result(summary, sweep->scenarios[from - 1], LEAD_MENDED),
                             result_of(summary, sweep->scenarios[from - 1], rival)))
        from--;
    if (from == sweep->count) return false;
    size_t last = sweep->scenarios[sweep->count - 1];
    const Result *mended = lead_result(summary, last, LEAD_MENDED),
                 *other = result_of(summary, last, rival);
    Scenario first = summary->scenarios[sweep->scenarios[from]];
    Text text = {0};
    text_printf(&text, "On %s %dx%d, %s beats %s %s %s%s.", first.workload, first.shape.rows,
                first.shape.cols, mended->solver, other->solver,
                from ? "from" : "on every list, down to",
                plural((double)first.shape.count, "word").text, from ? " on" : "");
    double boards =
        (mended->compile_ns - fmax(0, other->compile_ns)) / (other->ns.value - mended->ns.value);
    if (boards > 0)
        text_printf(&text, " Compiling %s takes %s, once, which it wins back in %s.",
                    plural((double)mended->scenario.shape.count, "word").text,
                    time_label(mended->compile_ns).text, plural(ceil(boards), "board").text);
    add_finding(findings, TOPIC_COST, prominence, text_string(&text));
    return true;
}

/* "7.30–207×", if `fast` is clearly the faster in every ranked scenario; else "". */
static Label range_of_gains(const Summary *summary, size_t fast, size_t slow) {
    double least = NAN, most = NAN;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        const Result *result = result_of(summary, i, fast), *other = result_of(summary, i, slow);
        if (!is_ranked(summary, i)) continue;
        if (!has_time(other) || !is_clearly_faster(result, other)) return label("%s", "");
        least = fmin(least, gain(result, other));
        most = fmax(most, gain(result, other));
    }
    if (least == most) return label("%s×", rounded_label(most).text);
    return label("%s–%s×", rounded_label(least).text, rounded_label(most).text);
}

static void add_faster_still(const Summary *summary, Prominence prominence, Findings *findings) {
    size_t mended = find_lead(summary, LEAD_MENDED), fast = find_lead(summary, LEAD_FAST);
    const Result *best = NULL, *beaten = NULL;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        size_t winner = fastest_in(summary, i, find_auto(summary));
        if (winner == NOT_FOUND || winner == find_lead(summary, LEAD_PLAIN) ||
            winner == find_built_in(summary, story_of(summary)->shortcuts) ||
            !is_built_in(summary, winner))
            continue;
        const Result *result = result_of(summary, i, winner),
                     *other = result_of(summary, i, mended);
        if (is_clearly_faster(result, other) && (!best || gain(result, other) > gain(best, beaten)))
            best = result, beaten = other;
    }
    if (!best) return;
    Label range = fast == NOT_FOUND ? label("%s", "") : range_of_gains(summary, fast, mended);
    Text text = {0};
    text_add(&text, "Faster still:");
    if (*range.text)
        text_printf(&text, " %s is %s faster than %s %s.", summary->contenders[fast].name,
                    range.text, beaten->solver, ranked_scope(summary).text);
    if (!*range.text || best->solver != summary->contenders[fast].name)
        text_printf(&text, " %s beats %s by %s on %s.", best->solver, beaten->solver,
                    gain_phrase(best, beaten).text, scenario_label(&best->scenario).text);
    add_finding(findings, TOPIC_FASTER, prominence, text_string(&text));
}

/* So that the cache gets no credit for it. */
static void add_tuning(const Summary *summary, Findings *findings) {
    size_t dp = find_built_in(summary, "dp"), tuned = find_built_in(summary, "dp-iterative");
    if (dp == NOT_FOUND) return;
    Label range = tuned == NOT_FOUND ? label("%s", "") : range_of_gains(summary, tuned, dp);
    if (*range.text)
        add_finding(findings, TOPIC_FASTER, IN_REPORT,
                    format_string("Tuning alone makes dp-iterative %s faster than dp %s: the two "
                                  "take the same steps.",
                                  range.text, ranked_scope(summary).text));
    if (tuned == NOT_FOUND && strcmp(run_meta(&summary->run, "version", NULL), "1.0.0") == 0)
        add_finding(findings, TOPIC_WHY, IN_REPORT,
                    format_string("In version 1.0.0, dp was tuned as well as cached: it is today's "
                                  "dp-iterative."));
}

void add_argument(const Summary *summary, size_t headline, Findings *findings) {
    const Result *plain = lead_result(summary, headline, LEAD_PLAIN),
                 *mended = lead_result(summary, headline, LEAD_MENDED);
    /* A user's own code has the first claim on the screen. */
    Prominence prominence = has_users_contender(summary) ? IN_REPORT : ON_SCREEN;
    add_finding(findings, TOPIC_ANSWER, prominence, answer(summary, plain, mended));
    add_why(summary, plain, mended, prominence, findings);
    if (!add_break_even(summary, prominence, findings)) add_cost(summary, prominence, findings);
    add_faster_still(summary, prominence, findings);
    add_tuning(summary, findings);
}
