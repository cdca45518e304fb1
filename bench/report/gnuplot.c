/* Driving gnuplot. The script goes in on stdin and the picture comes out on stdout, so it never
 * sees a file name. */
#include "base/embedded.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "charts.h"
#include "phrases.h"
#include "process/process.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In single quotes gnuplot expands no backtick, macro or escape. A quote or backslash could confuse
 * the scan that looks for those, so they are joined on as octal escapes, as is a line break. */
void gnuplot_string(Text *data, const char *string) {
    text_add(data, "'");
    for (; *string; string++)
        if (strchr("'\\\n", *string))
            text_printf(data, "'.\"\\%03o\".'", (unsigned)*string);
        else
            text_append(data, string, 1);
    text_add(data, "'");
}

void gnuplot_item(Text *data, const char *name, size_t index, const char *string) {
    text_printf(data, "%s[%zu] = ", name, index + 1);
    gnuplot_string(data, string);
    text_add(data, "\n");
}

/* A built-in solver keeps its place in the palette in every run. */
static size_t palette_place(const Summary *summary, size_t contender, size_t *spare) {
    const ContenderInfo *who = &summary->contenders[contender];
    static const char *const names[] = {"naive", "pruned", "dp",   "bitset",
                                        "simd",  "sparse", "auto", "dp-iterative"};
    for (size_t place = 0; place < COUNT_OF(names); place++)
        if (!who->is_program && strcmp(names[place], who->name) == 0) return place;
    return COUNT_OF(names) + (*spare)++;
}

void gnuplot_contenders(Text *data, const Summary *summary, size_t name_width) {
    /* Okabe and Ito's colours for colour-blind readers, then four of Paul Tol's. */
    static const unsigned colours[] = {0xD55E00, 0xE69F00, 0x0072B2, 0x009E73, 0xCC79A7, 0x56B4E9,
                                       0x333333, 0x882255, 0x999933, 0x332288, 0x44AA99};
    static const int points[] = {7, 9, 5, 13, 11, 14, 6, 4, 10, 12, 15};
    size_t count = summary->contender_count, spare = 0;
    text_printf(data, "contenders = %zu\n", count);
    text_add(data, "array name[contenders]\narray colour[contenders]\narray point[contenders]\n");
    for (size_t i = 0; i < count; i++) {
        size_t place = palette_place(summary, i, &spare) % COUNT_OF(colours);
        gnuplot_item(data, "name", i, contender_label_within(summary, i, name_width).text);
        text_printf(data, "colour[%zu] = %u\npoint[%zu] = %d\n", i + 1, colours[place], i + 1,
                    points[place]);
    }
}

static Label tick_label(int power, Measure measure) {
    static const char *const times[] = {" ns", " µs", " ms", " s"}, *const counts[] = {"", "k", "M",
                                                                                       "G"};
    int unit = power < 0 ? 0 : power > 11 ? 3 : power / 3;
    return label("%g%s", pow(10, power - 3 * unit),
                 (measure == MEASURE_TIME ? times : counts)[unit]);
}

void gnuplot_log_axis(Text *data, const char *axis, double low, double high, Measure measure,
                      int most) {
    int first = (int)floor(log10(low)), last = (int)floor(log10(high)) + 1;
    int every = (last - first) / most + 1;
    text_printf(data, "set logscale %s\nset %srange [0.999e%d:1.001e%d]\nset %stics (", axis, axis,
                first, last, axis);
    const char *comma = "";
    for (int power = first; power <= last; power++) {
        if (power % every != 0) continue;
        text_printf(data, "%s'%s' 1e%d", comma, tick_label(power, measure).text, power);
        comma = ", ";
    }
    text_printf(data, ")\n%s_low = 1e%d\n", axis, first);
}

static void write_script(const Chart *chart, bool png, Text *script) {
    enum { TITLE_WIDTH = 58, TITLE_LINE = 22 };
    Text title = {0};
    text_add_wrapped(&title, chart->title.text, TITLE_WIDTH, "");
    int header = 50 + TITLE_LINE;
    for (size_t i = 0; i < title.size; i++) header += title.bytes[i] == '\n' ? TITLE_LINE : 0;
    int footnote = chart->has_programs ? TITLE_LINE : 0;
    header += footnote;
    text_printf(script, "png = %d\nwidth = %d.0\nheight = %d.0\nheader = %d\ntitle = ", png,
                CHART_WIDTH, chart->height + header, header);
    gnuplot_string(script, text_string(&title));
    text_add(script, "\nsubtitle = ");
    gnuplot_string(script, chart->subtitle.text);
    text_printf(script, "\nfootnote = %d\n%s", footnote, embedded_style_gp);
    text_append(script, chart->data.bytes, chart->data.size);
    text_add(script, chart->script);
    text_free(&title);
}

/* A gnuplot that is missing or fails costs only the charts, and clears `usable`. */
static bool draw(Chart *chart, const char *folder, bool png, bool *usable, Error *error) {
    char *command[] = {"gnuplot", "-d", NULL}; /* -d: without the user's own settings */
    Text script = {0};
    Outcome outcome;
    write_script(chart, png, &script);
    Launch launch = {
        .command = command, .most_output = 1 << 28, .limits = {.seconds = 60, .core = ANY_CORE}};
    bool sound = process_run_on(launch, &script, &outcome, error);
    text_free(&script);
    if (!sound) return false;
    *usable = ended_well(outcome.ending) && outcome.output.size > 0;
    if (outcome.ending.cause == ENDED_UNSTARTED)
        note("no charts: install gnuplot, then run `boggle-bench report %s`", folder);
    else if (!*usable)
        note("gnuplot could not draw %s: %s", chart->name.text, outcome_label(&outcome).text);
    else
        sound = write_file(folder, label("%s.%s", chart->name.text, png ? "png" : "svg").text,
                           &outcome.output, error);
    if (*usable && !png) text_append(&chart->svg, outcome.output.bytes, outcome.output.size);
    outcome_free(&outcome);
    return sound;
}

bool draw_charts(Charts *charts, const char *folder, bool png, Error *error) {
    bool usable = true;
    for (int as_png = 0; as_png <= png; as_png++)
        for (size_t i = 0; usable && i < charts->count; i++)
            if (!draw(&charts->charts[i], folder, as_png, &usable, error)) return false;
    return true;
}
