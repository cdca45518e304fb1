#include "grade_view.h"

#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "contenders/language.h"
#include "grade.h"
#include "problem/verdict.h"
#include "process/platform.h"
#include "runfolder/csv.h"
#include "runfolder/csv_write.h"
#include "sources.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VERDICT_WIDTH = 13, NUMBER_WIDTH = 10, WIDEST_NAME = 44 };

static const char *verdict_of(const Grade *grade) {
    return grade->is_judged ? verdict_names[grade->verdict] : "not judged";
}

/* On a terminal that is too narrow for it, the cause goes under its row. */
static void add_cause(Text *text, size_t used, Label cause) {
    size_t width = isatty(STDOUT_FILENO) ? terminal_width() : SIZE_MAX;
    make_printable(cause.text);
    if (cause.text[0] && used + 2 + string_width(cause.text) <= width)
        text_printf(text, "  %s", cause.text);
    else if (cause.text[0])
        text_printf(text, "\n    %s%s%s", style(DIM), shortened(cause.text, width - 5).text,
                    style(PLAIN));
    text_add(text, "\n");
}

static void add_row(Text *text, const char *path, int name_width, const Grade *grade) {
    char *name = make_printable(copy_string(path));
    bool ran = !isnan(grade->cpu_seconds);
    bool needs_own_line = string_width(name) > (size_t)name_width;
    if (needs_own_line) text_printf(text, "%s\n", name);
    text_add_padded(text, needs_own_line ? "" : name, -name_width);
    text_printf(text, "  %s%-*s%s",
                style(!grade->is_judged            ? BOLD
                      : grade->verdict == ACCEPTED ? GOOD
                                                   : BAD),
                VERDICT_WIDTH, verdict_of(grade), style(PLAIN));
    text_add_padded(text, ran ? time_label(grade->cpu_seconds * 1e9).text : "-", NUMBER_WIDTH - 1);
    text_add_padded(text, ran ? memory_label(grade->peak_kib).text : "-", NUMBER_WIDTH + 1);
    add_cause(text, (size_t)name_width + 2 + VERDICT_WIDTH + 2 * (size_t)NUMBER_WIDTH,
              grade->report.note);
    free(name);
}

static void add_totals(Text *text, const Grade *grades, size_t count) {
    size_t totals[COMPILE_ERROR + 1] = {0}, unjudged = 0;
    Text line = {0};
    for (size_t i = 0; i < count; i++)
        ++*(grades[i].is_judged ? &totals[grades[i].verdict] : &unjudged);
    text_printf(&line, "%zu of %zu accepted", totals[ACCEPTED], count);
    for (size_t verdict = ACCEPTED + 1; verdict < COUNT_OF(totals); verdict++)
        if (totals[verdict])
            text_printf(&line, ", %zu %s", totals[verdict], verdict_names[verdict]);
    if (unjudged) text_printf(&line, ", %zu not judged", unjudged);
    text_add(text, "\n");
    text_add_paragraph(text, text_string(&line), terminal_width());
    text_free(&line);
}

void grades_print(const Sources *sources, const Grade *grades, Text *text) {
    size_t width = strlen("submission"), skipped = 0;
    for (size_t i = 0; i < sources->count; i++)
        if (string_width(sources->paths[i]) > WIDEST_NAME) skipped = sources->shared;
    Path folder = path_of("%.*s", (int)skipped, sources->paths[0]); /* of long paths, named once */
    if (skipped > 0) text_printf(text, "In %s\n", make_printable(folder.text));
    for (size_t i = 0; i < sources->count; i++) {
        size_t needed = string_width(sources->paths[i] + skipped);
        if (needed > width && needed <= WIDEST_NAME) width = needed;
    }
    text_printf(text, "%s%-*s  %-*s%*s%*s  cause%s\n", style(BOLD), (int)width, "submission",
                VERDICT_WIDTH, "verdict", NUMBER_WIDTH - 1, "time", NUMBER_WIDTH + 1, "memory",
                style(PLAIN));
    for (size_t i = 0; i < sources->count; i++)
        add_row(text, sources->paths[i] + skipped, (int)width, &grades[i]);
    add_totals(text, grades, sources->count);
}

typedef struct {
    const char *submission, *language, *verdict, *note, *feedback;
    double cpu_seconds, peak_kib;
} Record;

bool grades_save(const Sources *sources, const Grade *grades, const char *out, Error *error) {
    static const Column columns[] = {
        COLUMN(Record, submission, TEXT), COLUMN(Record, language, TEXT),
        COLUMN(Record, verdict, TEXT),    COLUMN(Record, cpu_seconds, DECIMAL),
        COLUMN(Record, peak_kib, WHOLE),  COLUMN(Record, note, TEXT),
        COLUMN(Record, feedback, TEXT),   {.name = NULL}};
    Text csv = {0};
    csv_add_header(&csv, columns);
    for (size_t i = 0; i < sources->count; i++) {
        const Grade *grade = &grades[i];
        const Language *language = language_of(sources->paths[i]);
        bool has_feedback =
            grade->is_judged && grade->verdict != ACCEPTED && !grade->report.is_unsaved;
        csv_add_record(&csv, columns,
                       &(Record){sources->paths[i], language ? language->name : "",
                                 grade->is_judged ? verdict_names[grade->verdict] : "",
                                 grade->report.note.text,
                                 has_feedback ? grade->report.name.text : "", grade->cpu_seconds,
                                 grade->peak_kib});
    }
    bool saved = write_file(out, "grades.csv", &csv, error);
    text_free(&csv);
    return saved;
}
