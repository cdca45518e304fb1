/* The report as an argument: the answer, why, the worst case, what the improvement costs, and what
 * is faster still. A part that the run has nothing for is left out. */
#include "page.h"
#include "explore.h"
#include "report/pair_tables.h"
#include "report/result_tables.h"
#include "report/sentences.h"
#include "report/terminal/views.h"

void open_part(const Page *page, Part part) {
    text_add(page->text, page->markup->parts[part].open);
}

void close_part(const Page *page, Part part) {
    text_add(page->text, page->markup->parts[part].close);
}

void put(const Page *page, Part part, const char *text) {
    if (!*text) return;
    open_part(page, part);
    (part == PART_FOLD_TITLE ? html_text : page->markup->text)(page->text, text);
    close_part(page, part);
}

void put_table(const Page *page, Table table) {
    if (table_rows(&table) > 1) {
        put(page, PART_SUBHEADING, table.title.text);
        page->markup->table(page->text, &table);
        put(page, PART_NOTE, table.note.text);
    }
    table_free(&table);
}

static void put_verdicts(const Page *page) {
    const Analysis *analysis = page->analysis;
    const Pairs *pairs = &analysis->pairs;
    bool folded = pairs->count > 1;
    put(page, PART_HEADING, "Verdicts");
    put(page, pairs->gate == GATE_PASSED ? PART_HEADLINE : PART_WARNING,
        gate_phrase(analysis).text);
    if (folded) put_table(page, overall_table(analysis, true));
    if (!folded) put(page, PART_HEADLINE, overall_sentence(&analysis->summary, pairs->pairs).text);
    put(page, PART_NOTE, intervals_phrase(analysis).text);
    for (size_t i = 0; i < pairs->count; i++) {
        Table table = pair_table(&analysis->summary, &pairs->pairs[i], SIZE_MAX, false);
        if (folded) {
            open_part(page, PART_FOLD);
            put(page, PART_FOLD_TITLE, table.title.text);
            table.title = label("%s", "");
        }
        put_table(page, table);
        if (folded) close_part(page, PART_FOLD);
    }
}

/* The first answer stands out. */
static void put_findings(const Page *page, Topic topic) {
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

/* Returns whether there were any. */
static bool put_charts(const Page *page, const Charts *charts, Topic topic) {
    size_t before = page->text->size;
    for (size_t i = 0; i < charts->count; i++)
        if (charts->charts[i].topic == topic && charts->charts[i].svg.size > 0)
            page->markup->figure(page->text, &charts->charts[i]);
    return page->text->size > before;
}

static void put_why_in_text(const Page *page) {
    Text picture = {0};
    add_why_in_text(page->analysis, &picture);
    if (picture.size > 0) page->markup->code(page->text, text_string(&picture));
    text_free(&picture);
}

/* Where gnuplot could not draw the chart of the main sweep, the terminal's curve stands in. */
static void put_curve_in_text(const Page *page) {
    enum { WIDTH = 72 };
    Text curve = {0};
    print_curve(page->analysis, WIDTH, false, &curve);
    if (curve.size > 0) page->markup->code(page->text, text_string(&curve));
    text_free(&curve);
}

static void put_why(const Page *page, const Charts *charts) {
    size_t start = page->text->size;
    put(page, PART_HEADING, "Why");
    size_t body = page->text->size;
    if (!put_charts(page, charts, TOPIC_WHY)) put_why_in_text(page);
    put_findings(page, TOPIC_WHY);
    if (page->text->size == body) {
        page->text->size = start;
        put(page, PART_HEADING, "How the search works");
    }
    page->markup->link(page->text,
                       "Step through the search of naive, dp and bitset, where cells may be "
                       "reused, with a board and a word of your own.",
                       EXPLORE_FILE);
}

static void put_topic(const Page *page, const Charts *charts, Topic topic) {
    const Analysis *analysis = page->analysis;
    const char *const headings[TOPICS] = {
        [TOPIC_ANSWER] = analysis->pairs.are_the_question ? "What else to know" : "The answer",
        [TOPIC_WORST] = "The worst case",
        [TOPIC_COST] = analysis->summary.rule->lesson.overhead_heading,
        [TOPIC_FASTER] =
            analysis->headline != NOT_FOUND ? "What is faster still" : "What wins where"};
    size_t start = page->text->size;
    put(page, PART_HEADING, headings[topic]);
    size_t body = page->text->size;
    put_findings(page, topic);
    if (topic == TOPIC_ANSWER) put_table(page, headline_table(analysis));
    if (topic == TOPIC_COST) put_table(page, overhead_table(analysis));
    if (!put_charts(page, charts, topic) && topic == topic_of(analysis->sweeps.main_axis))
        put_curve_in_text(page);
    if (topic == TOPIC_WORST) put_table(page, ranking_table(analysis, false));
    if (page->text->size == body) page->text->size = start;
}

void write_page(const Analysis *analysis, const Charts *charts, const Markup *markup, Text *text) {
    const Run *run = &analysis->summary.run;
    Page page = {analysis, markup, text};
    if (markup->start) markup->start(text);
    open_part(&page, PART_PAGE);
    put(&page, PART_TITLE, "boggle-bench report");
    put(&page, PART_WARNING, charts->warning.text);
    put(&page, PART_PARAGRAPH,
        label("%s This run timed ways of finding out, and checked every answer.",
              analysis->summary.rule->lesson.question)
            .text);
    put(&page, PART_NOTE, label("Measured on %s.", machine_phrase(run).text).text);
    put(&page, PART_NOTE, word_list_phrase(run).text);
    if (charts->has_programs) put(&page, PART_NOTE, PROGRAM_NOTE);
    if (charts->count > 0 && charts->charts[0].svg.size == 0)
        put(&page, PART_NOTE,
            "The charts are missing, because they need gnuplot 5.4 or later. Its package is "
            "gnuplot-nox on Debian and Ubuntu, and gnuplot in Homebrew. Once it is installed, run "
            "\"boggle-bench report\" on this folder.");
    if (analysis->pairs.are_the_question) put_verdicts(&page);
    for (Topic topic = TOPIC_ANSWER; topic < TOPICS; topic++)
        if (topic == TOPIC_WHY)
            put_why(&page, charts);
        else
            put_topic(&page, charts, topic);
    put_appendix(&page);
    close_part(&page, PART_PAGE);
}
