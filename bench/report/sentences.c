#include "sentences.h"
#include "growth_phrases.h"

#include <string.h>

/* A finding, with the words that most of its sentences need. */
typedef struct {
    const Analysis *analysis;
    const Finding *finding;
    const Lesson *lesson;
    const char *unit;
    Label name, other, where; /* its two contenders and its scenario */
} Subject;

static void failure(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    text_printf(text, "%s %s in %s, first on %s (%s).", it->name.text,
                finding->kind == FINDING_WRONG ? "answered wrongly" : "crashed",
                plural((double)finding->count, "scenario").text, it->where.text,
                finding->result->note);
    if (finding->can_be_checked)
        text_add(text,
                 " `boggle-bench check` finds a small input on which it fails, and explains it.");
}

static void remembers(const Subject *it, Text *text) {
    text_printf(text,
                "%s remembers finished answers: its second pass over an input takes fewer steps "
                "than its first. So only first passes were timed, in %s.",
                it->name.text, plural((double)it->finding->count, "scenario").text);
}

static void memory(const Subject *it, Text *text) {
    const Result *most = it->finding->result, *usual = it->finding->other;
    text_printf(text, "With its %s, %s adds %s to its process on %s", it->lesson->improvement,
                it->name.text, extra_memory_phrase(usual).text,
                scenario_phrase(&it->analysis->summary, &usual->scenario).text);
    if (most->extra_kib > usual->extra_kib)
        text_printf(text, ", and %s on %s", extra_memory_phrase(most).text, it->where.text);
    text_add(text, ".");
}

/* What the two solvers were asked to do, as the start of a sentence. */
static Label task_phrase(const Subject *it) {
    const Case *example = &it->analysis->example;
    const Scenario *scenario = &it->finding->result->scenario;
    Label board = label("%d×%d", scenario->shape.rows, scenario->shape.cols),
          workload = shortened(scenario->workload, 40);
    if (it->analysis->summary.rule->has_one_list)
        return label("To score a %s %s board with a list of %s", board.text, workload.text,
                     plural((double)scenario->shape.count, "word").text);
    if (example->words.count == 0) return label("For each word on %s", it->where.text);
    const char *word = boggle_word(&example->words, 0), *cells = example->board.cells;
    if (memcmp(cells, cells + 1, board_cells(&example->board) - 1) == 0)
        return label("To look for %s on a %s board of %cs", word, board.text, cells[0]);
    return label("To look for %s on the %s %s board", word, board.text, workload.text);
}

static void headline(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    text_printf(
        text, "%s %s, %s takes %s%s and %s %s.",
        comparison_sentence(finding->result->who, finding->other->who, finding->comparison).text,
        task_phrase(it).text, it->other.text, time_phrase(finding->other).text,
        has_time(finding->other) ? "" : " (it timed out)", it->name.text,
        time_phrase(finding->result).text);
}

static void repetition(const Subject *it, Text *text) {
    text_printf(text, "%s is slow because it %s: it takes %s steps where %s takes %s.",
                it->name.text, it->lesson->waste, steps_phrase(it->finding->result).text,
                it->other.text, steps_phrase(it->finding->other).text);
}

static void growth(const Subject *it, Text *text) {
    const ContenderInfo *who = it->finding->result->who;
    const Sweep *sweep = it->finding->sweep;
    text_add(text, growth_sentence(sweep, who,
                                   &sweep->growths[who - it->analysis->summary.run.contenders])
                       .text);
}

static void over_budget(const Subject *it, Text *text) {
    text_printf(text, "%s is over the judge's budget of %s per word: it takes %s on %s.",
                it->name.text, round_time(JUDGE_NS_PER_WORD, 2).text,
                time_phrase(it->finding->result).text, it->where.text);
}

static void overhead(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    text_printf(text,
                "The %s is not free: %s is slower than %s in %zu of the %zu scenarios that both "
                "finished, by %s%s (%s).",
                it->lesson->improvement, it->name.text, it->other.text, finding->count,
                finding->total, finding->count > 1 ? "up to " : "",
                factor_phrase(finding->comparison).text, it->where.text);
}

static void break_even(const Subject *it, Text *text) {
    const Scenario *scenario = &it->finding->result->scenario;
    text_printf(text,
                it->finding->count > 0 ? "On %s %dx%d, %s beats %s once the list has %s."
                                       : "On %s %dx%d, %s beats %s on every list, down to %s.",
                scenario->workload, scenario->shape.rows, scenario->shape.cols, it->name.text,
                it->other.text, plural((double)scenario->shape.count, "word").text);
}

