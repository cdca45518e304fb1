/* The report as an argument: the answer, why, the worst case, what the remedy costs, and what is
 * faster still. A part that the run has nothing for is left out. */
#include "page.h"
#include "report/findings.h"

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
    Pairs pairs = find_pairs(page->summary);
    bool folded = pairs.count > 1;
    put(page, PART_HEADING, "Verdicts");
    put(page, pairs.gate_failed ? PART_WARNING : PART_HEADLINE, gate_phrase(&pairs).text);
    put_table(page, overall_table(page->summary, &pairs, FOR_PAGE));
    put(page, PART_NOTE, verdicts_preface(page->summary, &pairs).text);
    for (size_t i = 0; i < pairs.count; i++) {
        Table table = pair_table(page->summary, &pairs.pairs[i], SIZE_MAX, FOR_PAGE);
        if (folded) {
            open_part(page, PART_FOLD);
            put(page, PART_FOLD_TITLE, table.title.text);
            table.title = label("%s", "");
        }
        put_table(page, table);
        if (folded) close_part(page, PART_FOLD);
    }
    pairs_free(&pairs);
}

/* One finding is a paragraph, and more are a list. The answer's first stands out. */
static void put_findings(const Page *page, const Findings *findings, Topic topic) {
    const Finding *all = findings->findings;
    size_t first = 0, count = 0;
    for (size_t i = 0; i < findings->count; i++)
        if (all[i].topic == topic && count++ == 0) first = i;
    if (count == 0) return;
    if (count == 1 || topic == TOPIC_ANSWER)
        put(page, topic == TOPIC_ANSWER ? PART_HEADLINE : PART_PARAGRAPH, all[first++].sentence);
    if (count == 1) return;
    open_part(page, PART_LIST);
    for (size_t i = first; i < findings->count; i++)
        if (all[i].topic == topic) put(page, PART_ITEM, all[i].sentence);
    close_part(page, PART_LIST);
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
    add_why_in_text(page->summary, &picture);
    if (picture.size > 0) page->markup->code(page->text, text_string(&picture));
    text_free(&picture);
}

static Table cost_table(const Summary *summary) {
    const Story *story = story_of(summary);
    Table table = {
        .note = label(
            "A ratio is taken round by round, so it may differ from that of the two medians.")};
    add_column(&table, ALIGN_LEFT, "scenario");
    add_column(&table, ALIGN_RIGHT, story->leads[LEAD_PLAIN]);
    add_column(&table, ALIGN_RIGHT, story->leads[LEAD_MENDED]);
    add_column(&table, ALIGN_PROSE, label("%s is", story->leads[LEAD_MENDED]).text);
    for (size_t i = 0; i < summary->scenario_count; i++) {
        if (isnan(remedy_cost(summary, i))) continue;
        const Result *plain = result_of(summary, i, find_lead(summary, LEAD_PLAIN)),
                     *mended = result_of(summary, i, find_lead(summary, LEAD_MENDED));
        add_entry(&table, scenario_label(&summary->scenarios[i]).text);
        add_entry(&table, time_phrase(plain).text);
        add_entry(&table, time_phrase(mended).text);
        add_entry(&table, speedup_phrase(paired_speedup(mended, plain)).text);
    }
    return table;
}

static void put_topic(const Page *page, const Findings *findings, const Charts *charts,
                      Topic topic) {
    const Summary *summary = page->summary;
    bool argued = headline_scenario(summary) != NOT_FOUND;
    const char *const headings[TOPICS] = {
        [TOPIC_ANSWER] = page->paired ? "What else to know" : "The answer",
        [TOPIC_WHY] = "Why",
        [TOPIC_WORST] = "The worst case",
        [TOPIC_COST] = story_of(summary)->cost_heading,
        [TOPIC_FASTER] = argued ? "What is faster still" : "What wins where"};
    size_t start = page->text->size;
    put(page, PART_HEADING, headings[topic]);
    size_t body = page->text->size;
    if (topic == TOPIC_WHY && !put_charts(page, charts, topic)) put_why_in_text(page);
    put_findings(page, findings, topic);
    if (topic == TOPIC_COST && argued) put_table(page, cost_table(summary));
    if (topic != TOPIC_WHY) put_charts(page, charts, topic);
    if (topic == TOPIC_WORST) put_table(page, ranking_table(summary, FOR_PAGE));
    if (page->text->size == body) page->text->size = start;
}

void write_page(const Summary *summary, const Charts *charts, const Markup *markup, Text *text) {
    Page page = {summary, markup, text, is_paired(summary)};
    Findings findings = find_findings(summary);
    if (markup->start) markup->start(text);
    open_part(&page, PART_PAGE);
    put(&page, PART_TITLE, "boggle-bench report");
    for (size_t i = 0; i < charts->warnings.count; i++)
        put(&page, PART_WARNING, warning_phrase(charts->warnings.items[i]).text);
    put(&page, PART_PARAGRAPH,
        label("%s This run timed ways of finding out, and checked every answer.",
              story_of(summary)->question)
            .text);
    put(&page, PART_NOTE, label("Measured on %s.", machine_phrase(&summary->run).text).text);
    put(&page, PART_NOTE, word_list_phrase(&summary->run).text);
    if (charts->has_programs) put(&page, PART_NOTE, PROGRAM_NOTE);
    if (page.paired) put_verdicts(&page);
    for (Topic topic = TOPIC_ANSWER; topic < TOPICS; topic++)
        put_topic(&page, &findings, charts, topic);
    put_appendix(&page);
    close_part(&page, PART_PAGE);
    findings_free(&findings);
}
