/* Reads each sentence and each chart title of seeded runs, and works out its figures and its
 * winners again from the CSV files. It shares no arithmetic with the analysis. A sentence of a form
 * that it does not know fails, so a new one needs a check here. */
#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "models.h"
#include "report/charts/charts.h"
#include "report/csv_view.h"
#include "report/pair_tables.h"
#include "report/phrases.h"
#include "report/result_tables.h"
#include "report/sentences.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "script.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = 160, MOST_PARTS = 12 };

/* A row of summary.csv. Times and steps are per word or per board, as the rule has it. */
typedef struct {
    Label workload, solver, status;
    double side, length, count, ns, low, steps, speedup_low, speedup_high, compile_ns, bytes,
        first_ns;
    bool is_program;
} Line;

static struct {
    Line lines[MOST_ROWS], *end;
    Text growth;
    Label baseline;
    bool is_tabletop;
    char *text;                   /* that is being read */
    const char *at;               /* how far */
    Label parts[MOST_PARTS];      /* what the last pattern caught */
    const Line *headline, *other; /* the last headline's two results */
} run;

#define CLAIM(condition) CHECK_THAT(condition, "%s, in: %s", #condition, run.text)
#define EACH(line) for (const Line *(line) = run.lines; (line) < run.end; (line)++)
#define PART(i) (run.parts[i].text)

static bool same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

/* ---- The CSV files ---- */

static Label field(const char *csv, const char *line, const char *column) {
    for (size_t size = 0;
         size = strcspn(csv, ",\n"), !same(label("%.*s", (int)size, csv).text, column);
         csv += size + 1) {
        CHECK_THAT(csv[size] == ',', "no column %s", column);
        line = strchr(line, ',') + 1;
    }
    return label("%.*s", (int)strcspn(line, ",\n"), line);
}

static double number(const char *csv, const char *line, const char *column) {
    Label text = field(csv, line, column);
    return *text.text ? strtod(text.text, NULL) : NAN;
}

static void read_summary(const char *csv) {
    run.end = run.lines;
    for (const char *at = strchr(csv, '\n') + 1; *at; at = strchr(at, '\n') + 1) {
        CHECK(run.end < run.lines + MOST_ROWS);
        *run.end++ = (Line){field(csv, at, "workload"),
                            field(csv, at, "solver"),
                            field(csv, at, "status"),
                            number(csv, at, "rows"),
                            number(csv, at, "length"),
                            number(csv, at, "count"),
                            number(csv, at, "ns_per_word"),
                            number(csv, at, "ns_low"),
                            number(csv, at, "steps_per_word"),
                            number(csv, at, "speedup_low"),
                            number(csv, at, "speedup_high"),
                            number(csv, at, "compile_ns"),
                            number(csv, at, "table_bytes"),
                            number(csv, at, "first_call_ns"),
                            same(field(csv, at, "timing").text, "whole-process")};
    }
}

/* From growth.csv, along the sweep that the lesson is on. */
static double law(const char *name, const char *measure, const char *model, const char *column) {
    const char *csv = text_string(&run.growth),
               *line = strstr(csv, label("\n%s,%s,%s,%s,%s,", run.is_tabletop ? "dice" : "all-a",
                                         name, run.is_tabletop ? "count" : "length", measure, model)
                                       .text);
    CLAIM(line);
    return number(csv, line + 1, column);
}

static const Line *line_of(const char *name, const char *workload, double side, double length,
                           double count) {
    EACH(line)
    if (same(line->solver.text, name) && same(line->workload.text, workload) &&
        line->side == side && line->length == length && line->count == count)
        return line;
    fail_test(__FILE__, __LINE__, "no row of %s for: %s", name, run.text);
}

static bool are_beside(const Line *a, const Line *b) {
    return same(a->workload.text, b->workload.text) && a->side == b->side &&
           a->length == b->length && a->count == b->count;
}

static const Line *beside(const Line *line, const char *name) {
    return line_of(name, line->workload.text, line->side, line->length, line->count);
}

static double at_least(const Line *line) { /* a word's time */
    return same(line->status.text, "timeout") ? 3e9 : line->ns;
}

static bool is_ranked(const Line *line) {
    if (run.is_tabletop) return line->count == 1000;
    return line->side == 5 && (line->length == 10 || same(line->status.text, "timeout"));
}

