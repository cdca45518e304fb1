/* What ends a run. It fits one small screen, unless the user chose more scenarios than that holds:
 * details are left out until it does. What the run was for comes last. */
#include "report/pair_tables.h"
#include "report/result_tables.h"
#include "report/sentences.h"
#include "views.h"

#include <string.h>

enum { SCREEN_LINES = 23, SCREEN_WIDTH = 80, RANKING_WIDTH = 34, WIDEST_PROSE = 100 };
enum { MOST_DETAIL = 8, NO_CURVE = -1 };
enum { FINDINGS_FIRST = 3 }; /* beside a curve, this many come before any row of verdicts */

typedef struct {
    const Analysis *analysis;
    TerminalOptions options;
    int detail; /* how many optional findings it shows, and how many rows of verdicts */
    Text *text;
} Screen;

static void say(const Screen *screen, Style style, const char *paragraph) {
    size_t width = screen->options.width;
    print_paragraph(paragraph, style, "", width < WIDEST_PROSE ? width : WIDEST_PROSE,
                    screen->text);
}

static void leave_a_line(const Screen *screen) {
    const Text *text = screen->text;
    if (text->size < 2 || text->bytes[text->size - 2] != '\n') text_add(screen->text, "\n");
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

/* One line for all the contenders that were built alike, unless that is as the run itself was. */
static void show_builds(const Screen *screen) {
    const Run *run = &screen->analysis->summary.run;
    Label own = label("%s %s", run_meta(run, "compiler", NULL), run_meta(run, "flags", NULL));
    for (size_t first = 0; first < run->contender_count; first++) {
        Label build = build_phrase(&run->contenders[first]);
        if (!*build.text || strcmp(build.text, own.text) == 0) continue;
        Text names = {0};
        for (size_t i = 0; i < run->contender_count; i++) {
            if (strcmp(build_phrase(&run->contenders[i]).text, build.text) != 0) continue;
            if (i < first) break;
            text_printf(&names, "%s%s", i > first ? ", " : "",
                        contender_label(&run->contenders[i]).text);
        }
        if (names.size > 0)
            say(screen, DIM,
                label("%s: %s", shortened(text_string(&names), 30).text, build.text).text);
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
    size_t width = screen->options.width;
    bool side_by_side = has_ranking && width >= SCREEN_WIDTH && !screen->options.full;
    size_t curve_width =
        side_by_side ? (width < WIDEST_PROSE ? width : WIDEST_PROSE) - RANKING_WIDTH - 1 : width;
    Text curve = {0}, ranking = {0};
    if (has_curve) print_curve(screen->analysis, curve_width, true, &curve);
    side_by_side = side_by_side && curve.size > 0;
    if (side_by_side) print_table(ranking_table(screen->analysis, true), RANKING_WIDTH, &ranking);
    if (curve.size > 0) leave_a_line(screen);
    print_side_by_side(text_string(&curve), text_string(&ranking), curve_width + 1, screen->text);
    if (has_ranking && !side_by_side) show(screen, ranking_table(screen->analysis, false));
    text_free(&curve);
    text_free(&ranking);
}

/* A paragraph for each topic, but a line of its own for each answer. */
static void show_findings(const Screen *screen) {
    const Analysis *analysis = screen->analysis;
    size_t optional = 0, shown = 0;
    for (Topic topic = 0; topic < TOPICS; topic++) {
        Text paragraph = {0};
        for (size_t i = 0; i < analysis->finding_count; i++) {
            const Finding *finding = &analysis->findings[i];
            if (finding->topic != topic ||
                (finding->prominence == IN_REPORT && !screen->options.full) ||
                (finding->prominence == OPTIONAL_ON_SCREEN && optional++ >= allowance(screen, 0)))
                continue;
            if (shown++ == 0) leave_a_line(screen);
            add_sentence(analysis, finding, &paragraph);
            if (topic != TOPIC_ANSWER) continue;
            say(screen, BOLD, text_string(&paragraph));
            paragraph.size = 0;
        }
        say(screen, PLAIN, text_string(&paragraph));
        text_free(&paragraph);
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
    say(screen, pairs->gate == GATE_PASSED ? GOOD : BAD, gate_phrase(analysis).text);
}

static void show_footer(const Screen *screen) {
    if (screen->analysis->summary.first_program != NOT_FOUND) say(screen, DIM, PROGRAM_NOTE);
    if (!screen->options.folder) return;
    Text line = {0};
    text_printf(&line, "Report: %s/report.html%s", screen->options.folder,
                screen->options.full ? "" : " (--full prints every table)");
    say(screen, DIM, make_printable(text_string(&line)));
    text_free(&line);
}

/* Returns how many lines it has. */
static size_t show_all(const Screen *screen) {
    const Analysis *analysis = screen->analysis;
    const Run *run = &analysis->summary.run;
    bool full = screen->options.full, is_paired = analysis->pairs.are_the_question;
    bool has_programs = analysis->summary.first_program != NOT_FOUND;
    bool has_curve = screen->detail != NO_CURVE && (!is_paired || !analysis->compares_versions);
    screen->text->size = 0;
    say(screen, BAD, warning_phrase(analysis).text);
    say(screen, DIM, machine_phrase(run).text);
    show_builds(screen);
    if (full || analysis->summary.rule->has_one_list || !(run->is_standard || is_paired))
        say(screen, DIM, word_list_phrase(run).text);
    if (is_paired) show_footer(screen);
    if (full || !(run->is_standard || is_paired)) show_times(screen);
    show_curve_and_ranking(screen, has_curve,
                           full || (is_paired ? has_curve && analysis->sweeps.main
                                              : run->is_standard || has_programs));
    show_findings(screen);
    if (is_paired) show_verdicts(screen, allowance(screen, has_curve ? FINDINGS_FIRST : 0));
    if (!is_paired) show_footer(screen);
    size_t lines = 0;
    for (size_t i = 0; i < screen->text->size; i++) lines += screen->text->bytes[i] == '\n';
    return lines;
}

void print_run(const Analysis *analysis, TerminalOptions options, Text *text) {
    Screen screen = {analysis, options, MOST_DETAIL, text};
    bool is_paired = analysis->pairs.are_the_question;
    bool may_shrink = !options.full && (analysis->summary.run.is_standard || is_paired);
    size_t lines = show_all(&screen);
    while (may_shrink && lines > SCREEN_LINES && screen.detail > (is_paired ? NO_CURVE : 0)) {
        screen.detail--;
        lines = show_all(&screen);
    }
    if (lines > SCREEN_LINES)
        say(&screen, BAD, warning_phrase(analysis).text); /* the first has scrolled away */
}
