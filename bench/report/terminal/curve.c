#include "curve.h"

#include "analysis/growth_law.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "base/terminal.h"
#include "layout.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "report/phrases.h"
#include "report/scales.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINES = FEW_CURVES,
    MOST_ROWS = 9,
    LOW_ROWS = 5,
    WIDEST = 72,
    NARROWEST = 20,
    AXIS_WIDTH = 8,
    LONGEST_NAME = 12
};

typedef struct {
    unsigned dots;
    bool is_cross; /* of a time-out, in place of the dots */
    Style style;
} Square;

typedef struct {
    Label text;
    Style style;
    bool has_timed_out;
    double y; /* it stands at the end of that row */
} Name;

typedef struct {
    int rows, columns;
    int room; /* for a row and its name */
    bool in_colour;
    double top, rows_per_power; /* the middle of the first row is at 10^(top / rows_per_power) */
    Square squares[MOST_ROWS][WIDEST];
    Name names[1 + MOST_LINES]; /* the budget, and then the lines from the highest down */
} Canvas;

typedef struct {
    size_t contender;
    Style style;
} Line;

static bool is_empty(Square square) {
    return !square.dots && !square.is_cross;
}

static const char *paint(const Canvas *canvas, Style wanted) {
    return canvas->in_colour ? style(wanted) : "";
}

/* The user's own code has the first claim. */
static size_t choose_lines(const Analysis *analysis, const Sweep *sweep, Line lines[MOST_LINES]) {
    const Run *run = &analysis->summary.run;
    size_t count = 0;
    for (int users = 1; users >= 0; users--)
        for (size_t i = 0; i < run->contender_count && count < MOST_LINES; i++) {
            Style colour = i == analysis->plain      ? RED
                           : i == analysis->improved ? BLUE
                           : i == analysis->fast     ? GREEN
                                                     : PLAIN;
            if (run->contenders[i].is_built_in != users && !analysis->summary.is_wrong[i] &&
                leads_sweep(analysis, sweep, i))
                lines[count++] = (Line){i, colour};
        }
    return count;
}

/* A whole number of rows to each power of ten, or of powers to a row, and two ticks at least. */
static void set_scale(Canvas *canvas, int most_rows, double least_ns, double most_ns) {
    double low = log10(least_ns), high = log10(most_ns);
    if (floor(high) - ceil(low) < 1) {
        low = floor(low);
        high = floor(high) + 1;
    }
    double fitting = (most_rows - 1.001) / (high - low);
    canvas->rows_per_power = fitting >= 1 ? fmin(4, floor(fitting)) : 1 / ceil(1 / fitting);
    canvas->top = round(high * canvas->rows_per_power);
    canvas->rows = (int)(canvas->top - round(low * canvas->rows_per_power)) + 1;
}

/* In rows from the top edge. */
static double height_of(const Canvas *canvas, double ns) {
    return fmin(canvas->rows - 0.01,
                fmax(0, canvas->top + 0.5 - log10(ns) * canvas->rows_per_power));
}

static void plot(Canvas *canvas, double x, double y, Style style) {
    static const unsigned bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    Square *square = &canvas->squares[(int)y][(int)x];
    *square = (Square){square->dots | bits[(int)(4 * y) % 4][(int)(2 * x) % 2], false, style};
}

static double across(const Canvas *canvas, const Summary *summary, const Sweep *sweep, size_t i) {
    return 0.5 + round(sweep_share(summary, sweep, i) * (canvas->columns - 1));
}