static double worst_of(const char *name) {
    double worst = 0;
    EACH(line)
    if (is_ranked(line) && same(line->solver.text, name)) worst = fmax(worst, at_least(line));
    return worst;
}

static double fastest_beside(const Line *own, const char *except) {
    double least = INFINITY;
    EACH(line)
    if (are_beside(line, own) && !same(line->solver.text, except)) least = fmin(least, line->ns);
    return least;
}

/* ---- Reading ---- */

/* A ? catches a word, and a * two words, such as a time. */
static const char *match(const char *pattern, const char *at, size_t part) {
    for (; *pattern && !strchr("?*", *pattern); pattern++)
        if (*at++ != *pattern) return NULL;
    if (!*pattern) return at;
    size_t spaces = 0, wanted = *pattern == '*';
    for (size_t size = 1; at[size - 1] && (spaces += at[size - 1] == ' ') <= wanted; size++) {
        const char *end = spaces == wanted ? match(pattern + 1, at + size, part + 1) : NULL;
        if (end) return run.parts[part] = label("%.*s", (int)size, at), end;
    }
    return NULL;
}

static bool take(const char *pattern) {
    const char *end = match(pattern, run.at, 0);
    if (end) run.at = end;
    return end != NULL;
}

/* 1,200; 4.50 µs; 12.0%; 2.10×; 350k. A percentage is the factor that it stands for. */
static double figure(const char *text) {
    static const struct {
        const char *name;
        double size;
    } units[] = {{"", 1},
                 {"×", 1},
                 {"k", 1e3},
                 {"M", 1e6},
                 {" ns", 1},
                 {" µs", 1e3},
                 {" ms", 1e6},
                 {" s", 1e9},
                 {" minutes", 6e10},
                 {" hours", 3.6e12},
                 {" days", 8.64e13},
                 {" step", 1},
                 {" steps", 1},
                 {" bytes", 1},
                 {" KiB", 1024},
                 {" MiB", 1048576}};
    char digits[sizeof(Label)] = "", *unit = NULL;
    for (size_t size = 0; *text; text++)
        if (*text != ',') digits[size++] = *text;
    double value = strtod(digits, &unit);
    if (same(unit, "%")) return 1 + value / 100;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (same(unit, units[i].name)) return value * units[i].size;
    fail_test(__FILE__, __LINE__, "%s is no figure, in: %s", digits, run.text);
}

/* Three figures and the noise, or two figures. */
static bool close_to(double a, double b) {
    return fabs(a / b - 1) < 0.011;
}

static bool about(double a, double b) {
    return fabs(a / b - 1) < 0.055;
}

/* ---- The sentences ---- */

static const Line *take_scenario(const char *name) {
    CLAIM(take("? ?x?, ? letters, 1 word"));
    return line_of(name, PART(0), figure(PART(1)), figure(PART(3)), 1);
}

static const Line *take_task(void) {
    const char *any = run.lines->solver.text;
    if (take("To look for ? on a 5×5 board of As"))
        return line_of(any, "all-a", 5, (double)strlen(PART(0)), 1);
    if (take("To score a 4×4 dice board with a list of ? words"))
        return line_of(any, "dice", 4, 16, figure(PART(0)));
    return take("For each word on ") ? take_scenario(any) : NULL;
}

/* A lesson's gain is the greatest of a ranked scenario. Any other answer is about the best two. */
static void check_choice(bool is_lesson) {
    const char *name = run.headline->solver.text, *other = run.other->solver.text;
    EACH(line) {
        if (is_lesson && is_ranked(line) && same(line->solver.text, other) && !isnan(line->ns))
            CLAIM(line->ns / beside(line, name)->ns <
                      1.01 * at_least(run.other) / run.headline->ns ||
                  !is_ranked(run.other));
        if (!is_lesson && !same(line->solver.text, name))
            CLAIM(worst_of(name) <= worst_of(line->solver.text) &&
                  worst_of(other) <= worst_of(line->solver.text));
    }
}

