/* The table that ends a run. A small run is shown in full. A large one gets a line for each
 * scenario, and in full only the scenario where the solvers differ most. */
#include "base/terminal.h"
#include "laws.h"
#include "phrases.h"
#include "report.h"

#include <math.h>

enum { MOST_IN_FULL = 100, TEXT_WIDTH = 92, BAR_WIDTH = 14, TIME_WIDTH = 10, LAWS_SHOWN = 4 };

static int name_width(const Summary *summary) {
    size_t width = 6;
    for (size_t i = 0; i < summary->contender_count; i++) {
        size_t needed = string_width(contender_label(summary, i).text);
        if (needed > width) width = needed;
    }
    return (int)width;
}

static void end_line(Text *text) {
    while (text->size > 0 && text->bytes[text->size - 1] == ' ') text->size--;
    text_add(text, "\n");
}

static void add_heading(Text *text, const char *heading) {
    text_printf(text, "\n%s%s%s\n", style(BOLD), heading, style(PLAIN));
}

/* The same scale in every run: 1 ns to 10 s. */
static void add_bar(const Result *result, Text *text) {
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    double ns = has_time(result) ? result->ns.value : result->bound_ns;
    size_t length = isnan(ns) ? 0 : (size_t)(8 * BAR_WIDTH * fmin(1, fmax(0.01, log10(ns) / 10)));
    text_repeat(text, "█", length / 8);
    text_add(text, eighths[length % 8]);
    text_repeat(text, " ", BAR_WIDTH - (length + 7) / 8);
}

static void add_columns(Text *text, int width, const char *name, const char *time,
                        const char *spread, const char *steps) {
    text_add(text, "  ");
    text_add_padded(text, name, -width);
    text_add_padded(text, time, TIME_WIDTH + 2);
    text_add_padded(text, spread, 7);
    text_add_padded(text, steps, 14);
    text_add(text, "  ");
}

static void add_scenario(const Summary *summary, size_t scenario, bool with_header, Text *text) {
    int width = name_width(summary);
    add_heading(text, scenario_label(&summary->scenarios[scenario]).text);
    if (with_header) {
        text_add(text, style(DIM));
        add_columns(text, width, "solver", "time a word", "95%", "steps a word");
        text_add_padded(text, "log time", -BAR_WIDTH);
        text_printf(text, " speedup over %s%s\n", run_meta(&summary->run, "baseline", NULL),
                    style(PLAIN));
    }
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        const Result *result = result_of(summary, scenario, contender);
        add_columns(text, width, contender_label(summary, contender).text, time_phrase(result).text,
                    spread_phrase(result).text, steps_phrase(result).text);
        add_bar(result, text);
        text_add(text, " ");
        add_remarks(summary, scenario, contender, text);
        end_line(text);
    }
}

static void add_matrix_entry(const Summary *summary, size_t scenario, size_t contender,
                             Text *text) {
    const Result *result = result_of(summary, scenario, contender);
    bool same = contender != summary->baseline && interval_holds(result->speedup, 1);
    bool few = has_time(result) && isnan(result->ns.low);
    Label time = result->status == STATUS_UNSUPPORTED ? label("unsupp.") : time_phrase(result);
    text_add(text, style(contender == fastest_in(summary, scenario, NOT_FOUND) ? GOOD
                         : result->status >= STATUS_CRASH                      ? BAD
                         : has_time(result)                                    ? PLAIN
                                                                               : DIM));
    text_add_padded(text, label("%s%s", same ? "=" : few ? "~" : "", time.text).text, TIME_WIDTH);
    text_add(text, style(PLAIN));
}

static void add_matrix(const Summary *summary, Text *text) {
    add_heading(text, "Time a word");
    text_printf(text, "%s%-10s %9s %7s %6s", style(DIM), "workload", "board", "letters", "words");
    for (size_t contender = 0; contender < summary->contender_count; contender++)
        text_add_padded(text, contender_label_within(summary, contender, 8).text, TIME_WIDTH);
    text_printf(text, "%s\n", style(PLAIN));
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        Shape shape = summary->scenarios[scenario].shape;
        text_add_padded(text, shortened(summary->scenarios[scenario].workload, 10).text, -10);
        text_printf(text, " %9s %7zu %6zu", label("%dx%d", shape.rows, shape.cols).text,
                    shape.length, shape.count);
        for (size_t contender = 0; contender < summary->contender_count; contender++)
            add_matrix_entry(summary, scenario, contender, text);
        end_line(text);
    }
    text_printf(
        text,
        "%s= no difference found from %s   ~ too few rounds for an interval   > timed out%s\n",
        style(DIM), run_meta(&summary->run, "baseline", NULL), style(PLAIN));
}

static void add_laws(const Summary *summary, const Sweep *sweep, Text *text) {
    add_heading(text, growth_heading(summary, sweep).text);
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        text_add(text, "  ");
        text_add_padded(text, label("%s:", contender_label(summary, contender).text).text,
                        -name_width(summary) - 2);
        text_printf(text, "%s\n", growth_phrase(summary, sweep, contender).text);
    }
}

static void add_findings(const Summary *summary, Text *text) {
    Findings findings = find_findings(summary);
    add_heading(text, "Findings");
    for (size_t i = 0; i < findings.count; i++) {
        text_add(text, "- ");
        text_add_wrapped(text, findings.sentences[i], TEXT_WIDTH, "  ");
        text_add(text, "\n");
    }
    findings_free(&findings);
    if (summary->first_program == NOT_FOUND) return;
    text_add(text, "\n");
    text_add_wrapped(text, PROGRAM_NOTE, TEXT_WIDTH, "  ");
    text_add(text, "\n");
}

void terminal_view(const Summary *summary, Text *text) {
    text_printf(text, "%s%s, timer %s ns%s\n", style(DIM), machine_phrase(&summary->run).text,
                run_meta(&summary->run, "timer_resolution_ns", NULL), style(PLAIN));
    bool in_full = summary->scenario_count * summary->contender_count <= MOST_IN_FULL;
    for (size_t scenario = 0; in_full && scenario < summary->scenario_count; scenario++)
        add_scenario(summary, scenario, scenario == 0, text);
    if (!in_full) add_matrix(summary, text);
    size_t laws = 0;
    for (size_t i = 0; i < summary->sweep_count; i++)
        if (summary->sweeps[i].count > 2 && laws++ < LAWS_SHOWN)
            add_laws(summary, &summary->sweeps[i], text);
    if (laws > LAWS_SHOWN)
        text_printf(text, "\n%zu more sweeps are in growth.csv.\n", laws - LAWS_SHOWN);
    if (!in_full) add_scenario(summary, widest_scenario(summary), true, text);
    add_findings(summary, text);
}
