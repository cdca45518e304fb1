/* On seeded runs of every kind, the screen, the pages and the CSV files agree about each pair. */
#include "analysis/analysis.h"
#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "problem/input.h"
#include "report/charts/charts.h"
#include "report/csv_view.h"
#include "report/page/page.h"
#include "report/terminal/layout.h"
#include "report/terminal/run_view.h"
#include "runfolder/sample.h"
#include "script.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SCENARIOS = 4 };
static const char *const workloads[MOST_SCENARIOS] = {"w0", "w1", "w2", "w3"};

static Analysis seeded_run(Random *random, size_t scenarios, const char *meta) {
    static const double ratios[] = {1, 1, 1.004, 1.03, 0.9, 1.6, 0.3, 2e5, 1e-5},
                        noises[] = {0, 0.003, 0.05, 0.5};
    static const size_t rounds[] = {1, 2, 3, 6, 12};
    Analysis analysis = {0};
    for (size_t i = 0; i < 2 * scenarios; i++) {
        double ns = 1e5 * (i % 2 ? ratios[random_below(random, COUNT_OF(ratios))] : 1);
        double noise = noises[random_below(random, COUNT_OF(noises))];
        Status status = i % 2 && random_below(random, 8) == 0 ? STATUS_TIMEOUT : STATUS_OK;
        for (size_t round = rounds[random_below(random, COUNT_OF(rounds))]; round > 0; round--) {
            Sample *sample =
                script_sample(&analysis, i % 2 ? "dp" : "naive", (Shape){5, 5, 10, 1}, round,
                              ns * exp(noise * ((double)random_below(random, 2001) / 1000 - 1)));
            sample->scenario.workload = workloads[i / 2];
            sample->status = status;
        }
    }
    script_end(&analysis, meta);
    return analysis;
}

/* The field after `commas` commas, in the first line that has `start`. */
static Label field_of(Text *csv, Label start, size_t commas) {
    const char *at = strstr(text_string(csv), start.text);
    CHECK_THAT(at, "no row has %s", start.text);
    while (commas-- > 0) at = strchr(at, ',') + 1;
    return label("%.*s", (int)strcspn(at, ",\n"), at);
}

/* What the views should say, worked out from pairs.csv alone. */
static Label words_for(Label verdict, double ratio, Label low_field) {
    double low = strtod(low_field.text, NULL);
    double factor = fmax(ratio, 1 / ratio);
    if (!*verdict.text)
        return label(ratio > 0 && *low_field.text == 0 ? "(measured once)" : "not known");
    if (*verdict.text == 'n') return label("no difference found (within");
    if (!(ratio > 0)) return label("over %s× slower", rounded_label(low).text);
    CHECK((ratio > 1) == (*verdict.text == 's'));
    return factor < 1.5 ? label("%.1f%% %s (", 100 * (factor - 1), verdict.text)
                        : label("%s× %s (", rounded_label(factor).text, verdict.text);
}

/* Does the first line with `start`, from the line with `heading` on, have the words? */
static bool says(Text *view, const char *heading, const char *start, Label words) {
    const char *line = strstr(text_string(view), heading);
    if (line) line = strstr(line, start);
    return line && strstr(label("%.*s", (int)strcspn(line, "\n"), line).text, words.text);
}

static void check_views(const Analysis *analysis, size_t seen[4]) {
    Text pairs = {0}, summary = {0}, screen = {0}, page = {0}, notes = {0};
    pairs_csv(analysis, &pairs);
    summary_csv(analysis, &summary);
    print_run(analysis, (TerminalOptions){200, true, NULL}, &screen);
    write_page(analysis, &(Charts){0}, &html, &page);
    write_page(analysis, &(Charts){0}, &markdown, &notes);
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        Label row = label("naive,dp,%s,", workloads[i]),
              title = label("%s 5x5, 10 letters, 1 word", workloads[i]);
        Label verdict = field_of(&pairs, row, 10);
        double ratio = strtod(field_of(&pairs, row, 7).text, NULL),
               low = strtod(field_of(&pairs, row, 8).text, NULL);
        Label words = words_for(verdict, ratio, field_of(&pairs, row, 8)),
              own_row = label("%s,5,5,10,1,dp,", workloads[i]);
        seen[analysis->pairs.pairs[0].scenarios[i].comparison.verdict]++;
        if (analysis->pairs.are_the_question)
            CHECK_THAT(says(&screen, "dp against naive", workloads[i], words) &&
                           says(&page, "dp against naive", workloads[i], words) &&
                           says(&notes, "dp against naive", workloads[i], words),
                       "%s lacks %s", screen.bytes, words.text);
        if (ratio == 0) continue;
        CHECK_NEAR(1 / strtod(field_of(&summary, own_row, 14).text, NULL), ratio, 2e-5);
        if (low > 0) CHECK_NEAR(1 / strtod(field_of(&summary, own_row, 16).text, NULL), low, 2e-5);
        CHECK_THAT(says(&screen, label("%s\n", title.text).text, "  dp ", words) &&
                       says(&page, label("<h3>%s", title.text).text, "<td>dp<", words) &&
                       says(&notes, label("### %s", title.text).text, "| dp |", words),
                   "%s lacks %s", screen.bytes, words.text);
    }
    text_free(&pairs), text_free(&summary), text_free(&screen), text_free(&page), text_free(&notes);
}

TEST(no_two_views_disagree_about_a_pair) {
    Random random = {20};
    size_t seen[4] = {0};
    for (size_t trial = 0; trial < 400; trial++) {
        Label meta = label("baseline,naive\n%s%s", trial % 2 ? "paired,yes\n" : "",
                           trial % 3 ? "method,turns\n" : "");
        Analysis analysis = seeded_run(&random, 1 + trial / 2 % MOST_SCENARIOS, meta.text);
        check_views(&analysis, seen);
        analysis_free(&analysis);
    }
    for (size_t verdict = 0; verdict < COUNT_OF(seen); verdict++) CHECK(seen[verdict] > 50);
}

TEST(a_korean_name_takes_two_columns_for_each_syllable) {
    CHECK(string_width("보글.py") == 7 && string_width("1 µs") == 4);
    CHECK(string_width("\u1107\u1169\u1100\u1173\u11AF") == 4); /* 보글, as macOS spells it */
    CHECK_TEXT(name_within("가나다라마바", 12).text, "가나다라마바");
    CHECK_TEXT(name_within("가나다라마바", 9).text, "가나…마바");
    CHECK_TEXT(name_within("가나다라마바", 7).text, "가…바");
    CHECK_TEXT(shortened("가나다라마바", 6).text, "가나…");
    Text lines = {0};
    print_side_by_side("\033[1m보글\033[0m\nab\n", "x\ny\n", 6, &lines);
    CHECK_TEXT(text_string(&lines), "\033[1m보글\033[0m  x\nab    y\n");
    text_free(&lines);
}