static void draw_line(Canvas *canvas, const Summary *summary, const Sweep *sweep, Line line) {
    double x = 0, y = 0; /* of the last point; x is 0 before the first */
    for (size_t i = 0; i < sweep->count; i++) {
        const Result *result = result_of(summary, sweep->scenarios[i], line.contender);
        if (!(time_or_bound(result) > 0)) continue;
        double to_x = across(canvas, summary, sweep, i),
               to_y = height_of(canvas, time_or_bound(result));
        int dots = x > 0 ? (int)ceil(fmax(2 * (to_x - x), 4 * fabs(to_y - y))) : 0;
        /* Dividing last leaves no multiply-add, which some processors round differently. */
        for (int dot = 0; has_time(result) && dot <= dots; dot++)
            plot(canvas, to_x + dot * (x - to_x) / fmax(dots, 1),
                 to_y + dot * (y - to_y) / fmax(dots, 1), line.style);
        if (!has_time(result))
            canvas->squares[(int)to_y][(int)to_x] = (Square){0, true, line.style};
        x = to_x;
        y = to_y;
    }
}

static Name name_of_line(const Canvas *canvas, const Summary *summary, const Sweep *sweep,
                         Line line) {
    Name name = {.style = line.style, .y = -1};
    for (size_t i = 0; i < sweep->count; i++) {
        const Result *result = result_of(summary, sweep->scenarios[i], line.contender);
        if (!(time_or_bound(result) > 0)) continue;
        name.text = contender_label_within(result->who, LONGEST_NAME);
        name.has_timed_out = !has_time(result);
        name.y = height_of(canvas, time_or_bound(result));
    }
    return name;
}

static bool is_on_row(const Name *name, int row) {
    return *name->text.text && (int)name->y == row;
}

/* That the names of the fullest row take, or else the name of the axis. */
static int room_for_names(const Canvas *canvas) {
    int most = (int)strlen(" letters");
    for (int row = 0; row < canvas->rows; row++) {
        int used = -1;
        for (const Name *name = canvas->names; name <= canvas->names + MOST_LINES; name++)
            if (is_on_row(name, row)) used += 2 + (int)string_width(name->text.text);
        if (used > most) most = used;
    }
    return most;
}

static int highest_first(const void *a, const void *b) {
    const Name *x = a, *y = b;
    return x->y != y->y ? (x->y > y->y) - (x->y < y->y) : strcmp(x->text.text, y->text.text);
}

static void print_square(const Canvas *canvas, Square square, Text *text) {
    const char braille[] = {'\xE2', (char)(0xA0 | square.dots >> 6),
                            (char)(0x80 | (square.dots & 0x3F)), '\0'};
    if (is_empty(square))
        text_add(text, " ");
    else
        text_printf(text, "%s%s%s", paint(canvas, square.style), square.is_cross ? "×" : braille,
                    paint(canvas, PLAIN));
}

/* Returns whether the row had room to say what its crosses mean. */
static bool print_row(const Canvas *canvas, int row, Text *text) {
    double power = (canvas->top - row) / canvas->rows_per_power;
    bool ticked = fabs(power - round(power)) < 1e-6;
    text_add(text, paint(canvas, DIM));
    text_add_padded(text, ticked ? power_label((int)round(power), MEASURE_TIME).text : "",
                    AXIS_WIDTH - 2);
    text_printf(text, " %s%s", ticked ? "┤" : "│", paint(canvas, PLAIN));
    int end = canvas->columns;
    while (end > 0 && is_empty(canvas->squares[row][end - 1])) end--;
    for (int x = 0; x < end; x++) print_square(canvas, canvas->squares[row][x], text);
    const char *before = " ";
    bool has_cross = false, is_explained = false;
    for (int x = 0; x < end; x++) has_cross |= canvas->squares[row][x].is_cross;
    for (const Name *name = canvas->names; name <= canvas->names + MOST_LINES; name++) {
        int left = canvas->room - end - (int)strlen(before);
        if (!is_on_row(name, row) || left < 1) continue;
        Label shown = name_within(name->text.text, (size_t)left);
        if (name == canvas->names && left >= (int)strlen("< judge's budget"))
            shown = label("← judge's budget");
        text_printf(text, "%s%s%s%s", before, paint(canvas, name->style), shown.text,
                    paint(canvas, PLAIN));
        end += (int)(strlen(before) + string_width(shown.text));
        if (name->has_timed_out && end + (int)strlen(" timed out") <= canvas->room) {
            text_add(text, " timed out");
            end += (int)strlen(" timed out");
            is_explained = true;
        }
        before = ", ";
    }
    text_add(text, "\n");
    return is_explained || !has_cross;
}

