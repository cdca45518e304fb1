/* Each function below adds one slide, or none if the run has nothing for it. A slide uses only the
 * terms that it or an earlier slide explains. */
#include "slides.h"

#include "analysis/comparison.h"
#include "analysis/growth_law.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "board_picture.h"
#include "boggle.h"
#include "html.h"
#include "listing.h"
#include "page.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/rule.h"
#include "report/charts/charts.h"
#include "report/charts/gnuplot.h"
#include "report/charts/sweep_chart.h"
#include "report/charts/why_chart.h"
#include "report/growth_phrases.h"
#include "report/phrases.h"
#include "report/scales.h"
#include "report/sentences.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "solve/explain_counts.h"
#include "stats/fit.h"

#include <stddef.h>
#include <string.h>

extern const char embedded_slides_css[], embedded_slides_js[];

typedef struct {
    const Analysis *analysis;
    Text page;
    Chart why, steps, time; /* one that was not drawn has an empty `svg` */
    bool has_lesson, has_trap;
    bool has_code; /* the lesson is about naive and dp, or about code that is slow as naive is */
} Deck;

/* ---- The parts of a slide ---- */

static void put(Deck *deck, const char *tag, const char *text) {
    if (!*text) return;
    text_printf(&deck->page, "<%s>", tag);
    html.text(&deck->page, text);
    text_printf(&deck->page, "</%s>\n", tag);
}

static void put_chart(Deck *deck, const Chart *chart) {
    /* Only here does slides.css lay a slide out as an upright page. */
    html_figure(&deck->page, chart, "(max-width: 700px) and (orientation: portrait)");
}

static void open_slide(Deck *deck, const char *id, const char *title) {
    text_printf(&deck->page, "<section id=\"%s\">\n", id);
    put(deck, "h1", title);
}

static void close_slide(Deck *deck) {
    text_add(&deck->page, "</section>\n");
}

/* The paragraphs between these two stand beside the picture or the code before them. */
static void open_text(Deck *deck) {
    text_add(&deck->page, "<div class=\"text\">\n");
}

static void close_text(Deck *deck) {
    text_add(&deck->page, "</div>\n");
}

static const Finding *finding_of(const Deck *deck, FindingKind kind) {
    for (size_t i = 0; i < deck->analysis->finding_count; i++)
        if (deck->analysis->findings[i].kind == kind) return &deck->analysis->findings[i];
    return NULL;
}

static void put_finding(Deck *deck, const Finding *finding) {
    Text sentence = {0};
    if (finding) add_sentence(deck->analysis, finding, &sentence);
    put(deck, "p", text_string(&sentence));
    text_free(&sentence);
}

static const Result *headline_of(const Deck *deck, size_t contender) {
    return result_of(&deck->analysis->summary, deck->analysis->headline, contender);
}

static Label name_of(const Deck *deck, size_t contender) {
    return name_within(deck->analysis->summary.run.contenders[contender].name, 30);
}

static Label boards_phrase(const Deck *deck, const Scenario *scenario) {
    Shape shape = scenario->shape;
    if (deck->has_trap && is_judges_board(shape) &&
        strcmp(scenario->workload, headline_of(deck, 0)->scenario.workload) == 0)
        return label("the trap's board");
    return label("%d×%d boards of the kind called “%s”", shape.rows, shape.cols,
                 shortened(scenario->workload, 40).text);
}

static Label input_phrase(const Deck *deck, const Scenario *scenario) {
    Axis axis = deck->analysis->sweeps.main_axis;
    return label("%s on %s", size_phrase(axis, scenario).text, boards_phrase(deck, scenario).text);
}

/* Says what a contender is, unless the slides show its code. */
static void introduce(const Deck *deck, size_t contender, Measure measure, Text *foot) {
    if (is_lesson_of_listings(deck->analysis)) return;
    const ContenderInfo *who = &deck->analysis->summary.run.contenders[contender];
    text_printf(foot, "%s: %s", name_of(deck, contender).text,
                shortened(who->description, 80).text);
    if (measure == MEASURE_STEPS && *who->step) text_printf(foot, "; its step is %s", who->step);
    if (measure == MEASURE_TIME && who->is_program) text_add(foot, "; timed as a whole program");
    text_add(foot, ". ");
}

