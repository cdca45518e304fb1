#include "page.h"
#include "base/memory.h"
#include "laws.h"
#include "phrases.h"

#include <math.h>
#include <string.h>

typedef struct {
    const Summary *summary;
    const Markup *markup;
    Text *text;
} Page;

static void open_part(const Page *page, Part part) {
    text_add(page->text, page->markup->parts[part].open);
}

static void close_part(const Page *page, Part part) {
    text_add(page->text, page->markup->parts[part].close);
}

static void put(const Page *page, Part part, const char *text) {
    open_part(page, part);
    (part == PART_FOLD_TITLE ? html_text : page->markup->text)(page->text, text);
    close_part(page, part);
}

static void put_row(const Page *page, const char *const *cells, const char *alignment) {
    page->markup->row(page->text, cells, alignment, false);
}

static void open_table(const Page *page, const char *const *header, const char *alignment) {
    open_part(page, PART_TABLE);
    page->markup->row(page->text, header, alignment, true);
}

static void put_findings(const Page *page) {
    Findings findings = find_findings(page->summary);
    put(page, PART_HEADING, "Findings");
    open_part(page, PART_LIST);
    for (size_t i = 0; i < findings.count; i++) put(page, PART_ITEM, findings.sentences[i]);
    close_part(page, PART_LIST);
    findings_free(&findings);
    if (page->summary->first_program != NOT_FOUND) put(page, PART_PARAGRAPH, PROGRAM_NOTE);
}

static void put_charts(const Page *page, const Charts *charts) {
    if (charts->count == 0 || charts->charts[0].svg.size == 0) return;
    put(page, PART_HEADING, "Charts");
    open_part(page, PART_GALLERY);
    for (size_t i = 0; i < charts->count; i++)
        if (charts->charts[i].svg.size > 0) page->markup->figure(page->text, &charts->charts[i]);
    close_part(page, PART_GALLERY);
}

static void put_result(const Page *page, size_t scenario, size_t contender) {
    const Result *result = result_of(page->summary, scenario, contender);
    Label name = contender_label(page->summary, contender), time = time_phrase(result);
    Label spread = spread_phrase(result), steps = steps_phrase(result), setup = {""}, peak = {""};
    if (result->setup_ns > 0) setup = time_label(result->setup_ns);
    if (!isnan(result->peak_kib)) peak = memory_label(result->peak_kib);
    Text remarks = {0};
    add_remarks(page->summary, scenario, contender, &remarks);
    put_row(page,
            (const char *[]){name.text, time.text, spread.text, text_string(&remarks), steps.text,
                             setup.text, peak.text},
            "lrrlrrr");
    text_free(&remarks);
}

static void put_scenario(const Page *page, size_t scenario) {
    Label against = label("against %s", run_meta(&page->summary->run, "baseline", NULL));
    put(page, PART_SUBHEADING, scenario_label(&page->summary->scenarios[scenario]).text);
    open_table(page,
               (const char *[]){"solver", "time a word", "95%", against.text, "steps a word",
                                "setup", "memory"},
               "lrrlrrr");
    for (size_t contender = 0; contender < page->summary->contender_count; contender++)
        put_result(page, scenario, contender);
    close_part(page, PART_TABLE);
}

static bool same_workload(const Summary *summary, size_t a, size_t b) {
    return strcmp(summary->scenarios[a].workload, summary->scenarios[b].workload) == 0;
}

static bool is_first_of_workload(const Summary *summary, size_t scenario) {
    for (size_t earlier = 0; earlier < scenario; earlier++)
        if (same_workload(summary, earlier, scenario)) return false;
    return true;
}

/* A large run's tables are folded away, one fold a workload. */
static void put_results(const Page *page) {
    enum { MOST_UNFOLDED = 8 };
    const Summary *summary = page->summary;
    bool folded = summary->scenario_count > MOST_UNFOLDED;
    if (summary->scenario_count == 0) return;
    put(page, PART_HEADING, "Results");
    put(page, PART_PARAGRAPH,
        "A scenario is one workload at one size. Times are medians over the rounds, and include "
        "preparing the board. A speedup is the median of the ratios within each round; its 95% "
        "interval is in brackets, and needs six rounds or more.");
    for (size_t first = 0; first < summary->scenario_count; first++) {
        if (!is_first_of_workload(summary, first)) continue;
        if (folded) open_part(page, PART_FOLD);
        if (folded) put(page, PART_FOLD_TITLE, summary->scenarios[first].workload);
        for (size_t scenario = first; scenario < summary->scenario_count; scenario++)
            if (same_workload(summary, first, scenario)) put_scenario(page, scenario);
        if (folded) close_part(page, PART_FOLD);
    }
}

