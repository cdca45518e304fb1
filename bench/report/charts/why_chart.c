#include "why_chart.h"

#include "analysis/summary.h"
#include "base/label.h"
#include "boggle.h"
#include "chart_data.h"
#include "charts.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "runfolder/sample.h"
#include "solve/explain_counts.h"

#include <stddef.h>

bool has_repeating_example(const Analysis *analysis) {
    return analysis->example.words.count > 0 && analysis->has_repetition;
}

static Expansions example_of(const Analysis *analysis) {
    return expansions_of(&analysis->example.board, boggle_word(&analysis->example.words, 0));
}

static void add_square(size_t frame, int y, int x, double times, Text *data) {
    text_printf(data, "%zu %d %d", frame, y, x);
    gnuplot_heat(data, times);
    text_printf(data, " \"%s\"\n", times > 0 ? times_label(times).text : " ");
}

/* A frame for each letter, and then dp's. */
static void add_frames(const Expansions *expansions, Text *data) {
    size_t letters = expansions->letters;
    text_printf(data, "frames = %zu\narray caption[frames]\narray total[frames]\n", letters + 1);
    for (size_t n = 0; n < letters; n++) {
        gnuplot_item(data, "caption", n,
                     label("naive, letter %zu: %c", n + 1, expansions->word[n]).text);
        gnuplot_item(data, "total", n, plural(steps_at_letter(expansions, n).naive, "step").text);
    }
    gnuplot_item(data, "caption", letters, "dp, at any letter");
    gnuplot_item(data, "total", letters,
                 label("%s in all", plural(expansions->total.dp, "step").text).text);
    text_add(data, "$squares << END\n");
    for (int y = 0; y < JUDGE_SIDE; y++)
        for (int x = 0; x < JUDGE_SIDE; x++) {
            for (size_t n = 0; n < letters; n++)
                add_square(n, y, x, times_expanded(expansions, n, y, x), data);
            add_square(letters, y, x, is_ever_expanded(expansions, y, x), data);
        }
    text_add(data, "END\n");
}

bool why_chart(const Analysis *analysis, Chart *chart) {
    enum { FRAME_WIDTH = 190, FRAME_HEIGHT = 234, FRAMES_ACROSS = 5 }; /* two rows make 16:9 */
    if (!has_repeating_example(analysis)) return false;
    Expansions expansions = example_of(analysis);
    const char *workload = analysis->summary.scenarios[analysis->headline].workload;
    *chart = (Chart){
        .name = label("why"),
        .topic = TOPIC_WHY,
        .title =
            label("%snaive takes %s steps where dp takes %s",
                  analysis->has_users_code ? "Of the built-in solvers, " : "",
                  whole_label(expansions.total.naive).text, whole_label(expansions.total.dp).text),
        .note = label("how many times each cell is expanded in the search for %s on the %s board",
                      expansions.word, shortened(workload, 24).text),
        .is_exact = true,
        .width = FRAMES_ACROSS * FRAME_WIDTH,
        .height = 4 + FRAME_HEIGHT * (int)(expansions.letters / FRAMES_ACROSS + 1),
        .narrow_height =
            4 + FRAME_HEIGHT * (int)(expansions.letters / (NARROW_WIDTH / FRAME_WIDTH) + 1),
        .script = embedded_why_gp};
    chart->slide_height = chart->height;
    text_printf(&chart->data, "frames_across = int(width / %d)\nframe_height = %d\n", FRAME_WIDTH,
                FRAME_HEIGHT);
    add_frames(&expansions, &chart->data);
    expansions_free(&expansions);
    return true;
}

void add_why_in_text(const Analysis *analysis, Text *text) {
    if (!has_repeating_example(analysis)) return;
    Expansions expansions = example_of(analysis);
    draw_expansions(&expansions, false, text);
    expansions_free(&expansions);
}