static void pay_back(const Subject *it, Text *text) {
    const Result *result = it->finding->result;
    text_printf(text, "Compiling %s takes %s %s, once, which it wins back in %s.",
                plural((double)result->scenario.shape.count, "word").text, it->name.text,
                time_label(result->compile_ns).text, plural(it->finding->least, "board").text);
}

static void compiling(const Subject *it, Text *text) {
    const Result *row = it->finding->result;
    text_printf(text, "Compiling the list of %s is timed apart",
                plural((double)row->scenario.shape.count, "word").text);
    for (size_t i = 0, shown = 0; i < it->analysis->summary.contender_count; i++)
        if (row[i].compile_ns > 0)
            text_printf(text, "%s %s %s", shown++ ? "," : ":", contender_label(row[i].who).text,
                        time_label(row[i].compile_ns).text);
    text_add(text, ".");
}

static void range(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    bool is_tuning = finding->kind == FINDING_TUNING;
    Label least = finding->least < finding->most ? label("%s–", rounded_label(finding->least).text)
                                                 : label("%s", "");
    text_printf(text,
                is_tuning
                    ? "Tuning alone makes %s %s%s× faster than %s %s: the two take the same steps."
                    : "%s is another %s%s× faster than %s %s.",
                it->name.text, least.text, rounded_label(finding->most).text, it->other.text,
                ranked_scope(it->analysis).text);
}

static void best_overall(const Subject *it, Text *text) {
    text_printf(text, "On average over %s, %s gains most: it is %s faster than %s.",
                plural((double)it->finding->total, "scenario").text, it->name.text,
                factor_phrase(it->finding->comparison).text, it->other.text);
}

static void wins(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    text_printf(text, "%s wins %zu of %s; it is %s ahead on %s.", it->name.text, finding->count,
                plural((double)finding->total, "scenario").text,
                factor_phrase(finding->comparison).text, it->where.text);
}

static void automatic(const Subject *it, Text *text) {
    text_printf(
        text,
        "auto takes %s× the time of the fastest other solver by geometric mean, and %s× at worst.",
        rounded_label(it->finding->least).text, rounded_label(it->finding->most).text);
}

static void renamed(const Subject *it, Text *text) {
    text_printf(text, "The %s of this run's version is today's %s.", it->name.text,
                it->finding->result->who->current_name);
}

static void time_alone(const Subject *it, Text *text) {
    if (it->finding->result)
        text_printf(text, "%s takes %s per %s on %s.", it->name.text,
                    time_phrase(it->finding->result).text, it->unit, it->where.text);
    else
        text_add(text, "No solver finished any scenario.");
}

void add_sentence(const Analysis *analysis, const Finding *finding, Text *text) {
    static void (*const writers[FINDING_KINDS])(const Subject *, Text *) = {
        [FINDING_WRONG] = failure,
        [FINDING_CRASH] = failure,
        [FINDING_REMEMBERS] = remembers,
        [FINDING_MEMORY] = memory,
        [FINDING_HEADLINE] = headline,
        [FINDING_REPETITION] = repetition,
        [FINDING_GROWTH] = growth,
        [FINDING_OVER_BUDGET] = over_budget,
        [FINDING_OVERHEAD] = overhead,
        [FINDING_BREAK_EVEN] = break_even,
        [FINDING_PAY_BACK] = pay_back,
        [FINDING_COMPILING] = compiling,
        [FINDING_FASTER_STILL] = range,
        [FINDING_TUNING] = range,
        [FINDING_BEST_OVERALL] = best_overall,
        [FINDING_WINS] = wins,
        [FINDING_AUTO] = automatic,
        [FINDING_RENAMED] = renamed,
        [FINDING_TIME] = time_alone,
    };
    const Summary *summary = &analysis->summary;
    Subject it = {analysis, finding, &summary->rule->lesson, .unit = summary->rule->unit};
    if (finding->result) it.name = contender_label(finding->result->who);
    if (finding->result) it.where = scenario_phrase(summary, &finding->result->scenario);
    if (finding->other) it.other = contender_label(finding->other->who);
    if (text->size > 0) text_add(text, " ");
    writers[finding->kind](&it, text);
}
