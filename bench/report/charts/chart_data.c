#include "chart_data.h"

#include "base/label.h"
#include "base/memory.h"
#include "charts.h"
#include "report/phrases.h"
#include "report/scales.h"
#include "runfolder/normalise.h"

#include <math.h>
#include <stdbool.h>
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
static size_t palette_place(const Run *run, size_t contender, size_t *spare) {
    static const char *const names[][2] = {
        {"naive"}, {"pruned"}, {"dp", "trie"}, {"bitset", "queue"},
        {"simd"},  {"sparse"}, {"auto"},       {"dp-iterative"}};
    for (size_t place = 0; place < COUNT_OF(names); place++)
        for (size_t i = 0; i < 2 && names[place][i]; i++)
            if (find_built_in(run, names[place][i]) == contender) return place;
    return COUNT_OF(names) + (*spare)++;
}

int gnuplot_contenders(Text *data, const Run *run) {
    enum { LONGEST_NAME = 18 };
    /* Okabe and Ito's colours for colour-blind readers, then five of Paul Tol's. */
    static const unsigned colours[] = {0xD55E00, 0xE69F00, 0x0072B2, 0x009E73, 0xCC79A7, 0x56B4E9,
                                       0x333333, 0x332288, 0x882255, 0x999933, 0x44AA99, 0xAA4499};
    static const int points[] = {7, 9, 5, 13, 11, 15}; /* filled, or the line would hide them */
    size_t count = run->contender_count, spare = 0, widest = 0;
    text_printf(data, "contenders = %zu\n", count);
    text_add(data, "array name[contenders]\narray colour[contenders]\narray point[contenders]\n");
    for (size_t i = 0; i < count; i++) {
        size_t place = palette_place(run, i, &spare);
        Label name = contender_label_within(&run->contenders[i], LONGEST_NAME);
        if (has_other_language(&run->contenders[i], run->contenders))
            name = label("%s (%s)", name.text, run->contenders[i].language);
        if (string_width(name.text) > widest) widest = string_width(name.text);
        gnuplot_item(data, "name", i, name.text);
        text_printf(data, "colour[%zu] = %u\npoint[%zu] = %d\n", i + 1,
                    colours[place % COUNT_OF(colours)], i + 1, points[place % COUNT_OF(points)]);
    }
    text_printf(data, "name_width = %zu\n", widest * CHARACTER_WIDTH);
    return (int)widest * CHARACTER_WIDTH;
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
        text_printf(data, "%s'%s' 1e%d", comma, power_label(power, measure).text, power);
        comma = ", ";
    }
    text_printf(data, ")\n%s_low = 1e%d\n%s_high = 1e%d\n", axis, first, axis, last);
}

/* Lightness alone carries the order. */
void gnuplot_heat(Text *data, double times) {
    static const double stops[][3] = {
        {255, 255, 224}, {254, 217, 118}, {253, 141, 60}, {200, 30, 30}, {103, 0, 31}};
    double place = 4 * pow(fmin(1, fmax(0, log10(times) / 6)), 0.7);
    size_t stop = place >= 3 ? 3 : (size_t)place;
    unsigned colour = 0;
    for (size_t i = 0; i < 3; i++)
        colour = colour << 8 |
                 (unsigned)lround(stops[stop][i] +
                                  (place - (double)stop) * (stops[stop + 1][i] - stops[stop][i]));
    bool known = times >= 1;
    text_printf(data, " %u %u", known ? colour : 0xE4E4E4U, times > 2000 ? 0xFFFFFFU : 0x111111U);
}
