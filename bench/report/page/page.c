/* The report as an argument: the answer, why, the worst case, what the improvement costs, and what
 * is faster still; then its tables, and how the run was made. A part that the run has nothing for
 * is left out. */
#include "page.h"

#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "base/memory.h"
#include "explore.h"
#include "html.h"
#include "listing.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "report/charts/sweep_chart.h"
#include "report/charts/why_chart.h"
#include "report/pair_tables.h"
#include "report/phrases.h"
#include "report/result_tables.h"
#include "report/sentences.h"
#include "report/terminal/curve.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TITLE "boggle-bench report"

extern const char embedded_report_css[];

typedef struct {
    const Analysis *analysis;
    const Markup *markup;
    Text *text;
    size_t heading, body; /* where the latest heading starts and ends */
} Page;

static void open_part(Page *page, Part part) {
    if (page->markup->parts[part].open) text_add(page->text, page->markup->parts[part].open);
}

static void close_part(Page *page, Part part) {
    if (page->markup->parts[part].close) text_add(page->text, page->markup->parts[part].close);
}

static void put(Page *page, Part part, const char *text) {
    if (!*text) return;
    open_part(page, part);
    (part == PART_FOLD_TITLE ? html_text : page->markup->text)(page->text, text);
    close_part(page, part);
}

/* A heading that nothing has followed is taken back. */
static void put_heading(Page *page, const char *text) {
    if (page->text->size == page->body) page->text->size = page->heading;
    page->heading = page->text->size;
    put(page, PART_HEADING, text);
    page->body = page->text->size;
}

static void put_table(Page *page, Table table) {
    if (table_rows(&table) > 1) {
        put(page, PART_SUBHEADING, table.title.text);
        page->markup->table(page->text, &table);
        put(page, PART_NOTE, table.note.text);
    }
    table_free(&table);
}

static void open_fold(Page *page, Label title) {
    open_part(page, PART_FOLD);
    put(page, PART_FOLD_TITLE, title.text);
}

/* For a reader who was sent only this page. */
static void put_introduction(Page *page, const Charts *charts) {
    const Summary *summary = &page->analysis->summary;
    size_t missing = 0;
    for (size_t i = 0; i < charts->count; i++) missing += charts->charts[i].svg.size == 0;
    put(page, PART_TITLE, TITLE);
    put(page, PART_WARNING, warning_phrase(page->analysis).text);
    put(page, PART_PARAGRAPH, summary->rule->lesson.introduction);
    put(page, PART_PARAGRAPH,
        "This run timed solvers, and checked their answers. A step is a unit of work that is "
        "counted, not timed. A workload is a kind of board and word, and a scenario is one "
        "workload at one size. The report ends with a list of the workloads and the solvers.");
    put(page, PART_NOTE, label("Measured on %s.", machine_phrase(&summary->run).text).text);
    put(page, PART_NOTE, program_note(summary).text);
    if (missing > 0)
        put(page, PART_NOTE,
            label("Charts are missing (%zu of %zu), because gnuplot 5.4 or later was not found or "
                  "failed. Its package is gnuplot-nox on Debian and Ubuntu, and gnuplot in "
                  "Homebrew. To draw them, run \"boggle-bench report\" on the run's folder.",
                  missing, charts->count)
                .text);
}

/* Of a pair that grows differently, a mean over the scenarios would hide the lesson. */
static bool leads_with_verdicts(const Analysis *analysis) {
    return analysis->pairs.are_the_question && analysis->headline == NOT_FOUND &&
           !analysis->lists_versions;
}

/* Versions that differ vastly need no table for each pair, nor one for each scenario. */
static bool is_brief(const Analysis *analysis) {
    return analysis->lists_versions && analysis->is_users_lesson &&
           analysis->pairs.gate == GATE_PASSED;
}

static void put_verdicts(Page *page) {
    const Analysis *analysis = page->analysis;
    const Pairs *pairs = &analysis->pairs;
    bool folded = pairs->count > 1;
    put_heading(page, "Verdicts");
    if (folded) put_table(page, overall_table(analysis, true));
    if (!folded) put(page, PART_HEADLINE, overall_sentence(&analysis->summary, pairs->pairs).text);
    Text steps = {0};
    add_steps_sentences(analysis, &steps);
    put(page, PART_PARAGRAPH, text_string(&steps));
    text_free(&steps);
    put(page, PART_NOTE, intervals_phrase(analysis).text);
    for (size_t i = 0; i < pairs->count; i++) {
        if (pairs->pairs[i].wrong != NOT_FOUND) continue;
        Table table = pair_table(&analysis->summary, &pairs->pairs[i], SIZE_MAX, false);
        if (folded) {
            open_fold(page, table.title);
            table.title = label("%s", "");
        }
        put_table(page, table);
        if (folded) close_part(page, PART_FOLD);
    }
}

