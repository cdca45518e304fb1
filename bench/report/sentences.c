#include "sentences.h"

#include "analysis/comparison.h"
#include "analysis/growth_law.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "boggle.h"
#include "growth_phrases.h"
#include "phrases.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/rule.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "scales.h"
#include "workloads/trap_workloads.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

/* A finding, with the words that most of its sentences need. */
typedef struct {
    const Analysis *analysis;
    const Finding *finding;
    const Lesson *lesson;
    const char *unit;
    Label name, other, where,
        size;      /* its two contenders, its scenario, and that on the main axis */
    bool is_mixed; /* one of them is a whole program, and the other is not */
} Subject;

static void failure(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    if (it->analysis->lists_versions && finding->kind == FINDING_WRONG) {
        text_printf(text, "%s is wrong%s (%s).%s", it->name.text,
                    finding->is_outside_limits ? " outside the judge's limits" : "",
                    finding->result->note, finding->can_be_checked ? " `check` explains why." : "");
        return;
    }
    text_printf(text, "%s %s (%s), so it has no time", it->name.text,
                finding->kind == FINDING_WRONG ? "answered wrongly" : "crashed",
                finding->result->note);
    if (finding->count < it->analysis->summary.scenario_count) {
        text_printf(text, " on %s", it->where.text);
        if (finding->count > 1)
            text_printf(text, " or in %s",
                        plural((double)finding->count - 1, "other scenario").text);
    }
    text_add(text, ".");
    if (finding->can_be_checked)
        text_add(text,
                 " `boggle-bench check` finds a small input on which it fails, and explains it.");
    if (finding->is_outside_limits)
        text_printf(text, " That is outside the judge's limits of %d×%d, %d letters and %d words.",
                    JUDGE_SIDE, JUDGE_SIDE, JUDGE_LENGTH, JUDGE_WORDS);
}

static void remembers(const Subject *it, Text *text) {
    text_printf(text, "%s remembers finished answers, so it was timed on each question only once.",
                it->name.text);
}

static void not_timed(const Subject *it, Text *text) {
    text_printf(text, "%s was not timed: %s.", it->name.text, it->finding->result->note);
}

static void set_up(const Subject *it, Text *text) {
    text_printf(text, "%s spends %s once, in its first call; its times leave that out.",
                it->name.text, round_time(it->finding->result->first_call_ns, 2).text);
}

static void memory(const Subject *it, Text *text) {
    const Result *most = it->finding->result, *usual = it->finding->other;
    text_printf(text, "With its %s, %s allocates %s on %s", it->lesson->improvement, it->name.text,
                bytes_phrase(usual).text,
                scenario_phrase(&it->analysis->summary, &usual->scenario).text);
    if (most->table_bytes > usual->table_bytes)
        text_printf(text, ", and %s on %s", bytes_phrase(most).text, it->where.text);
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
    Text rows = {0};
    board_print(&example->board, "/", &rows);
    Label task = label("To look for %s on the board %s", word, text_string(&rows));
    text_free(&rows);
    return task;
}

static void headline(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    const char *program = finding->result->who->is_program ? it->name.text : it->other.text;
    if (!it->is_mixed || differs(finding->comparison))
        text_printf(
            text, "%s ",
            comparison_sentence(finding->result->who, finding->other->who, finding->comparison)
                .text);
    text_printf(text, "%s, %s takes %s%s and %s %s.", task_phrase(it).text, it->other.text,
                time_phrase(finding->other).text,
                has_finished(finding->other) ? "" : " (it timed out)", it->name.text,
                is_hidden_by_start_up(finding->result) ? "too little to tell from its start-up"
                                                       : time_phrase(finding->result).text);
    if (it->is_mixed)
        text_printf(
            text, " Only the time of %s includes reading and printing, so %s.", program,
            differs(finding->comparison)
                ? "the speedup is a lower bound"
                : "no speedup is given. To get one, run two whole programs or two functions");
}

static void trap(const Subject *it, Text *text) {
    const char *name = it->finding->result->scenario.workload;
    text_printf(text, "That is the trap %s, which defeats %s.", name,
                defeated_search(trap_named(name)).text);
}

static void memory_limit(const Subject *it, Text *text) {
    text_printf(text, "%s uses %s of memory, which is over the judge's %s.", it->name.text,
                memory_label(it->finding->most).text, memory_label(it->finding->least).text);
}

static void beyond(const Subject *it, Text *text) {
    text_printf(text, "At %s, %s timed out", it->size.text, it->other.text);
    if (differs(it->finding->comparison))
        text_printf(text, ", and %s is %s", it->name.text,
                    comparison_phrase(it->finding->comparison).text);
    text_add(text, ".");
}

static void ordinary(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    const Ranking *ranking = &it->analysis->ranking;
    Label first = change_phrase(finding->comparison), last = change_phrase(finding->last);
    text_printf(text, "On ordinary words, which are not chosen to be hard (%s), ",
                typical_workloads(ranking).text);
    if (finding->total > 0)
        text_printf(text, "%s takes %s and %s %s.", it->other.text,
                    time_label(rank_for(ranking, finding->other->who)->typical_ns).text,
                    it->name.text,
                    time_label(rank_for(ranking, finding->result->who)->typical_ns).text);
    else if (finding->count == 0)
        text_printf(text, "no difference was found (%s).", bound_phrase(finding->most).text);
    else if (strcmp(first.text, last.text) == 0)
        text_printf(text, "%s is %s.", it->name.text, first.text);
    else
        text_printf(text, "%s is from %s to %s.", it->name.text, first.text, last.text);
}

