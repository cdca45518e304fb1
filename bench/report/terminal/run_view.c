#include "run_view.h"

#include "analysis/comparison.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "base/terminal.h"
#include "curve.h"
#include "layout.h"
#include "problem/rule.h"
#include "report/pair_tables.h"
#include "report/phrases.h"
#include "report/result_tables.h"
#include "report/sentences.h"
#include "report/table.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SCREEN_LINES = 23, SCREEN_WIDTH = 80, RANKING_WIDTH = 34, WIDEST_PROSE = 100 };
enum { MOST_DETAIL = 8 };
enum { FINDINGS_FIRST = 1 }; /* beside a curve, this many come before any row of verdicts */

/* What gives way to the findings. Each cut includes those before it. */
typedef enum { NO_CUT, CUT_TIMES, CUT_SETTINGS, CUT_CURVE_ROWS, CUT_BLANK_LINES } Cut;

typedef struct {
    const Analysis *analysis;
    TerminalOptions options;
    int detail; /* how many optional findings it shows, and how many rows of verdicts */
    Cut cut;
    Text *text;
} Screen;

static void say(const Screen *screen, Style style, const char *paragraph) {
    size_t width = screen->options.width;
    print_paragraph(paragraph, style, "", width < WIDEST_PROSE ? width : WIDEST_PROSE,
                    screen->text);
}

static void leave_a_line(const Screen *screen) {
    const Text *text = screen->text;
    if (screen->cut < CUT_BLANK_LINES && text->size > 1 && text->bytes[text->size - 2] != '\n')
        text_add(screen->text, "\n");
}

static void show(const Screen *screen, Table table) {
    if (table_rows(&table) > 1) leave_a_line(screen);
    print_table(table, screen->options.width, screen->text);
}

static size_t allowance(const Screen *screen, int used) {
    return screen->options.full    ? SIZE_MAX
           : screen->detail > used ? (size_t)(screen->detail - used)
                                   : 0;
}

static bool is_build_of_its_language(const Run *run, const ContenderInfo *who) {
    for (size_t i = 0; i < run->contender_count; i++)
        if (strcmp(run->contenders[i].language, who->language) == 0 &&
            strcmp(build_phrase(&run->contenders[i]).text, build_phrase(who).text) != 0)
            return false;
    return *who->language != '\0';
}

/* One line for all the contenders that were built alike, unless the heading says how. */
static void show_builds(const Screen *screen) {
    const Run *run = &screen->analysis->summary.run;
    Label own = label("%s %s", run_meta(run, "compiler", NULL), run_meta(run, "flags", NULL));
    for (size_t first = 0; first < run->contender_count; first++) {
        Label build = build_phrase(&run->contenders[first]);
        bool is_in_heading =
            run->contenders[first].is_built_in && strcmp(build.text, own.text) == 0;
        if (!*build.text || is_in_heading) continue;
        Text names = {0};
        for (size_t i = 0; i < run->contender_count; i++) {
            if (strcmp(build_phrase(&run->contenders[i]).text, build.text) != 0) continue;
            if (i < first) break;
            text_printf(&names, "%s%s", i > first ? ", " : "",
                        contender_label(&run->contenders[i]).text);
        }
        const ContenderInfo *who = &run->contenders[first];
        Label built = screen->analysis->lists_versions && is_build_of_its_language(run, who)
                          ? label("%s", who->language)
                          : shortened(text_string(&names), 30);
        if (names.size > 0) say(screen, DIM, label("%s: %s", built.text, build.text).text);
        text_free(&names);
    }
}

static void show_times(const Screen *screen) {
    const Analysis *analysis = screen->analysis;
    size_t scenarios = analysis->summary.scenario_count;
    bool few = scenarios < 2 || scenarios * (analysis->summary.contender_count + 3) <= SCREEN_LINES;
    if (!few) show(screen, matrix_table(analysis));
    for (size_t i = 0; (few || screen->options.full) && i < scenarios; i++)
        show(screen, scenario_table(analysis, i, true));
    for (size_t i = 0; screen->options.full && i < analysis->sweeps.count; i++)
        show(screen, growth_table(&analysis->summary, &analysis->sweeps.sweeps[i]));
}