/* The small print under a slide that has measurements, with or without a chart. */
static void put_foot(Deck *deck, Measure measure, bool has_chart) {
    const Analysis *analysis = deck->analysis;
    Text foot = {0};
    for (size_t i = 0; i < analysis->summary.contender_count; i++)
        if (!deck->has_lesson || i == analysis->plain || i == analysis->improved)
            introduce(deck, i, measure, &foot);
    if (has_chart)
        text_printf(&foot, "The chart is for %s. ",
                    boards_phrase(deck, &analysis->sweeps.main->fixed).text);
    if (measure == MEASURE_TIME)
        text_printf(&foot, "Measured on %s. %s", run_meta(&analysis->summary.run, "cpu", NULL),
                    warning_phrase(analysis).text);
    put(deck, "footer", text_string(&foot));
    text_free(&foot);
}

/* ---- The slides, in their order ---- */

static void problem_slide(Deck *deck) {
    const Summary *summary = &deck->analysis->summary;
    char cells[] = "CATOREDOG";
    bool may_reuse = summary->run.rule == RULE_REUSE;
    open_slide(deck, "problem", "Is the word on the board?");
    board_picture(&deck->page, &(boggle_board){3, 3, cells}, may_reuse ? "CRATER" : "CRATE", NULL);
    open_text(deck);
    if (may_reuse) {
        put(deck, "p",
            "Start on any cell. Each next letter must be on one of the eight neighbours.");
        put(deck, "p",
            "A cell may be used again: this path spells CRATER, and comes to the R twice.");
        put(deck, "p",
            label(
                "This is the exercise BOGGLE of the site Algospot. Its judge, a program that tests "
                "solutions, allows %d s for %d words of up to %d letters on %d×%d boards.",
                JUDGE_SECONDS, JUDGE_CASES * JUDGE_WORDS, JUDGE_LENGTH, JUDGE_SIDE, JUDGE_SIDE)
                .text);
    } else {
        put(deck, "p", summary->rule->lesson.introduction);
        put(deck, "p", "This path spells CRATE.");
    }
    close_text(deck);
    close_slide(deck);
}

static void recursion_slide(Deck *deck) {
    if (!deck->has_code) return;
    open_slide(deck, "recursion", "Plain recursion tries every path");
    listing_html(&deck->page, LISTING_NAIVE);
    open_text(deck);
    put(deck, "p",
        "Can the word start at row y, column x? Yes, if that cell has the first letter, "
        "and the rest can start at a neighbour.");
    put(deck, "p", "We call this solver naive. It asks that of every cell.");
    put(deck, "p", "Each time that it reaches the loop over the eight moves, it takes one step.");
    close_text(deck);
    close_slide(deck);
}

static void trap_slide(Deck *deck) {
    if (!deck->has_trap) return;
    const Analysis *analysis = deck->analysis;
    const Result *result = headline_of(deck, analysis->plain);
    const char *word = boggle_word(&analysis->example.words, 0);
    const boggle_board *board = &analysis->example.board;
    char last_letter = word[strlen(word) - 1];
    open_slide(deck, "trap", label("The trap: look for %s", word).text);
    board_picture(&deck->page, board, word, NULL);
    open_text(deck);
    if (!memchr(board->cells, last_letter, board_cells(board)))
        put(deck, "p", label("The board has no %c, so the answer is no.", last_letter).text);
    put(deck, "p",
        "Many paths spell the start of this word. Plain recursion follows each until it fails.");
    put(deck, "h2",
        label("%s takes %s for this one word.", name_of(deck, analysis->plain).text,
              time_phrase(result).text)
            .text);
    const Rank *rank = rank_for(&analysis->ranking, result->who);
    if (rank && rank->judge_ns > 0)
        put(deck, "p",
            label(
                "By a forecast, the judge's %d words of %d letters would take %s. It allows %d s.",
                JUDGE_CASES * JUDGE_WORDS, JUDGE_LENGTH, forecast_phrase(rank).text, JUDGE_SECONDS)
                .text);
    close_text(deck);
    put_foot(deck, MEASURE_TIME, false);
    close_slide(deck);
}