/* The first answer stands out. */
static void put_findings(Page *page, Topic topic) {
    const Analysis *analysis = page->analysis;
    for (size_t i = 0, shown = 0; i < analysis->finding_count; i++) {
        if (analysis->findings[i].topic != topic) continue;
        Text sentence = {0};
        add_sentence(analysis, &analysis->findings[i], &sentence);
        put(page, topic == TOPIC_ANSWER && shown++ == 0 ? PART_HEADLINE : PART_PARAGRAPH,
            text_string(&sentence));
        text_free(&sentence);
    }
}

static void put_picture(Page *page, Text *picture) {
    if (picture->size > 0) page->markup->code(page->text, text_string(picture));
    text_free(picture);
}

/* Where gnuplot drew nothing, the terminal's pictures stand in. */
static void put_charts(Page *page, const Charts *charts, Topic topic) {
    enum { WIDTH = 72, MOST_CURVES = 4 };
    const Sweeps *sweeps = &page->analysis->sweeps;
    for (size_t i = 0; i < charts->count; i++)
        if (charts->charts[i].topic == topic && charts->charts[i].svg.size > 0)
            page->markup->figure(page->text, &charts->charts[i]);
    if (charts->count > 0 && charts->charts[0].svg.size > 0) return;
    Text picture = {0};
    if (topic == TOPIC_WHY) add_why_in_text(page->analysis, &picture);
    put_picture(page, &picture);
    for (size_t i = 0, drawn = 0; i < sweeps->count; i++) {
        const Sweep *sweep = &sweeps->sweeps[i];
        if (topic_of(sweep->axis) != topic || (drawn++ >= MOST_CURVES && sweep != sweeps->main))
            continue;
        print_curve(page->analysis, sweep, WIDTH, CURVE_PLAIN, &picture);
        put_picture(page, &picture);
    }
}

static void put_explore_link(Page *page) {
    Text contents = {0};
    explore_page(NULL, NULL, &contents);
    page->markup->link(page->text, "Step through the search with a board and a word of your own",
                       EXPLORE_FILE, &contents);
    text_free(&contents);
}

static void put_topic(Page *page, const Charts *charts, Topic topic) {
    const Analysis *analysis = page->analysis;
    bool has_third = analysis->headline != NOT_FOUND && analysis->summary.contender_count > 2;
    const char *const headings[TOPICS] = {
        [TOPIC_ANSWER] = leads_with_verdicts(analysis) ? "What else to know" : "The answer",
        [TOPIC_WHY] = "Why",
        [TOPIC_WORST] = "The worst case",
        [TOPIC_COST] = analysis->summary.rule->lesson.overhead_heading,
        [TOPIC_FASTER] = has_third ? "What is faster still" : "What wins where"};
    put_heading(page, headings[topic]);
    if (topic == TOPIC_ANSWER && analysis->lists_versions)
        put_table(page, versions_table(analysis, false));
    put_findings(page, topic);
    if (topic == TOPIC_ANSWER && !analysis->lists_versions)
        put_table(page, headline_table(analysis));
    put_charts(page, charts, topic);
    if (topic == TOPIC_WHY && is_lesson_of_listings(analysis)) {
        put(page, PART_PARAGRAPH, DIFF_EXPLANATION);
        page->markup->diff(page->text);
    }
    if (topic == TOPIC_WORST) put_table(page, ranking_table(analysis, false));
    if (topic == TOPIC_WHY && page->text->size > page->body &&
        analysis->summary.run.rule == RULE_REUSE)
        put_explore_link(page);
}

