/* What ends a run. The standard suite gets one screen: a chart, the ranking and a few findings. A
 * run of chosen scenarios shows their times. What the run was for comes last. */
#include "findings.h"
#include "phrases.h"
#include "report.h"
#include "terminal_parts.h"

#include <string.h>

enum { WIDEST_PROSE = 100, SMALL_SCREEN_LINES = 23, MOST_VERDICTS = 8 };

typedef struct {
    const Summary *summary;
    TerminalOptions options;
    bool paired;
    Text *text;
} Screen;

static void say(const Screen *screen, Style style, const char *indent, const char *paragraph) {
    size_t width = screen->options.width;
    print_paragraph(paragraph, style, indent, width < WIDEST_PROSE ? width : WIDEST_PROSE,
                    screen->text);
}

static void show(const Screen *screen, Table table) {
    print_table(table, screen->options.width, screen->text);
}

/* Its compiler and flags, unless they are the run's own; for a user's file, its unit of steps. */
static Label making_of(const Summary *summary, size_t contender) {
    const char *step = run_meta(&summary->run, "step", summary->contenders[contender].name);
    Label build = build_phrase(summary, contender),
          own = label("%s %s", run_meta(&summary->run, "compiler", NULL),
                      run_meta(&summary->run, "flags", NULL));
    if (strcmp(build.text, own.text) == 0) return label("%s", "");
    return *step && !is_built_in(summary, contender) ? label("%s; a step is %s", build.text, step)
                                                     : build;
}

/* One line for all that were made alike. */
static void show_makings(const Screen *screen) {
    const Summary *summary = screen->summary;
    for (size_t first = 0; first < summary->contender_count; first++) {
        Label making = making_of(summary, first);
        Text line = {0};
        for (size_t i = 0; *making.text && i < summary->contender_count; i++) {
            if (strcmp(making_of(summary, i).text, making.text) != 0) continue;
            if (i < first) break;
            text_printf(&line, "%s%s", i > first ? ", " : "", contender_label(summary, i).text);
        }
        if (line.size > 0) text_printf(&line, ": %s", making.text);
        say(screen, DIM, "  ", text_string(&line));
        text_free(&line);
    }
}

static void show_times(const Screen *screen) {
    const Summary *summary = screen->summary;
    size_t scenarios = summary->scenario_count;
    bool few = scenarios < 2 || scenarios * (summary->contender_count + 3) <= SMALL_SCREEN_LINES;
    if (!few) show(screen, matrix_table(summary, !screen->paired));
    for (size_t i = 0; (few || screen->options.full) && i < scenarios; i++)
        show(screen, scenario_table(summary, i, !screen->paired, FOR_TERMINAL));
    for (size_t i = 0; screen->options.full && i < summary->sweep_count; i++)
        show(screen, laws_table(summary, &summary->sweeps[i]));
}

static void show_findings(const Screen *screen) {
    Findings findings = find_findings(screen->summary);
    size_t shown = 0;
    for (size_t i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.findings[i];
        if (finding->prominence != ON_SCREEN && !screen->options.full) continue;
        text_add(screen->text, shown++ ? "- " : "\n- ");
        say(screen, finding->topic == TOPIC_ANSWER ? BOLD : PLAIN, "  ", finding->sentence);
    }
    findings_free(&findings);
}

static void show_verdicts(const Screen *screen) {
    Pairs pairs = find_pairs(screen->summary);
    size_t most = screen->options.full ? SIZE_MAX : (MOST_VERDICTS - 1) / pairs.count + 1;
    text_add(screen->text, "\n");
    say(screen, DIM, "", verdicts_preface(screen->summary, &pairs).text);
    for (size_t i = 0; i < pairs.count; i++)
        show(screen, pair_table(screen->summary, &pairs.pairs[i], most, FOR_TERMINAL));
    show(screen, overall_table(screen->summary, &pairs, FOR_TERMINAL));
    say(screen, pairs.gate_failed ? BAD : GOOD, "", gate_phrase(&pairs).text);
    pairs_free(&pairs);
}

static size_t lines_in(const Text *text) {
    size_t lines = 0;
    for (size_t i = 0; i < text->size; i++) lines += text->bytes[i] == '\n';
    return lines;
}

static void show_footer(const Screen *screen, const Warnings *warnings) {
    text_add(screen->text, "\n");
    /* Again, where the top has scrolled away. */
    for (size_t i = 0; lines_in(screen->text) >= SMALL_SCREEN_LINES && i < warnings->count; i++)
        say(screen, BAD, "", warnings->items[i].fact.text);
    if (screen->summary->first_program != NOT_FOUND) say(screen, DIM, "  ", PROGRAM_NOTE);
    if (!screen->options.folder) return;
    Text line = {0};
    text_printf(&line, "Report: %s/report.html%s", screen->options.folder,
                screen->options.full ? "" : " (--full prints every table)");
    say(screen, PLAIN, "  ", make_printable(text_string(&line)));
    text_free(&line);
}

void terminal_view(const Summary *summary, TerminalOptions options, Text *text) {
    Screen screen = {summary, options, is_paired(summary), text};
    bool standard = is_standard_suite(summary), has_programs = summary->first_program != NOT_FOUND;
    bool two_builds = screen.paired && !has_users_contender(summary);
    Warnings warnings = find_warnings(summary);
    for (size_t i = 0; i < warnings.count; i++)
        say(&screen, BAD, "", warning_phrase(warnings.items[i]).text);
    say(&screen, DIM, "  ", machine_phrase(&summary->run).text);
    show_makings(&screen);
    if (!standard || story_of(summary)->axis == AXIS_COUNT || options.full)
        say(&screen, DIM, "  ", word_list_phrase(&summary->run).text);

    if (!standard || options.full) show_times(&screen);
    const Sweep *sweep = lead_sweep(summary);
    if (sweep && !two_builds) print_chart(summary, sweep, options.width, text);
    if (!has_programs && ((standard && !screen.paired) || options.full))
        show(&screen, ranking_table(summary, FOR_TERMINAL));
    show_findings(&screen);
    show_footer(&screen, &warnings);
    if (screen.paired) show_verdicts(&screen);
    if (has_programs) show(&screen, ranking_table(summary, FOR_TERMINAL));
}