static void why_slide(Deck *deck) {
    if (deck->why.svg.size == 0) return;
    const Case *example = &deck->analysis->example;
    Expansions expansions = expansions_of(&example->board, boggle_word(&example->words, 0));
    Steps steps = expansions.total;
    expansions_free(&expansions);
    open_slide(deck, "why", "naive is slow because it repeats its steps");
    put_chart(deck, &deck->why);
    put(deck, "footer",
        label(
            "Each number says how often naive takes the same step: from that cell, at that letter. "
            "The last board is for dp, a solver that takes each step only once. In all, naive "
            "takes %s steps and dp %s.",
            whole_label(steps.naive).text, whole_label(steps.dp).text)
            .text);
    close_slide(deck);
}

static void cache_slide(Deck *deck) {
    if (!deck->has_code) return;
    open_slide(deck, "cache", "A cache stops the repeats");
    listing_html(&deck->page, LISTING_DIFF);
    open_text(deck);
    put(deck, "p", DIFF_EXPLANATION);
    put(deck, "p", "This is dynamic programming, which gives dp its name.");
    close_text(deck);
    close_slide(deck);
}

static void steps_slide(Deck *deck) {
    if (deck->steps.svg.size == 0) return;
    const Analysis *analysis = deck->analysis;
    const Sweep *sweep = analysis->sweeps.main;
    const size_t pair[] = {analysis->plain, analysis->improved};
    Label title = sweep->growths[pair[0]].fits[MEASURE_STEPS].model == MODEL_EXPONENTIAL
                      ? label("Each %s multiplies the steps of %s", axes[sweep->axis].unit,
                              name_of(deck, pair[0]).text)
                      : label("Steps by %s", axes[sweep->axis].phrase);
    open_slide(deck, "steps", title.text);
    put_chart(deck, &deck->steps);
    open_text(deck);
    for (size_t i = 0; i < COUNT_OF(pair); i++) {
        Label law = law_phrase(&sweep->growths[pair[i]], sweep->axis, MEASURE_STEPS);
        if (*law.text)
            put(deck, "p",
                label("The growth of %s is %s.", name_of(deck, pair[i]).text, law.text).text);
    }
    put(deck, "p", "On a log scale, equal distances are equal factors.");
    close_text(deck);
    put_foot(deck, MEASURE_STEPS, true);
    close_slide(deck);
}

static void time_slide(Deck *deck) {
    const Analysis *analysis = deck->analysis;
    bool has_chart = deck->time.svg.size > 0;
    if (!deck->has_lesson && !has_chart) return;
    Label title = label("Time per %s", analysis->summary.rule->unit);
    if (deck->has_lesson && analysis->improvements[analysis->headline].verdict == FASTER)
        title = label("%s is %s faster than %s", name_of(deck, analysis->improved).text,
                      factor_phrase(analysis->improvements[analysis->headline]).text,
                      name_of(deck, analysis->plain).text);
    open_slide(deck, "time", title.text);
    if (has_chart) put_chart(deck, &deck->time);
    if (deck->has_lesson) {
        const size_t pair[] = {analysis->plain, analysis->improved};
        open_text(deck);
        put(deck, "p",
            label("The time per %s, with %s:", analysis->summary.rule->unit,
                  input_phrase(deck, &headline_of(deck, 0)->scenario).text)
                .text);
        for (size_t i = 0; i < COUNT_OF(pair); i++)
            put(deck, "h2",
                label("%s: %s", name_of(deck, pair[i]).text,
                      time_phrase(headline_of(deck, pair[i])).text)
                    .text);
        close_text(deck);
    }
    put_foot(deck, MEASURE_TIME, has_chart);
    close_slide(deck);
}

static Label bytes_for(const Result *result) {
    Shape shape = result->scenario.shape;
    return label("%s for %s on %d×%d", bytes_phrase(result).text,
                 plural((double)shape.length, "letter").text, shape.rows, shape.cols);
}