static bool check_headline(bool is_lesson) {
    const char *start = run.at;
    bool has_claim = take("? is ? ? than ? (95% confidence interval: ?–?). ") ||
                     take("? is over ? faster than ?. ") ||
                     take("No difference was found between ? and ? (within ±?). ");
    const Line *where = take_task();
    if (!where) return run.at = start, false;
    CLAIM(take(", ? takes * and ? *. ") || take(", ? takes > * (it timed out) and ? *. "));
    const Line *other = run.other = beside(where, PART(0)),
               *own = run.headline = beside(where, PART(2));
    CLAIM(close_to(figure(PART(1)), at_least(other)) && close_to(figure(PART(3)), own->ns));
    check_choice(is_lesson);
    double gain = at_least(other) / own->ns;
    bool is_mixed = own->is_program != other->is_program;
    CLAIM(has_claim || is_mixed);
    if (match("? is ? ? than ? (95% confidence interval: ?–?). ", start, 0)) {
        bool is_percent = strchr(PART(1), '%'), is_faster = same(PART(2), "faster");
        double low = is_percent ? 1 + figure(PART(4)) / 100 : figure(PART(4)),
               high = figure(PART(5));
        CLAIM(!is_mixed && same(PART(0), own->solver.text) && same(PART(3), other->solver.text));
        CLAIM(close_to(figure(PART(1)), is_faster ? gain : 1 / gain) && low <= figure(PART(1)) &&
              figure(PART(1)) <= high);
        if (is_faster && same(other->solver.text, run.baseline.text))
            CLAIM(close_to(low, own->speedup_low) && close_to(high, own->speedup_high));
    } else if (match("? is over ? faster than ?. ", start, 0)) {
        CLAIM(same(PART(0), own->solver.text) && about(figure(PART(1)), gain) &&
              (!is_mixed || own->is_program));
    } else if (match("No difference was found between ? and ? (within ±?). ", start, 0)) {
        CLAIM(fmax(gain, 1 / gain) <= figure(PART(2)) + 0.002);
    }
    if (!is_mixed) return true;
    CLAIM(take("Only the time of ? includes reading and printing, so ") &&
          beside(own, PART(0))->is_program);
    return take(has_claim
                    ? "the speedup is a lower bound. "
                    : "no speedup is given. To get one, run two whole programs or two functions. ");
}

static bool check_beyond(void) {
    if (!take("At ? letters, ? timed out")) return false;
    const Line *slow = line_of(PART(1), "all-a", 5, figure(PART(0)), 1);
    CLAIM(same(slow->status.text, "timeout") && slow->length == run.other->length + 1);
    if (take(", and ? is over ? faster"))
        CLAIM(about(figure(PART(1)), 3e9 / beside(slow, PART(0))->ns));
    return take(". ");
}

static double typical(const char *name) {
    return sqrt(line_of(name, "planted", 5, 10, 1)->ns * line_of(name, "random", 5, 10, 1)->ns);
}

/* One end of a range: how much faster or slower, or else about as fast. */
static bool take_change(double gain) {
    if (take("about as fast")) return close_to(gain, 1);
    if (take("over ? faster")) return about(figure(PART(0)), gain);
    if (take("? faster")) return close_to(figure(PART(0)), gain);
    return take("over ? slower") ? about(figure(PART(0)), 1 / gain)
                                 : take("? slower") && close_to(figure(PART(0)), 1 / gain);
}

/* What it says must hold for each of the rows, and not only for their mean. */
static bool check_ordinary(void) {
    if (!take("On ordinary words, which are not chosen to be hard (planted and random), "))
        return false;
    double most = 0, least = INFINITY;
    EACH(line) {
        if (!is_ranked(line) || same(line->workload.text, "all-a") ||
            !same(line->solver.text, run.headline->solver.text))
            continue;
        double gain = beside(line, run.other->solver.text)->ns / line->ns;
        most = fmax(most, gain);
        least = fmin(least, gain);
    }
    if (take("no difference was found (within ±?). "))
        return fmax(most, 1 / least) <= figure(PART(0)) + 0.002;
    if (take("? takes * and ? *. "))
        return close_to(figure(PART(1)), typical(PART(0))) &&
               close_to(figure(PART(3)), typical(PART(2)));
    CLAIM(take("? is ") && same(PART(0), run.headline->solver.text));
    if (take("from ")) return take_change(most) && take(" to ") && take_change(least) && take(". ");
    return close_to(most, least) && take_change(most) && take(". ");
}