static void steps(const Subject *it, Text *text) {
    const Analysis *analysis = it->analysis;
    const Result *result = it->finding->result, *other = it->finding->other;
    if (analysis->has_repetition)
        text_printf(text, "%s %s %s", it->name.text,
                    analysis->is_default_lesson ? "is slow because it"
                                                : "grows as the built-in naive does, which",
                    it->lesson->waste);
    if (!isnan(result->steps_per_unit + other->steps_per_unit)) {
        const Scenario *headline = &analysis->summary.scenarios[analysis->headline];
        Label place = same_scenario(headline, &result->scenario) ? label("%s", "")
                      : strcmp(headline->workload, result->scenario.workload) == 0
                          ? label(" at %s", it->size.text)
                          : label(" on %s", it->where.text);
        bool are_alike =
            analysis->is_default_lesson || strcmp(result->who->step, other->who->step) == 0;
        Label who = label("%s%s", analysis->has_repetition ? ". " : "", it->name.text);
        text_printf(text, "%s takes %s steps%s where %s takes %s%s",
                    analysis->has_repetition && analysis->is_default_lesson ? ": it" : who.text,
                    steps_phrase(result).text, place.text, it->other.text, steps_phrase(other).text,
                    are_alike ? "" : " of another kind");
    }
    text_add(text, ".");
}

/* Laws that follow one another name their workload once. */
static void growth(const Subject *it, Text *text) {
    const Finding *finding = it->finding, *before = finding - (finding > it->analysis->findings);
    const Growth *its =
        &finding->sweep->growths[contender_of(&it->analysis->summary, finding->result)];
    if (before == finding || before->sweep != finding->sweep || before->topic != finding->topic ||
        before->prominence != finding->prominence || its->dear_steps)
        text_printf(text, "On %s, ", shortened(finding->sweep->fixed.workload, 30).text);
    text_add(text, growth_sentence(finding->sweep, finding->result->who, its).text);
}

static void judge(const Subject *it, Text *text) {
    const Ranking *ranking = &it->analysis->ranking;
    size_t shown = 0, count = 0;
    for (size_t i = 0; i < ranking->count; i++) count += ranking->ranks[i].judge_ns > 0;
    text_printf(text, "The judge allows %d s for %d words. By a forecast from %s, ", JUDGE_SECONDS,
                JUDGE_CASES * JUDGE_WORDS,
                it->analysis->summary.run.has_worst_traps
                    ? "the worst case measured"
                    : "these inputs, which may miss the worst case");
    for (size_t i = ranking->count; i-- > 0;) {
        const Rank *rank = &ranking->ranks[i];
        if (!(rank->judge_ns > 0)) continue;
        shown++;
        text_printf(text, "%s%s %s%s%s", contender_label(rank->worst->who).text,
                    shown == 1 ? " needs" : "", forecast_phrase(rank).text,
                    rank->is_too_slow ? " (too slow)" : "",
                    shown == count       ? "."
                    : shown + 1 == count ? " and "
                                         : ", ");
    }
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

static void range(const Subject *it, Text *text) {
    const Finding *finding = it->finding;
    bool is_tuning = finding->kind == FINDING_TUNING;
    Label least = finding->least < finding->most ? label("%s–", rounded_label(finding->least).text)
                                                 : label("%s", "");
    Shape size = it->analysis->ranking.size;
    Label scope = ranked_scope(it->analysis);
    if (size.count > 0 && !it->analysis->summary.rule->has_one_list)
        scope = label("(%dx%d, %s, %s%s)", size.rows, size.cols,
                      plural((double)size.length, "letter").text,
                      finding->count < finding->total ? label("%zu to ", finding->count).text : "",
                      plural((double)finding->total, "word").text);
    text_printf(
        text,
        is_tuning ? "Tuning alone makes %s %s%s× faster than %s %s: the two take the same steps."
                  : "%s is another %s%s× faster than %s %s.",
        it->name.text, least.text, rounded_label(finding->most).text, it->other.text, scope.text);
}

static void time_alone(const Subject *it, Text *text) {
    if (it->finding->result && is_hidden_by_start_up(it->finding->result))
        text_printf(text, "The time of %s on %s cannot be told from its start-up of %s.",
                    it->name.text, it->where.text, time_label(it->finding->result->setup_ns).text);
    else if (it->finding->result)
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
        [FINDING_BEYOND] = beyond,
        [FINDING_STEPS] = steps,
        [FINDING_GROWTH] = growth,
        [FINDING_JUDGE] = judge,
        [FINDING_OVERHEAD] = overhead,
        [FINDING_BREAK_EVEN] = break_even,
        [FINDING_PAY_BACK] = pay_back,
        [FINDING_FASTER_STILL] = range,
        [FINDING_TUNING] = range,
        [FINDING_TIME] = time_alone,
        [FINDING_SET_UP] = set_up,
        [FINDING_ORDINARY] = ordinary,
        [FINDING_NOT_TIMED] = not_timed,
        [FINDING_TRAP] = trap,
        [FINDING_MEMORY_LIMIT] = memory_limit,
    };
    const Summary *summary = &analysis->summary;
    Subject it = {analysis, finding, &summary->rule->lesson, .unit = summary->rule->unit};
    if (finding->result) {
        it.name = contender_label(finding->result->who);
        it.where = scenario_phrase(summary, &finding->result->scenario);
        it.size = size_phrase(analysis->sweeps.main_axis, &finding->result->scenario);
    }
    if (finding->other) it.other = contender_label(finding->other->who);
    it.is_mixed = finding->result && finding->other &&
                  finding->result->who->is_program != finding->other->who->is_program;
    if (text->size > 0) text_add(text, " ");
    writers[finding->kind](&it, text);
}