static void show_curve_and_ranking(const Screen *screen, bool has_curve, bool has_ranking) {
    const Analysis *analysis = screen->analysis;
    const Sweep *sweep = analysis->sweeps.main ? analysis->sweeps.main : analysis->sweeps.sweeps;
    size_t width = screen->options.width;
    bool side_by_side = has_ranking && width >= SCREEN_WIDTH && !screen->options.full;
    size_t curve_width =
        side_by_side ? (width < WIDEST_PROSE ? width : WIDEST_PROSE) - RANKING_WIDTH - 1 : width;
    Text curve = {0}, ranking = {0};
    CurveLook look = screen->cut < CUT_CURVE_ROWS ? CURVE_IN_COLOUR : CURVE_LOW;
    if (has_curve && analysis->sweeps.count > 0 && sweep->count > 2)
        print_curve(analysis, sweep, curve_width, look, &curve);
    side_by_side = side_by_side && curve.size > 0;
    bool shows_few = analysis->summary.run.is_standard && analysis->is_default_lesson;
    if (side_by_side)
        print_table(shows_few ? main_solvers_table(analysis) : ranking_table(analysis, true),
                    RANKING_WIDTH, &ranking);
    if (curve.size > 0) leave_a_line(screen);
    print_side_by_side(text_string(&curve), text_string(&ranking), curve_width + 1, screen->text);
    if (has_ranking && !side_by_side) show(screen, ranking_table(analysis, false));
    text_free(&curve);
    text_free(&ranking);
}

/* A paragraph for each topic. The answers that must be seen come first, and stand out. */
static void show_findings(const Screen *screen) {
    const Analysis *analysis = screen->analysis;
    size_t optional = 0, shown = 0;
    for (Topic topic = 0; topic < TOPICS; topic++) {
        Text bold = {0}, plain = {0};
        for (size_t i = 0; i < analysis->finding_count; i++) {
            const Finding *finding = &analysis->findings[i];
            if (finding->topic != topic ||
                (finding->prominence == IN_REPORT && !screen->options.full) ||
                (finding->prominence == OPTIONAL_ON_SCREEN && optional++ >= allowance(screen, 0)))
                continue;
            if (shown++ == 0) leave_a_line(screen);
            bool is_in_table = analysis->lists_versions && finding->kind == FINDING_WRONG;
            bool stands_out = topic == TOPIC_ANSWER && finding->prominence == ON_SCREEN;
            add_sentence(analysis, finding, stands_out && !is_in_table ? &bold : &plain);
        }
        say(screen, BOLD, text_string(&bold));
        say(screen, PLAIN, text_string(&plain));
        text_free(&bold);
        text_free(&plain);
    }
}

static void show_unchanged(const Screen *screen) {
    const Pairs *pairs = &screen->analysis->pairs;
    Text names = {0};
    double bound = 0;
    for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++) {
        if (!pair->is_unchanged) continue;
        text_printf(&names, "%s%s", names.size ? ", " : "",
                    contender_label(&screen->analysis->summary.run.contenders[pair->new]).text);
        bound = fmax(bound, possible_change(pair->overall.comparison));
    }
    if (names.size > 0)
        say(screen, BOLD,
            label("Equal %s: %s", bound_phrase(bound).text, text_string(&names)).text);
    text_free(&names);
}