/* A large run's tables are folded away, which also keeps them off paper. */
static void put_results(Page *page) {
    enum { MOST_UNFOLDED = 8 };
    const Summary *summary = &page->analysis->summary;
    const Sweeps *sweeps = &page->analysis->sweeps;
    bool folded = summary->scenario_count > MOST_UNFOLDED;
    if (summary->scenario_count == 0) return;
    put_heading(page, "Results");
    if (folded) open_fold(page, plural((double)summary->scenario_count, "scenario"));
    if (is_brief(page->analysis))
        put_table(page, matrix_table(page->analysis));
    else
        put(page, PART_NOTE, intervals_phrase(page->analysis).text);
    for (size_t i = 0; !is_brief(page->analysis) && i < summary->scenario_count; i++)
        put_table(page, scenario_table(page->analysis, i, false));
    if (folded) close_part(page, PART_FOLD);
    if (sweeps->count == 0) return;
    put_heading(page, "Growth laws");
    if (folded) open_fold(page, plural((double)sweeps->count, "sweep"));
    for (size_t i = 0; i < sweeps->count; i++)
        put_table(page, growth_table(summary, &sweeps->sweeps[i]));
    if (folded) close_part(page, PART_FOLD);
}

static void put_workloads(Page *page) {
    const Run *run = &page->analysis->summary.run;
    put_heading(page, "Workloads");
    put(page, PART_NOTE, word_list_phrase(run).text);
    for (size_t i = 0; i < run->meta_count; i++) {
        const char *name = meta_row_name(&run->meta[i], "workload");
        if (!name) continue;
        const char *word = run_meta(run, "word", name);
        open_part(page, PART_CARD);
        put(page, PART_SUBHEADING, name);
        page->markup->board(page->text, run_meta(run, "board", name));
        if (*word) put(page, PART_PARAGRAPH, label("A word: %s", word).text);
        put(page, PART_PARAGRAPH, label("It %s.", run->meta[i].value).text);
        close_part(page, PART_CARD);
    }
}

static void put_contenders(Page *page) {
    const Summary *summary = &page->analysis->summary;
    Table table = {0};
    add_column(&table, ALIGN_LEFT, "name");
    add_column(&table, ALIGN_PROSE, "idea, file or command");
    add_column(&table, ALIGN_PROSE, "compiled with");
    add_column(&table, ALIGN_PROSE, "one step");
    for (size_t i = 0; i < summary->contender_count; i++) {
        const ContenderInfo *who = &summary->run.contenders[i];
        ADD_FIELDS(&table, contender_label(who).text, who->description, build_phrase(who).text,
                   who->step);
    }
    put_heading(page, "Solvers");
    put_table(page, table);
}

/* Those that were done. A run may plan more, and a slow solver gets fewer. */
static Label rounds_phrase(const Summary *summary) {
    size_t least = SIZE_MAX, most = 0;
    for (size_t i = 0; i < result_count(summary); i++) {
        const Result *at = &summary->results[i];
        if (has_finished(at) && at->rounds < least) least = at->rounds;
        if (has_finished(at) && at->rounds > most) most = at->rounds;
    }
    return least < most ? label("%zu to %zu", least, most) : label("%zu", most);
}

/* The introduction names the processor, the compiler and the seed. */
static void put_method(Page *page) {
    static const char *const keys[] = {"date",   "version",         "commit",    "method",
                                       "system", "timeout_seconds", "memory_mib"};
    const Run *run = &page->analysis->summary.run;
    Table table = {0};
    add_column(&table, ALIGN_LEFT, "setting");
    add_column(&table, ALIGN_PROSE, "value");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!*run_meta(run, keys[i], NULL)) continue;
        ADD_FIELDS(&table, keys[i], run_meta(run, keys[i], NULL));
    }
    ADD_FIELDS(&table, "rounds", rounds_phrase(&page->analysis->summary).text);
    put_heading(page, "Reproducing this run");
    page->markup->code(page->text, run_meta(run, "reproduce", NULL));
    put_table(page, table);
}

void write_page(const Analysis *analysis, const Charts *charts, const Markup *markup, Text *text) {
    Page page = {analysis, markup, .text = text};
    if (markup == &html) html_head(text, TITLE, embedded_report_css, "");
    open_part(&page, PART_PAGE);
    put_introduction(&page, charts);
    put(&page, analysis->pairs.gate == GATE_PASSED ? PART_HEADLINE : PART_WARNING,
        gate_phrase(analysis).text);
    if (leads_with_verdicts(analysis)) put_verdicts(&page);
    for (Topic topic = TOPIC_ANSWER; topic < TOPICS; topic++) put_topic(&page, charts, topic);
    if (analysis->pairs.are_the_question && !leads_with_verdicts(analysis) && !is_brief(analysis))
        put_verdicts(&page);
    put_results(&page);
    put_workloads(&page);
    put_contenders(&page);
    put_method(&page);
    close_part(&page, PART_PAGE);
}