static void cost_slide(Deck *deck) {
    const Finding *memory = finding_of(deck, FINDING_MEMORY),
                  *overhead = finding_of(deck, FINDING_OVERHEAD),
                  *ordinary = finding_of(deck, FINDING_ORDINARY);
    if (!is_lesson_of_listings(deck->analysis) || !(memory || overhead || ordinary)) return;
    open_slide(deck, "cost", "What the cache costs");
    open_text(deck);
    if (memory) {
        put(deck, "h2", "It needs one byte for each cell and letter.");
        Label usual = bytes_for(memory->other), most = bytes_for(memory->result);
        bool has_larger = memory->result->table_bytes > memory->other->table_bytes;
        put(deck, "p",
            label("That is %s%s%s.", usual.text, has_larger ? ", and " : "",
                  has_larger ? most.text : "")
                .text);
    }
    if (overhead) {
        put(deck, "h2", "It is cleared for each word, even if no step is repeated.");
        put(deck, "p",
            label("With %s, dp is %s slower than naive.",
                  input_phrase(deck, &overhead->result->scenario).text,
                  factor_phrase(overhead->comparison).text)
                .text);
    }
    if (ordinary) put(deck, "h2", "It saves steps only where two paths meet.");
    put_finding(deck, ordinary);
    close_text(deck);
    put_foot(deck, MEASURE_TIME, false);
    close_slide(deck);
}

static void bitset_slide(Deck *deck) {
    /* One step in the search for a word that starts with BA. */
    static const struct {
        const char *caption, *lit;
    } frames[] = {{"frontier, after B", "1000000000000001"},
                  {"its neighbours", "0100110000110010"},
                  {"cells['A']", "0100000100010000"},
                  {"both: the new frontier", "0100000000010000"}};
    char cells[] = "BANKOTEARIDASLOB";
    const Analysis *analysis = deck->analysis;
    if (!is_lesson_of_listings(analysis) || analysis->fast == NOT_FOUND) return;
    open_slide(deck, "bitset", "bitset follows all paths at once");
    text_add(&deck->page, "<div class=\"frames\">\n");
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        text_add(&deck->page, "<figure>\n");
        board_picture(&deck->page, &(boggle_board){4, 4, cells}, NULL, frames[i].lit);
        put(deck, "figcaption", frames[i].caption);
        text_add(&deck->page, "</figure>\n");
    }
    text_add(&deck->page, "</div>\n");
    listing_html(&deck->page, LISTING_BITSET);
    open_text(deck);
    put(deck, "p",
        "The frontier is the cells on which the letters so far can end. It has one bit for each "
        "cell, so a few shifts find all their neighbours.");
    put_finding(deck, finding_of(deck, FINDING_FASTER_STILL));
    close_text(deck);
    put_foot(deck, MEASURE_TIME, false);
    close_slide(deck);
}

/* ---- The file ---- */

/* A slide's foot says in words what the mark after a whole program's name means. */
static bool draw_curves(Deck *deck, Measure measure, Chart *chart, Error *error) {
    if (!lesson_chart(deck->analysis, measure, chart)) return true;
    text_replace(&chart->data, PROGRAM_MARK, "");
    chart->title = label("A chart of the %s", measure == MEASURE_TIME ? "time" : "steps");
    return draw_bare_chart(deck->analysis, chart, error);
}

static bool draw_all(Deck *deck, Error *error) {
    if (why_chart(deck->analysis, &deck->why) &&
        !draw_bare_chart(deck->analysis, &deck->why, error))
        return false;
    if (deck->has_lesson && !draw_curves(deck, MEASURE_STEPS, &deck->steps, error)) return false;
    return draw_curves(deck, MEASURE_TIME, &deck->time, error);
}

bool write_slides(const Analysis *analysis, const char *folder, Error *error) {
    static void (*const slides[])(Deck *) = {problem_slide, recursion_slide, trap_slide,
                                             why_slide,     cache_slide,     steps_slide,
                                             time_slide,    cost_slide,      bitset_slide};
    Deck deck = {.analysis = analysis,
                 .has_lesson = analysis->headline != NOT_FOUND,
                 .has_trap = has_repeating_example(analysis)};
    deck.has_code = deck.has_trap || is_lesson_of_listings(analysis);
    bool written = draw_all(&deck, error);
    html_head(&deck.page, "Is the word on the board?", embedded_slides_css, "");
    text_add(&deck.page, "<body>\n");
    for (size_t i = 0; i < COUNT_OF(slides); i++) slides[i](&deck);
    text_printf(&deck.page, "<script>\n%s</script>\n</body>\n</html>\n", embedded_slides_js);
    written = written && write_file(folder, "slides.html", &deck.page, error);
    if (written) note("open %s/slides.html in a browser to give the lecture", folder);
    text_free(&deck.page);
    chart_free(&deck.why);
    chart_free(&deck.steps);
    chart_free(&deck.time);
    return written;
}