static void put_laws(const Page *page) {
    const Summary *summary = page->summary;
    if (summary->sweep_count > 0) put(page, PART_HEADING, "Growth laws");
    for (size_t i = 0; i < summary->sweep_count; i++) {
        const Sweep *sweep = &summary->sweeps[i];
        put(page, PART_SUBHEADING, growth_heading(summary, sweep).text);
        open_table(page, (const char *[]){"solver", "time", "steps"}, "lll");
        for (size_t contender = 0; contender < summary->contender_count; contender++) {
            Label name = contender_label(summary, contender), laws[] = {{""}, {"not counted"}};
            for (Measure measure = MEASURE_TIME; measure <= MEASURE_STEPS; measure++)
                if (measure == MEASURE_TIME || !summary->contenders[contender].is_program)
                    laws[measure] =
                        fit_phrase(fit_of(sweep, contender, measure), sweep->axis, measure);
            put_row(page, (const char *[]){name.text, laws[0].text, laws[1].text}, "lll");
        }
        close_part(page, PART_TABLE);
    }
}

static void put_workloads(const Page *page) {
    const Run *run = &page->summary->run;
    put(page, PART_HEADING, "Workloads");
    open_part(page, PART_GALLERY);
    for (size_t i = 0; i < run->meta_count; i++) {
        const char *name = meta_row_name(&run->meta[i], "workload");
        if (!name) continue;
        open_part(page, PART_CARD);
        put(page, PART_SUBHEADING, name);
        page->markup->board(page->text, run_meta(run, "board", name));
        put(page, PART_PARAGRAPH, label("A word: %s", run_meta(run, "word", name)).text);
        put(page, PART_PARAGRAPH, label("It %s.", run->meta[i].value).text);
        close_part(page, PART_CARD);
    }
    close_part(page, PART_GALLERY);
}

static void put_contenders(const Page *page) {
    const Summary *summary = page->summary;
    put(page, PART_HEADING, "Solvers");
    open_table(page, (const char *[]){"name", "idea, or command"}, "ll");
    for (size_t i = 0; i < summary->contender_count; i++) {
        const ContenderInfo *who = &summary->contenders[i];
        Label name = contender_label(summary, i);
        const char *idea =
            run_meta(&summary->run, who->is_program ? "program" : "solver", who->name);
        put_row(page, (const char *[]){name.text, idea}, "ll");
    }
    close_part(page, PART_TABLE);
}

static void put_method(const Page *page) {
    static const char *const keys[] = {"date",      "version",     "cpu",
                                       "system",    "vector_path", "compiler",
                                       "flags",     "pinned",      "timer_resolution_ns",
                                       "seed",      "rounds",      "timeout_seconds",
                                       "memory_mib"};
    const Run *run = &page->summary->run;
    put(page, PART_HEADING, "Reproducing this run");
    page->markup->code(page->text, run_meta(run, "reproduce", NULL));
    open_table(page, (const char *[]){"setting", "value"}, "ll");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        put_row(page, (const char *[]){keys[i], run_meta(run, keys[i], NULL)}, "ll");
    close_part(page, PART_TABLE);
}

void write_page(const Summary *summary, const Charts *charts, const Markup *markup, Text *text) {
    Page page = {summary, markup, text};
    if (markup->start) markup->start(text);
    open_part(&page, PART_PAGE);
    put(&page, PART_TITLE, "boggle-bench report");
    put(&page, PART_PARAGRAPH,
        "Can a word be traced on a grid of letters, moving to any of the eight neighbours, when a "
        "cell may be used again? This run timed ways of finding out, and checked every answer.");
    put(&page, PART_PARAGRAPH, label("Measured on %s.", machine_phrase(&summary->run).text).text);
    put_findings(&page);
    put_charts(&page, charts);
    put_results(&page);
    put_laws(&page);
    put_workloads(&page);
    put_contenders(&page);
    put_method(&page);
    close_part(&page, PART_PAGE);
}
