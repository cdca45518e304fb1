/* How often naive expands each cell at each letter: the data for scripts/why.gp. */
#include "charts.h"
#include "findings.h"
#include "solve/explain_counts.h"

#include <string.h>

/* The board and word that meta.csv has for the headline's workload, which are of the judge's size.
 * For a shorter word it takes that many letters from the end, where a trap keeps its catch. */
static bool find_example(const Summary *summary, Case *one) {
    size_t headline = story_of(summary)->is_algospot ? headline_scenario(summary) : NOT_FOUND;
    if (headline == NOT_FOUND) return false;
    const Scenario *scenario = &summary->scenarios[headline];
    const char *word = run_meta(&summary->run, "word", scenario->workload);
    size_t length = strlen(word),
           wanted = length < scenario->shape.length ? length : scenario->shape.length;
    return is_judges_board(scenario->shape) && length <= JUDGE_LENGTH &&
           boggle_board_parse(&one->board, run_meta(&summary->run, "board", scenario->workload),
                              NULL) &&
           one->board.rows == JUDGE_SIDE && one->board.cols == JUDGE_SIDE &&
           boggle_words_add(&one->words, word + length - wanted, wanted, NULL);
}

/* Whether there is any repetition to speak of. The caller frees both in any case. */
static bool find_repetition(const Summary *summary, Case *one, Expansions *expansions) {
    if (!find_example(summary, one)) return false;
    *expansions = expansions_of(&one->board, boggle_word(&one->words, 0));
    return expansions->total.naive > 2 * expansions->total.dp;
}

static void add_square(size_t frame, int y, int x, double times, Text *data) {
    text_printf(data, "%zu %d %d", frame, y, x);
    gnuplot_heat(data, times);
    text_printf(data, " \"%s\"\n", times > 0 ? times_label(times).text : " ");
}

/* A frame for each letter, and then dp's. */
static void add_frames(const Expansions *expansions, Text *data) {
    size_t letters = expansions->letters;
    text_printf(data, "frames = %zu\narray caption[frames]\narray footer[frames]\n", letters + 1);
    for (size_t n = 0; n < letters; n++) {
        gnuplot_item(data, "caption", n,
                     label("naive, letter %zu: %c", n + 1, expansions->word[n]).text);
        gnuplot_item(data, "footer", n, plural(steps_at_letter(expansions, n).naive, "step").text);
    }
    gnuplot_item(data, "caption", letters, "dp, at any letter");
    gnuplot_item(data, "footer", letters,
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

bool why_chart(const Summary *summary, Chart *chart) {
    enum { SLIDE_WIDTH = 960, FRAMES_ACROSS = 5, FRAME_HEIGHT = 234 }; /* two rows make 16:9 */
    Case one = {0};
    Expansions expansions = {0};
    bool found = find_repetition(summary, &one, &expansions);
    if (found) {
        *chart = (Chart){
            .name = label("why"),
            .topic = TOPIC_WHY,
            .title = label("naive takes %s steps where dp takes %s",
                           whole_label(expansions.total.naive).text,
                           whole_label(expansions.total.dp).text),
            .subtitle =
                label("how many times each cell is expanded in the search for %s on the %s board",
                      expansions.word,
                      shortened(summary->scenarios[headline_scenario(summary)].workload, 24).text),
            .width = SLIDE_WIDTH,
            .height = 4 + FRAME_HEIGHT * (int)(expansions.letters / FRAMES_ACROSS + 1),
            .script = embedded_why_gp};
        text_printf(&chart->data, "frames_across = %d\nframe_height = %d\n", FRAMES_ACROSS,
                    FRAME_HEIGHT);
        add_frames(&expansions, &chart->data);
    }
    expansions_free(&expansions);
    case_free(&one);
    return found;
}

void add_why_in_text(const Summary *summary, Text *text) {
    Case one = {0};
    Expansions expansions = {0};
    if (find_repetition(summary, &one, &expansions)) draw_expansions(&expansions, false, text);
    expansions_free(&expansions);
    case_free(&one);
}
