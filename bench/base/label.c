#include "label.h"
#include "memory.h"
#include "text.h"
#include "utf8.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Label label(const char *format, ...) {
    char whole[sizeof(Label) + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    Label made = {""};
    size_t size = strnlen(whole, sizeof made.text - 1);
    while (size > 0 && utf8_continues(whole[size])) size--;
    memcpy(made.text, whole, size);
    return made;
}

/* The end of the longest start of the string that fits this width. */
static const char *after_columns(const char *string, size_t width) {
    while (*string) {
        size_t size = utf8_decode(string, SIZE_MAX).size, needed = width_of(string, size);
        if (needed > width) break;
        width -= needed;
        string += size;
    }
    return string;
}

static Label without_middle(const char *string, size_t width, size_t kept_at_end) {
    size_t length = string_width(string);
    if (length <= width) return label("%s", string);
    size_t kept_at_start = width > kept_at_end ? width - kept_at_end - 1 : 0;
    const char *end = after_columns(string, length - kept_at_end);
    if (string_width(end) > kept_at_end) end = after_columns(end, 2); /* half of it would fit */
    return label("%.*s…%s", (int)(after_columns(string, kept_at_start) - string), string, end);
}

Label shortened(const char *string, size_t width) {
    return without_middle(string, width, 0);
}

/* The names of one user's files usually differ at their start or at their end. */
Label name_within(const char *name, size_t width) {
    return without_middle(name, width, width / 2);
}

static Label with_commas(const char *digits) {
    Label made = {""};
    char *to = made.text;
    for (size_t left = strlen(digits); left > 0; left--) {
        *to++ = *digits++;
        if (left > 1 && left % 3 == 1) *to++ = ',';
    }
    return made;
}

Label whole_label(double number) {
    return number < 1e15 ? with_commas(label("%.0f", number).text) : label("%.2e", number);
}

static double to_figures(double number, int figures) {
    if (number <= 0 || !isfinite(number)) return number;
    double unit = pow(10, floor(log10(number)) - figures + 1);
    return round(number / unit) * unit;
}

Label rounded_label(double number) {
    number = to_figures(number, 3);
    if (!(number > 0 && number < 99.95)) return whole_label(number);
    return label("%.*f", 2 - (int)floor(log10(number) + 1e-9), number);
}

Label compact_label(double number) {
    static const char *const suffixes[] = {"", "k", "M", "G", "T"};
    size_t suffix = 0;
    for (number = to_figures(number, 2); number >= 1000 && suffix + 1 < COUNT_OF(suffixes);
         suffix++)
        number /= 1000;
    return label("%.*f%s", number < 9.95, number, suffixes[suffix]);
}

typedef struct {
    const char *name;
    double ns, from;
} TimeUnit;

static TimeUnit unit_for(double ns) {
    static const TimeUnit units[] = {
        {"years", 3.15576e16, 2}, {"days", 8.64e13, 2}, {"hours", 3.6e12, 2}, {"minutes", 6e10, 2},
        {"s", 1e9, 0.9995},       {"ms", 1e6, 0.9995},  {"µs", 1e3, 0.9995}};
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (ns >= units[i].from * units[i].ns) return units[i];
    return (TimeUnit){"ns", 1, 0};
}

Label time_label(double ns) {
    TimeUnit unit = unit_for(ns);
    return label("%s %s", rounded_label(ns / unit.ns).text, unit.name);
}

Label round_time(double ns, int figures) {
    TimeUnit unit = unit_for(ns);
    double number = to_figures(ns / unit.ns, figures);
    return number < 1000 ? label("%g %s", number, unit.name) : time_label(number * unit.ns);
}

Label memory_label(double kib) {
    return kib < 1024 ? label("%.0f KiB", kib) : label("%.1f MiB", kib / 1024);
}

Label plural(double number, const char *noun) {
    return label("%s %s%s", whole_label(number).text, noun, number == 1 ? "" : "s");
}

Label count_label(boggle_count count) {
    if (count.scale == 0) return with_commas(label("%" PRIu64, count.digits).text);
    double power = log10((double)count.digits) + count.scale * log10(2);
    double exponent = floor(power + 0.0022); /* 9.95 and up would print as 10.0 */
    return label("about %.1fe+%.0f", pow(10, power - exponent), exponent);
}