static bool check_trap(void) {
    return take("That is the trap ?, which defeats plain recursion. ") &&
           same(PART(0), run.headline->workload.text);
}

static bool check_steps(void) {
    take("? grows as the built-in naive does, which solves the same subproblems again and again. ");
    if (!take(
            "? is slow because it solves the same subproblems again and again: it takes ? steps") &&
        !take("? takes ? steps"))
        return false;
    Label name = run.parts[0];
    double steps = figure(PART(1));
    const Line *line = take(" at ? letters") ? line_of(name.text, "all-a", 5, figure(PART(0)), 1)
                       : take(" on ")        ? take_scenario(name.text)
                                             : beside(run.other, name.text);
    CLAIM(take(" where ? takes ? of another kind. ") || take(" where ? takes ?. "));
    return steps == line->steps && figure(PART(1)) == beside(line, PART(0))->steps;
}

static bool check_law(void) {
    take("On all-a, ");
    if (take("? is linear, +* for each letter. ")) {
        /* Its time must not grow much faster than that. */
        double first = line_of(PART(0), "all-a", 5, 2, 1)->ns,
               last = line_of(PART(0), "all-a", 5, 10, 1)->ns;
        return close_to(figure(PART(1)), law(PART(0), "steps", "linear", "parameter")) &&
               last / first < 3 * 9;
    }
    if (take("the time of ? grows faster than its steps: a step takes * at ? letters, and * at ? "
             "letters. ")) {
        const Line *cheap = line_of(PART(0), "all-a", 5, figure(PART(2)), 1),
                   *dear = line_of(PART(0), "all-a", 5, figure(PART(4)), 1);
        return close_to(figure(PART(1)), cheap->ns / cheap->steps) &&
               close_to(figure(PART(3)), dear->ns / dear->steps) &&
               figure(PART(3)) > 2 * figure(PART(1));
    }
    if (!take("? is exponential: each letter multiplies its ? by ")) return false;
    Label name = run.parts[0], measure = run.parts[1];
    if (take("?, so ? letters would take about *. "))
        CLAIM(figure(PART(1)) == law(name.text, "time", "exponential", "reach") &&
              about(figure(PART(2)), law(name.text, "time", "exponential", "forecast")));
    else
        CLAIM(take("?. "));
    return close_to(figure(PART(0)), law(name.text, measure.text, "exponential", "parameter"));
}

static bool check_judge(void) {
    if (!take("The judge allows 10 s for 500 words. By a forecast from ")) return false;
    CLAIM(take("the worst case measured, ") ||
          take("these inputs, which may miss the worst case, "));
    do {
        CLAIM(take("? needs ? ? ") || take("? ? ? "));
        double worst = worst_of(PART(0));
        /* A function prepares each of the 50 boards once, in the time of its shortest word. */
        const Line *shortest = line_of(PART(0), "all-a", 5, 2, 1);
        double board = shortest->is_program ? 0 : shortest->ns;
        double file = 50 * (board + 10 * (worst - board));
        size_t size = strcspn(run.at, " ,.");
        CLAIM(about(figure(label("%s %.*s", PART(2), (int)size, run.at).text), file));
        CLAIM(same(PART(1), worst == 3e9 ? "over" : "about"));
        run.at += size;
        CLAIM(take(" (too slow)") ? file > 10e9 : file < 12e9);
    } while (take(", ") || take(" and "));
    return take(". ");
}

static bool check_overhead(void) {
    if (!take("The cache is not free: dp is slower than naive in ? of the ? scenarios that both "
              "finished, by "))
        return false;
    double slower = 0, perhaps = 0, finished = 0, most = 0;
    EACH(line) {
        double ratio = same(line->solver.text, "dp") ? line->ns / beside(line, "naive")->ns : NAN;
        finished += ratio > 0, perhaps += ratio > 1, slower += ratio > 1.02,
            most = fmax(most, ratio);
    }
    CLAIM(slower <= figure(PART(0)) && figure(PART(0)) <= perhaps && figure(PART(1)) == finished);
    CLAIM((take("up to ? (") || take("? (")) && close_to(figure(PART(0)), most));
    const Line *line = take_scenario("dp");
    return close_to(line->ns / beside(line, "naive")->ns, most) && take("). ");
}