static void show_verdicts(const Screen *screen, size_t rows) {
    const Analysis *analysis = screen->analysis;
    const Pairs *pairs = &analysis->pairs;
    size_t size_before = screen->text->size;
    for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++)
        if (pairs->count == 1 || !pair->is_unchanged || screen->options.full)
            show(screen, pair_table(&analysis->summary, pair, rows, true));
    if (pairs->count > 1) show(screen, overall_table(analysis, screen->options.full));
    if (screen->text->size > size_before) say(screen, DIM, intervals_phrase(analysis).text);
    if (pairs->count == 1)
        say(screen, BOLD, overall_sentence(&analysis->summary, pairs->pairs).text);
    if (pairs->count > 1 && !screen->options.full) show_unchanged(screen);
    Text steps = {0};
    add_steps_sentences(analysis, &steps);
    say(screen, PLAIN, text_string(&steps));
    text_free(&steps);
}

/* Beside a lesson there is room only for the overall ratios of the pairs that it leaves out. */
static void show_other_pairs(const Screen *screen) {
    const Analysis *analysis = screen->analysis;
    for (size_t i = 0; i < analysis->pairs.count; i++)
        if (has_mean(&analysis->pairs.pairs[i]))
            say(screen, PLAIN,
                overall_sentence(&analysis->summary, &analysis->pairs.pairs[i]).text);
}

static void show_footer(const Screen *screen) {
    say(screen, DIM, program_note(&screen->analysis->summary).text);
    if (!screen->options.folder) return;
    Text line = {0};
    text_printf(&line, "Report: %s/report.html%s", screen->options.folder,
                screen->options.full ? "" : " (--full prints every table)");
    say(screen, DIM, make_printable(text_string(&line)));
    text_free(&line);
}

/* Returns whether it fits. */
static bool show_all(const Screen *screen) {
    const Analysis *analysis = screen->analysis;
    const Run *run = &analysis->summary.run;
    bool full = screen->options.full, is_paired = analysis->pairs.are_the_question;
    bool has_verdicts = is_paired && (full || !analysis->is_users_lesson);
    bool lists_versions = analysis->lists_versions, has_curve = !analysis->is_about_an_edit,
         has_times = full || !(run->is_standard || is_paired);
    screen->text->size = 0;
    say(screen, BAD, warning_phrase(analysis).text);
    if (screen->cut < CUT_SETTINGS) {
        say(screen, DIM, machine_phrase(run).text);
        show_builds(screen);
        if (analysis->summary.rule->has_one_list || (has_times && screen->cut == NO_CUT))
            say(screen, DIM, word_list_phrase(run).text);
    }
    if (has_verdicts) show_footer(screen);
    if (lists_versions) show(screen, versions_table(analysis, true));
    if (has_times && screen->cut == NO_CUT) show_times(screen);
    if (full || !lists_versions)
        show_curve_and_ranking(screen, has_curve,
                               full ||
                                   (has_verdicts ? has_curve && analysis->sweeps.main
                                                 : run->is_standard || analysis->has_users_code));
    show_findings(screen);
    if (has_verdicts) show_verdicts(screen, allowance(screen, has_curve ? FINDINGS_FIRST : 0));
    if (is_paired && !has_verdicts && !lists_versions) show_other_pairs(screen);
    if (is_paired)
        say(screen, analysis->pairs.gate == GATE_PASSED ? GOOD : BAD, gate_phrase(analysis).text);
    if (!has_verdicts) show_footer(screen);
    size_t lines = 0;
    for (size_t i = 0; i < screen->text->size; i++) lines += screen->text->bytes[i] == '\n';
    return lines <= SCREEN_LINES;
}

/* The lesson on a user's code is worth every cut. Other findings give way to the settings. */
void print_run(const Analysis *analysis, TerminalOptions options, Text *text) {
    bool may_shrink =
        !options.full && (analysis->summary.run.is_standard || analysis->pairs.are_the_question ||
                          analysis->has_users_code);
    for (int detail = MOST_DETAIL; detail >= 0; detail--)
        for (Cut cut = NO_CUT;
             cut <= (analysis->is_users_lesson || detail == 0 ? CUT_BLANK_LINES : CUT_TIMES); cut++)
            if (show_all(&(Screen){analysis, options, detail, cut, text}) || !may_shrink) return;
}
