#include "gnuplot.h"

#include "analysis/summary.h"
#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "base/text.h"
#include "chart_data.h"
#include "charts.h"
#include "fonts.h"
#include "process/cores.h"
#include "process/ending.h"
#include "process/process.h"
#include "report/phrases.h"
#include "runfolder/run.h"

#include <math.h>
#include <string.h>

typedef enum { LINE_TITLE, LINE_NOTE, LINE_WARNING } LineKind;

/* A picture is laid out in the pixels of an SVG, and then magnified. */
typedef struct {
    int width, height;
    int header, footer; /* the parts with the title and with the note */
    double scale;
    Text titles; /* in gnuplot's language */
} ChartLayout;

/* Adds lines of text to the header or, for a note, to the footer. */
static void add_lines(ChartLayout *layout, LineKind kind, const char *string) {
    enum { MARGINS = 24 };
    static const struct {
        int character_width, height; /* in tenths of a pixel, on average; in pixels */
        const char *look;
    } kinds[] = {[LINE_TITLE] = {105, 24, "bold(18) textcolor rgb ink"},
                 [LINE_NOTE] = {74, 18, "font(14) textcolor rgb faint"},
                 [LINE_WARNING] = {86, 20, "bold(14) textcolor rgb alarm"}};
    int *part = kind == LINE_NOTE ? &layout->footer : &layout->header;
    Text wrapped = {0};
    text_add_wrapped(&wrapped, string,
                     (size_t)(10 * (layout->width - MARGINS) / kinds[kind].character_width), "");
    char *rest = NULL;
    for (char *line = strtok_r(text_string(&wrapped), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        *part += kinds[kind].height;
        text_add(&layout->titles, "set label ");
        gnuplot_string(&layout->titles, line);
        text_printf(&layout->titles, " at screen across(12), up(%s - %d) left font %s\n",
                    kind == LINE_NOTE ? "footer" : "height", *part - 10, kinds[kind].look);
    }
    text_free(&wrapped);
}

static ChartLayout lay_out(const Analysis *analysis, const Chart *chart, PictureKind kind,
                           int width) {
    enum { ABOVE_TITLES = 8, BELOW_TITLES = 16, PNG_SCALE = 2 };
    const Summary *summary = &analysis->summary;
    ChartLayout layout = {.width = width, .header = ABOVE_TITLES, .scale = PNG_SCALE};
    Label note = chart->note;
    if (kind >= PICTURE_PNG && !chart->is_exact) { /* else the report around it says this, once */
        add_lines(&layout, LINE_WARNING, warning_phrase(analysis).text);
        if (summary->first_program != NOT_FOUND) {
            const ContenderInfo *who = &summary->run.contenders[summary->first_program];
            note = label("%s; %s%s start-up", note.text, who->is_marked ? PROGRAM_MARK " " : "",
                         who->includes_start_up ? "with" : "no");
        }
    }
    add_lines(&layout, LINE_TITLE, chart->title.text);
    add_lines(&layout, LINE_NOTE, note.text);
    layout.header += BELOW_TITLES;
    layout.height = layout.header + layout.footer +
                    (kind == PICTURE_NARROW ? chart->narrow_height : chart->height);
    return layout;
}

/* The smallest layout of 16:9 that holds the chart, since that is magnified most. */
static ChartLayout lay_out_slide(const Analysis *analysis, const Chart *chart) {
    enum { SLIDE_PIXELS = 1920, LEAST_WIDTH = 640 };
    for (int unit = (int)fmax(LEAST_WIDTH, chart->width + 15) / 16;; unit++) {
        ChartLayout layout = lay_out(analysis, chart, PICTURE_SLIDE, 16 * unit);
        layout.height = 9 * unit;
        layout.scale = (double)SLIDE_PIXELS / layout.width;
        if (layout.header + layout.footer + chart->slide_height <= layout.height) return layout;
        text_free(&layout.titles);
    }
}

static void write_script(const Analysis *analysis, const Chart *chart, PictureKind kind,
                         Text *script) {
    int width = kind == PICTURE_NARROW ? NARROW_WIDTH : chart->width;
    ChartLayout layout = kind == PICTURE_SLIDE ? lay_out_slide(analysis, chart)
                                               : lay_out(analysis, chart, kind, width);
    text_printf(
        script,
        "png = %d\nscale = %.9f\nwidth = %d.0\nheight = %d.0\nheader = %d\nfooter = %d\n%s%s",
        kind >= PICTURE_PNG, layout.scale, layout.width, layout.height, layout.header,
        layout.footer, embedded_style_gp, text_string(&layout.titles));
    text_append(script, chart->data.bytes, chart->data.size);
    text_add(script, chart->script);
    text_free(&layout.titles);
}

static bool run_gnuplot(const Text *script, Outcome *outcome, Error *error) {
    char *command[] = {"gnuplot", "-d", NULL}; /* -d: without the user's own settings */
    Launch launch = {
        .command = command, .most_output = 1 << 28, .limits = {.seconds = 60, .core = ANY_CORE}};
    return process_run(launch, script, outcome, error);
}

bool require_gnuplot(Error *error) {
    Text script = {0};
    Outcome outcome;
    text_add(&script, "set terminal pngcairo\n");
    bool ran = run_gnuplot(&script, &outcome, error);
    text_free(&script);
    if (!ran) return false;
    bool works = ended_well(outcome.ending);
    outcome_free(&outcome);
    return works || fail(error, "slides need gnuplot 5.4 or later, with its pngcairo terminal");
}

/* A gnuplot that is missing or fails costs only the charts, and clears `usable`. With no
 * folder, no file is written. */
static bool draw(const Analysis *analysis, Chart *chart, const char *folder, PictureKind kind,
                 bool *usable, Error *error) {
    static const char *const endings[] = {".svg", ".svg", ".png", "-slide.png"};
    if (kind == PICTURE_NARROW && chart->narrow_height == 0) return true;
    bool png = kind >= PICTURE_PNG;
    Label file = label("%s%s", chart->name.text, endings[kind]);
    Text script = {0};
    Outcome outcome;
    write_script(analysis, chart, kind, &script);
    if (png) replace_missing_characters(&script);
    bool sound = run_gnuplot(&script, &outcome, error);
    text_free(&script);
    if (!sound) return false;
    *usable = ended_well(outcome.ending) && outcome.output.size > 0;
    if (*usable) {
        if (folder && kind != PICTURE_NARROW)
            sound = write_file(folder, file.text, &outcome.output, error);
        if (!png)
            text_append(kind == PICTURE_SVG ? &chart->svg : &chart->narrow_svg,
                        outcome.output.bytes, outcome.output.size);
    } else if (outcome.ending.cause == ENDED_UNSTARTED) {
        note("for charts, install gnuplot 5.4 or later (see the report)");
    } else {
        note("gnuplot could not draw %s: %s", file.text, outcome_label(&outcome).text);
        note("charts need gnuplot 5.4 or later%s",
             png ? ", and PNG needs its pngcairo terminal" : "");
    }
    outcome_free(&outcome);
    return sound;
}

bool draw_charts(const Analysis *analysis, Charts *charts, const char *folder,
                 const bool wanted[PICTURE_KINDS], Error *error) {
    bool usable = true;
    for (PictureKind kind = 0; kind < PICTURE_KINDS; kind++)
        for (size_t i = 0; wanted[kind] && usable && i < charts->count; i++)
            if (!draw(analysis, &charts->charts[i], folder, kind, &usable, error)) return false;
    return true;
}

bool draw_bare_chart(const Analysis *analysis, Chart *chart, Error *error) {
    static const bool wanted[PICTURE_KINDS] = {[PICTURE_SVG] = true, [PICTURE_NARROW] = true};
    Label title = chart->title;
    chart->title = chart->note = label("%s", "");
    bool sound = draw_charts(analysis, &(Charts){chart, 1}, NULL, wanted, error);
    chart->title = title;
    return sound;
}