static bool check_memory(void) {
    if (!take("With its cache, dp allocates * on ")) return false;
    double most = 0, bytes = figure(PART(0));
    EACH(line) if (same(line->solver.text, "dp")) most = fmax(most, line->bytes);
    CLAIM(about(take_scenario("dp")->bytes, bytes));
    if (take(", and * on ")) {
        bytes = figure(PART(0));
        CLAIM(about(take_scenario("dp")->bytes, bytes));
    }
    return about(bytes, most) && take(". ");
}

static bool check_range(void) {
    if (!take("? is another ?× faster than ? ") && !take("Tuning alone makes ? ?× faster than ? "))
        return false;
    double least = INFINITY, most = 0;
    EACH(line) {
        double gain = is_ranked(line) && same(line->solver.text, PART(0))
                          ? beside(line, PART(2))->ns / line->ns
                          : NAN;
        least = fmin(least, gain), most = fmax(most, gain);
    }
    const char *dash = strstr(PART(1), "–");
    CLAIM(close_to(figure(dash ? dash + strlen("–") : PART(1)), most));
    CLAIM(close_to(figure(label("%.*s", (int)strcspn(PART(1), "–"), PART(1)).text), least));
    return take("(5x5, 10 letters, 1 word). ") ||
           take("(5x5, 10 letters, 1 word): the two take the same steps. ") ||
           take("on 4x4 with 1,000 words. ");
}

static bool check_word_list(void) {
    if (take("On dice 4x4, ? beats ? once the list has ? words. ") ||
        take("On dice 4x4, ? beats ? on every list, down to ? word. ")) {
        double from = figure(PART(2));
        EACH(line) {
            double ratio =
                same(line->solver.text, PART(0)) ? line->ns / beside(line, PART(1))->ns : NAN;
            CLAIM(!(line->count >= from && ratio >= 1) &&
                  !(line->count == from / 10 && ratio < 0.98));
        }
        return true;
    }
    if (!take("Compiling ? words takes ? *, once, which it wins back in ? ?. ")) return false;
    const Line *line = line_of(PART(1), "dice", 4, 16, figure(PART(0)));
    return close_to(figure(PART(2)), line->compile_ns) &&
           fabs(figure(PART(3)) - 0.5 - line->compile_ns / (beside(line, "naive")->ns - line->ns)) <
               0.51;
}

static bool check_set_up(void) {
    return take("? spends * once, in its first call; its times leave that out. ") &&
           about(figure(PART(1)), line_of(PART(0), "planted", 5, 10, 1)->first_ns);
}

static bool check_overall(void) {
    if (!take("Geometric mean of the ? scenarios that both finished: ")) return false;
    double count = figure(PART(0)), sum = 0, finished = 0, least = INFINITY, most = 0;
    bool differs = take("? is ? ? than ? (95% confidence interval: ?). ");
    CLAIM(differs || take("No difference was found between ? and ? (within ±?). "));
    EACH(line) {
        double ratio = same(line->solver.text, PART(0))
                           ? line->ns / beside(line, PART(differs ? 3 : 1))->ns
                           : NAN;
        if (ratio > 0) sum += log(ratio), finished++;
        least = fmin(least, ratio);
        most = fmax(most, ratio);
    }
    CLAIM(count == finished && most < 101 * least);
    if (!differs) return exp(fabs(sum / count)) <= figure(PART(2)) + 0.002;
    return close_to(figure(PART(1)), exp((same(PART(2), "faster") ? -sum : sum) / count));
}

/* ---- The titles ---- */

static void check_winner(const char *name, const char *size) {
    const char *except = strstr(run.text, "(auto aside)") ? "auto" : "";
    double number = strtod(size, NULL) * (strchr(size, ',') ? 1000 : 1);
    const Line *line = run.is_tabletop           ? line_of(name, "dice", 4, 16, number)
                       : strstr(size, "letters") ? line_of(name, "all-a", 5, number, 1)
                                                 : line_of(name, "random", number, 10, 1);
    CLAIM(line->ns == fastest_beside(line, except));
}

