/* Driving gnuplot. The script goes in on stdin and the picture comes out on stdout, so it never
 * sees a file name. */
#include "base/files.h"
#include "base/terminal.h"
#include "charts.h"
#include "process/process.h"

#include <string.h>

typedef enum { LINE_TITLE, LINE_NOTE, LINE_WARNING } LineKind;

/* Adds lines of text at the top of the chart, below `top` pixels, which it moves down past them. */
static void add_heading(const Chart *chart, LineKind kind, const char *string, int *top,
                        Text *script) {
    enum { MARGINS = 24 };
    static const struct {
        int character_width, height; /* in tenths of a pixel, on average; in pixels */
        const char *look;
    } kinds[] = {[LINE_TITLE] = {105, 24, "bold(18) textcolor rgb ink"},
                 [LINE_NOTE] = {76, 20, "font(14) textcolor rgb faint"},
                 [LINE_WARNING] = {86, 20, "bold(14) textcolor rgb alarm"}};
    Text wrapped = {0};
    add_wrapped(&wrapped, string,
                (size_t)(10 * (chart->width - MARGINS) / kinds[kind].character_width), "");
    char *rest = NULL;
    for (char *line = strtok_r(text_string(&wrapped), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        *top += kinds[kind].height;
        text_add(script, "set label ");
        gnuplot_string(script, line);
        text_printf(script, " at screen across(12), 1 - up(%d) left font %s\n", *top - 10,
                    kinds[kind].look);
    }
    text_free(&wrapped);
}

static void write_script(const Charts *charts, const Chart *chart, bool png, Text *script) {
    Text headings = {0};
    int header = 8;
    add_heading(chart, LINE_WARNING, charts->warning.text, &header, &headings);
    add_heading(chart, LINE_TITLE, chart->title.text, &header, &headings);
    add_heading(chart, LINE_NOTE, chart->subtitle.text, &header, &headings);
    if (charts->has_programs && chart->topic != TOPIC_WHY)
        add_heading(chart, LINE_NOTE, PROGRAM_NOTE, &header, &headings);
    header += 16;
    text_printf(script, "png = %d\nwidth = %d.0\nheight = %d.0\nheader = %d\n%s%s", png,
                chart->width, chart->height + header, header, embedded_style_gp,
                text_string(&headings));
    text_append(script, chart->data.bytes, chart->data.size);
    text_add(script, chart->script);
    text_free(&headings);
}

/* A gnuplot that is missing or fails costs only the charts, and clears `usable`. */
static bool draw(const Charts *charts, Chart *chart, const char *folder, bool png, bool *usable,
                 Error *error) {
    char *command[] = {"gnuplot", "-d", NULL}; /* -d: without the user's own settings */
    Launch launch = {
        .command = command, .most_output = 1 << 28, .limits = {.seconds = 60, .core = ANY_CORE}};
    Label file = label("%s.%s", chart->name.text, png ? "png" : "svg");
    Text script = {0};
    Outcome outcome;
    write_script(charts, chart, png, &script);
    bool sound = process_run_on(launch, &script, &outcome, error);
    text_free(&script);
    if (!sound) return false;
    *usable = ended_well(outcome.ending) && outcome.output.size > 0;
    if (*usable) {
        sound = write_file(folder, file.text, &outcome.output, error);
    } else if (outcome.ending.cause == ENDED_UNSTARTED) {
        note("no charts: install gnuplot 5.4 or later, and then run");
        note("`boggle-bench report %s`", folder);
    } else {
        note("gnuplot could not draw %s: %s", file.text, outcome_label(&outcome).text);
        note("charts need gnuplot 5.4 or later%s",
             png ? ", and PNG needs its pngcairo terminal" : "");
    }
    if (*usable && !png) text_append(&chart->svg, outcome.output.bytes, outcome.output.size);
    outcome_free(&outcome);
    return sound;
}

bool draw_charts(Charts *charts, const char *folder, bool png, Error *error) {
    bool usable = true;
    for (int as_png = 0; as_png <= png; as_png++)
        for (size_t i = 0; usable && i < charts->count; i++)
            if (!draw(charts, &charts->charts[i], folder, as_png, &usable, error)) return false;
    return true;
}