/* The ticks stand in the axis, thinned where they would touch. The last is always there. */
static void print_axis(const Canvas *canvas, const Summary *summary, const Sweep *sweep,
                       Text *text) {
    Label end = sweep_tick(summary, sweep, sweep->count - 1);
    int used = 0, end_at = canvas->columns - (int)strlen(end.text);
    text_printf(text, "%s%*s└", paint(canvas, DIM), AXIS_WIDTH - 1, "");
    for (size_t i = 0; i + 1 < sweep->count; i++) {
        Label tick = sweep_tick(summary, sweep, i);
        int size = (int)strlen(tick.text),
            at = i ? (int)across(canvas, summary, sweep, i) - (size - 1) / 2 : 0;
        if ((i > 0 && at <= used) || at + size >= end_at) continue;
        text_repeat(text, "─", (size_t)(at - used));
        text_add(text, tick.text);
        used = at + size;
    }
    text_repeat(text, "─", end_at > used ? (size_t)(end_at - used) : 0);
    text_printf(text, "%s %ss%s\n", end.text, axes[sweep->axis].unit, paint(canvas, PLAIN));
}

void print_curve(const Analysis *analysis, const Sweep *sweep, size_t width, CurveLook look,
                 Text *text) {
    const Summary *summary = &analysis->summary;
    Line lines[MOST_LINES];
    size_t count = choose_lines(analysis, sweep, lines);
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < count * sweep->count; i++) {
        double ns = time_or_bound(
            result_of(summary, sweep->scenarios[i / count], lines[i % count].contender));
        if (!(ns > 0 && isfinite(ns))) continue;
        least = fmin(least, ns);
        most = fmax(most, ns);
    }
    Canvas canvas = {.room = (int)width - AXIS_WIDTH, .in_colour = look != CURVE_PLAIN};
    if (most == 0 || canvas.room < NARROWEST + LONGEST_NAME) return;
    set_scale(&canvas, look == CURVE_LOW ? LOW_ROWS : MOST_ROWS, least, most);
    for (size_t i = 0; i < count; i++)
        canvas.names[1 + i] = name_of_line(&canvas, summary, sweep, lines[i]);
    qsort(canvas.names + 1, count, sizeof(Name), highest_first);
    if (sweep->axis == AXIS_LENGTH &&
        has_budget(summary, summary->scenarios[sweep->scenarios[0]].shape) &&
        most > JUDGE_NS_PER_WORD && least < JUDGE_NS_PER_WORD)
        canvas.names[0] = (Name){label("←budget"), DIM, .y = height_of(&canvas, JUDGE_NS_PER_WORD)};
    canvas.columns = (int)fmin(WIDEST, fmax(NARROWEST, canvas.room - room_for_names(&canvas)));
    for (size_t i = 0; i < count; i++) draw_line(&canvas, summary, sweep, lines[i]);
    Shape shape = sweep->fixed.shape;
    Label title = label("Time per %s on %s%s (log scale)", summary->rule->unit,
                        shortened(sweep->fixed.workload, 30).text,
                        shape.rows > 0 ? label(" %dx%d", shape.rows, shape.cols).text : "");
    if (string_width(title.text) > width)
        title = label("%s (log scale)", shortened(sweep->fixed.workload, 30).text);
    print_paragraph(title.text, canvas.in_colour ? BOLD : PLAIN, "", width, text);
    bool is_clear = true;
    for (int row = 0; row < canvas.rows; row++) is_clear &= print_row(&canvas, row, text);
    print_axis(&canvas, summary, sweep, text);
    if (!is_clear) text_printf(text, "%*sA × marks a time-out.\n", AXIS_WIDTH, "");
}