static bool check_winners(void) {
    bool has_unit = run.is_tabletop || strstr(run.text, " letters");
    if (take(has_unit ? "? wins at *, ? at * " : "? wins at ?, ? at ? "))
        check_winner(PART(2), PART(3));
    else if (take(has_unit ? "? wins at * and at * " : "? wins at ? and at ? "))
        check_winner(PART(0), PART(2));
    else if (!take(has_unit ? "? wins at * " : "? wins at ? "))
        return false;
    check_winner(PART(0), PART(1));
    take("(auto aside) ");
    return true;
}

/* The heat map has the ranked scenarios and the largest boards. */
static bool check_heat(void) {
    if (take("Each time divided by the fastest in its row ")) return true;
    if (!take("? can take over ?× as long as the fastest ") &&
        !take("? can take ?× as long as the fastest "))
        return false;
    double own = 0, most = 0;
    EACH(line) {
        double times = at_least(line) / fastest_beside(line, "");
        if (same(line->solver.text, PART(0)) && about(figure(PART(1)), times)) own = times;
        if (line->length == 10) most = fmax(most, times);
    }
    return own >= 0.94 * most && own > 0;
}

static bool check_ladder(void) {
    if (!take("Worst cases: from * (?) to > * (?) ") &&
        !take("Worst cases: from * (?) to * (?) ") &&
        !take("Worst cases: from > * (?) to > * (?) "))
        return false;
    EACH(line)
    CLAIM(worst_of(PART(1)) <= worst_of(line->solver.text) &&
          worst_of(line->solver.text) <= worst_of(PART(3)));
    return close_to(figure(PART(0)), worst_of(PART(1))) &&
           close_to(figure(PART(2)), worst_of(PART(3)));
}

static bool check_sweep_title(void) {
    if (take("At ? letters, ? is ? faster than ? ")) {
        const Line *line = line_of(PART(1), "all-a", 5, figure(PART(0)), 1);
        return about(figure(PART(2)), beside(line, PART(3))->ns / line->ns);
    }
    if (take("At ? letters, ? is over ? faster than ? ")) {
        const Line *line = line_of(PART(1), "all-a", 5, figure(PART(0)), 1);
        return about(figure(PART(2)), at_least(beside(line, PART(3))) / line->ns);
    }
    if (take("Steps of ?: exponential, ×? for each letter "))
        return close_to(figure(PART(1)), law(PART(0), "steps", "exponential", "parameter"));
    if (take("Steps of ?: linear, +* for each letter "))
        return close_to(figure(PART(1)), law(PART(0), "steps", "linear", "parameter"));
    return take("Time by *, from ? to ? ") || take("Time by *, from * to * ") ||
           take("Time by * ") || take("Steps by * ");
}

/* It counts the built-in solvers' steps, which the models of naive and dp take too. */
static bool check_why(void) {
    take("Of the built-in solvers, ");
    if (!take("naive takes ? steps where dp takes ? ")) return false;
    return figure(PART(0)) == naive_steps((size_t)run.other->length) &&
           figure(PART(1)) == 25 * (run.other->length - 1);
}

/* ---- The runs ---- */

static bool check_lesson(void) {
    return check_headline(true);
}

static bool check_leaders(void) {
    return check_headline(false);
}

static bool (*const checks[])(void) = {
    check_lesson,  check_leaders,   check_beyond, check_ordinary,   check_why,
    check_steps,   check_law,       check_judge,  check_overhead,   check_memory,
    check_range,   check_word_list, check_set_up, check_trap,       check_overall,
    check_winners, check_heat,      check_ladder, check_sweep_title};
static size_t uses[COUNT_OF(checks)];

/* Some check must read all of it, and find it true. */
static void check_text(const char *text, bool has_lesson) {
    Text plain = {0};
    for (; *text;
         text += strncmp(text, PROGRAM_MARK, strlen(PROGRAM_MARK)) == 0 ? strlen(PROGRAM_MARK) : 1)
        if (strncmp(text, PROGRAM_MARK, strlen(PROGRAM_MARK)) != 0) text_append(&plain, text, 1);
    text_add(&plain, " ");
    run.text = plain.bytes;
    bool is_true = false;
    for (size_t i = 0; !is_true && i < COUNT_OF(checks); i++) {
        run.at = run.text;
        is_true =
            checks[i] != (has_lesson ? check_leaders : check_lesson) && checks[i]() && !*run.at;
        uses[i] += is_true;
    }
    CLAIM(is_true);
    text_free(&plain);
}

