/* The end of the report: its tables for look-up, and how the run was made. */
#include "base/memory.h"
#include "page.h"
#include "report/pair_tables.h"
#include "report/result_tables.h"

#include <string.h>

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
    const Summary *summary = &page->analysis->summary;
    bool folded = summary->scenario_count > MOST_UNFOLDED;
    if (summary->scenario_count == 0) return;
    put(page, PART_HEADING, "Results");
    put(page, PART_PARAGRAPH,
        "A scenario is one workload at one size. A time includes preparing the board. A speedup is "
        "taken from the ratios within each round.");
    put(page, PART_NOTE, intervals_phrase(page->analysis).text);
    for (size_t first = 0; first < summary->scenario_count; first++) {
        if (!is_first_of_workload(summary, first)) continue;
        if (folded) open_part(page, PART_FOLD);
        if (folded) put(page, PART_FOLD_TITLE, summary->scenarios[first].workload);
        for (size_t scenario = first; scenario < summary->scenario_count; scenario++)
            if (same_workload(summary, first, scenario))
                put_table(page, scenario_table(page->analysis, scenario, false));
        if (folded) close_part(page, PART_FOLD);
    }
}

static void put_growth(const Page *page) {
    const Sweeps *sweeps = &page->analysis->sweeps;
    if (sweeps->count > 0) put(page, PART_HEADING, "Growth laws");
    for (size_t i = 0; i < sweeps->count; i++)
        put_table(page, growth_table(&page->analysis->summary, &sweeps->sweeps[i]));
}

static void put_workloads(const Page *page) {
    const Run *run = &page->analysis->summary.run;
    put(page, PART_HEADING, "Workloads");
    open_part(page, PART_GALLERY);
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
    close_part(page, PART_GALLERY);
}

static void put_contenders(const Page *page) {
    const Summary *summary = &page->analysis->summary;
    Table table = {0};
    add_column(&table, ALIGN_LEFT, "name");
    add_column(&table, ALIGN_PROSE, "idea, file or command");
    add_column(&table, ALIGN_PROSE, "compiled with");
    add_column(&table, ALIGN_PROSE, "one step");
    for (size_t i = 0; i < summary->contender_count; i++) {
        const ContenderInfo *who = &summary->run.contenders[i];
        add_field(&table, contender_label(who).text);
        add_field(&table, who->description);
        add_field(&table, build_phrase(who).text);
        add_field(&table, who->step);
    }
    put(page, PART_HEADING, "Solvers");
    put_table(page, table);
}

static void put_method(const Page *page) {
    static const char *const keys[] = {
        "date",   "version",     "commit",          "method",    "core",   "cpu",
        "system", "vector_path", "compiler",        "flags",     "pinned", "timer_resolution_ns",
        "seed",   "rounds",      "timeout_seconds", "memory_mib"};
    const Run *run = &page->analysis->summary.run;
    Table table = {0};
    add_column(&table, ALIGN_LEFT, "setting");
    add_column(&table, ALIGN_PROSE, "value");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!*run_meta(run, keys[i], NULL)) continue;
        add_field(&table, keys[i]);
        add_field(&table, run_meta(run, keys[i], NULL));
    }
    put(page, PART_HEADING, "Reproducing this run");
    page->markup->code(page->text, run_meta(run, "reproduce", NULL));
    put_table(page, table);
}

void put_appendix(const Page *page) {
    put_results(page);
    put_growth(page);
    put_workloads(page);
    put_contenders(page);
    put_method(page);
}