static void check_run(Analysis analysis) {
    Text summary = {0};
    bool has_lesson = analysis.headline != NOT_FOUND;
    summary_csv(&analysis, &summary);
    read_summary(text_string(&summary));
    growth_csv(&analysis, &run.growth);
    run.baseline = label("%s", run_meta(&analysis.summary.run, "baseline", NULL));
    run.is_tabletop = same(run.lines->workload.text, "dice");
    for (size_t i = 0; i < analysis.finding_count; i++) {
        Text sentence = {0};
        add_sentence(&analysis, &analysis.findings[i], &sentence);
        check_text(text_string(&sentence), has_lesson);
        text_free(&sentence);
    }
    for (size_t i = 0; analysis.pairs.are_the_question && i < analysis.pairs.count; i++)
        if (has_mean(&analysis.pairs.pairs[i]))
            check_text(overall_sentence(&analysis.summary, &analysis.pairs.pairs[i]).text,
                       has_lesson);
    Charts charts = plan_charts(&analysis);
    for (size_t i = 0; i < charts.count; i++) check_text(charts.charts[i].title.text, has_lesson);
    charts_free(&charts);
    text_free(&summary);
    text_free(&run.growth);
    analysis_free(&analysis);
}

static double between_powers(Random *random, double low, double high) {
    return pow(10, low + (high - low) * (double)random_below(random, 200) / 200);
}

/* Some of the built-in solvers, of the user's files, or of both. */
static Analysis seeded_run(Random *random) {
    static const Cost all[] = {{"naive", BUILT_IN, 0, NAIVE_BASE},
                               {"dp", BUILT_IN},
                               {"bitset", BUILT_IN},
                               {"dp-iterative", BUILT_IN},
                               {"auto", BUILT_IN},
                               {"recursion", PROGRAM, 0, NAIVE_BASE},
                               {"memo", PROGRAM},
                               {"half", FUNCTION, 0, 3},
                               {"list", FUNCTION, .has_uncounted_work = true},
                               {"lazy", FUNCTION, .set_up_ns = 3e7}};
    Cost costs[COUNT_OF(all)];
    size_t count = 0, kinds[2] = {0}, files = 0,
           choices = random_below(random, 2) ? COUNT_OF(all) : 5;
    while (count < 2) {
        count = kinds[0] = kinds[1] = files = 0;
        for (size_t i = 0; i < choices; i++) {
            if (random_below(random, choices) > 2) continue;
            costs[count] = all[i];
            costs[count++].step_ns = random_below(random, 4) ? between_powers(random, 0, 2.5) : 10;
            kinds[all[i].kind == PROGRAM]++, files += all[i].kind != BUILT_IN;
        }
    }
    Setting setting = {files > 0 && (kinds[0] > 1 || kinds[1] > 1) ? "paired,yes\n" : "",
                       .has_large_boards = true, .noise = 0.002,
                       .seed = random_below(random, 1000)};
    return modelled_run(setting, costs, count);
}

static Analysis seeded_tabletop_run(Random *random) {
    static const char *const names[] = {"naive", "trie", "queue", "auto"};
    Row rows[4 * COUNT_OF(names)];
    for (size_t i = 0, words = 1; i < COUNT_OF(rows); words *= ++i % COUNT_OF(names) ? 1 : 10)
        rows[i] =
            (Row){names[i % COUNT_OF(names)],
                  i % COUNT_OF(names) ? between_powers(random, 1.5, 3.5) : 100.0 * (double)words,
                  "dice",
                  {4, 4, 16, words},
                  .compile_ns = i % COUNT_OF(names) == 1 ? 3e3 * (double)words : 0};
    return scripted_rows("rule,tabletop\nbaseline,naive\n", rows, COUNT_OF(rows));
}

TEST(the_csv_files_bear_out_each_sentence_and_title) {
    Random random = {30};
    for (size_t trial = 0; trial < 600; trial++)
        check_run(trial % 10 ? seeded_run(&random) : seeded_tabletop_run(&random));
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        CHECK_THAT(uses[i] >= 10, "check %zu was used %zu times", i, uses[i]);
}
