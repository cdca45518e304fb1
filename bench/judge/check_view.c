#include "check_view.h"

#include "attempt.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "boggle.h"
#include "check.h"
#include "contenders/quotation.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"
#include "process/ending.h"
#include "process/process.h"
#include "test.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80 };

/* "mine.c:12: error" becomes "line 12: error", as a cause is shown beside the file's name. */
static Label without_path(const Check *check, const char *line) {
    size_t size = strlen(check->typed[0]);
    if (!check->is_source || strncmp(line, check->typed[0], size) != 0 || !strchr(": ", line[size]))
        return label("%s", line);
    const char *rest = line + size + strspn(line + size, ": ");
    return label("%s%s", isdigit(*rest & 0xFF) ? "line " : "", rest);
}

static Label plain_cause(const Check *check) {
    const Attempt *failure = &check->failure;
    size_t word = failure->assessment.word;
    const char *name = failure->test.queries[word < failure->test.count ? word : 0].word;
    Label error = error_line(failure->errors);
    if (!check->is_judged || check->verdict == COMPILE_ERROR)
        return without_path(check, check->error.text);
    if (check->verdict == CRASH && error.text[0]) return without_path(check, error.text);
    if (check->verdict == TIME_LIMIT && !used_all_cpu(failure->ending, limits_of(&check->options)))
        return label("still waiting after %s", round_time(failure->ending.ns, 2).text);
    if (check->verdict == TIME_LIMIT)
        return label("over %g s on %s%s", check->options.seconds,
                     failure->test.count > 1 ? label("%zu words such as ", failure->test.count).text
                                             : "the one word ",
                     name);
    if (check->verdict != WRONG_ANSWER) return failure->assessment.reason;
    return label("says %s to %s, which should be %s",
                 answer_name(failure->test.format, failure->answers[word]), name,
                 answer_name(failure->test.format, failure->expected[word]));
}

/* The user's text goes in last, since it may have a $ of its own. */
static char *filled(const char *form, const Check *check, const Clue *clue) {
    Text words = {0};
    text_add(&words, form);
    text_replace(&words, "$count", label("%zu", clue->count).text);
    text_replace(&words, "$total", label("%zu", clue->total).text);
    text_replace(&words, "$time", time_label(clue->ns).text);
    text_replace(&words, "$detail", clue->detail.text);
    if (strstr(form, "$name"))
        text_replace(&words, "$name", without_path(check, clue->name.text).text);
    return make_printable(text_string(&words));
}

Label check_explain(const Check *check, Text *text) {
#define CLUE(kind, cause, sentences) {cause, sentences},
    static const char *const forms[][2] = {
#include "clues.def"
    };
    Label cause = plain_cause(check);
    bool has_cause = false;
    if (check->advice.size > 0) text_add(text, check->advice.bytes);
    for (size_t kind = 0; kind < CLUE_KINDS; kind++) {
        if (!check->clues[kind].is_found) continue;
        char *line = filled(forms[kind][0], check, &check->clues[kind]);
        char *sentences = filled(forms[kind][1], check, &check->clues[kind]);
        text_printf(text, "%s ", sentences);
        if (*line && !has_cause && (kind < FAULT_ALSO_IN_PASS || check->verdict == ACCEPTED)) {
            cause = label("%s", line);
            has_cause = true;
        }
        free(line);
        free(sentences);
    }
    return cause;
}

static void add_trace(Text *text, Query query, const boggle_cell *from) {
    boggle_cell path[JUDGE_LENGTH];
    boggle_tracer *tracer = boggle_tracer_new(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, query.board});
    if (!tracer) out_of_memory();
    if (boggle_trace(tracer, query.word, from, path) == BOGGLE_YES) {
        text_add(text, "  trace:   ");
        path_print(path, strlen(query.word), text);
        text_add(text, "  (row,column from 0)\n");
    }
    boggle_tracer_free(tracer);
}

static void add_queries(Text *text, const Attempt *attempt) {
    enum { SHOWN = 3 };
    const Test *test = &attempt->test;
    size_t shown = test->count <= SHOWN ? test->count : 1, word = attempt->assessment.word;
    size_t first = shown == test->count || word >= test->count ? 0 : word;
    for (size_t i = first; i < first + shown; i++) {
        const Query *query = &test->queries[i];
        boggle_cell from = {query->start / JUDGE_SIDE, query->start % JUDGE_SIDE};
        text_add(text, "\n");
        if (i == first || query->case_number != query[-1].case_number)
            for (size_t y = 0; y < JUDGE_SIDE; y++)
                text_printf(text, "  %-10s%.*s\n", y ? "" : "board:", JUDGE_SIDE,
                            query->board + y * JUDGE_SIDE);
        text_printf(text, "  word:     %s\n", query->word);
        if (test->format == FORMAT_HASWORD)
            text_printf(text, "  start:    %d %d\n", from.y, from.x);
        text_printf(text, "  expected: %s\n", answer_name(test->format, attempt->expected[i]));
        if (attempt->assessment.verdict == WRONG_ANSWER)
            text_printf(text, "  got:      %s\n", answer_name(test->format, attempt->answers[i]));
        add_trace(text, *query, test->format == FORMAT_HASWORD ? &from : NULL);
    }
    if (shown < test->count) text_printf(text, "  (one of the input's %zu words)\n", test->count);
}

static void add_failure(Text *text, const Check *check) {
    const Attempt *failure = &check->failure;
    if (check->verdict == TIME_LIMIT && used_all_cpu(failure->ending, limits_of(&check->options)))
        text_printf(text, "It was still running after %g s of CPU time.\n", check->options.seconds);
    else if (check->verdict == TIME_LIMIT)
        text_printf(text, "It was still waiting after %s, and had used %s of CPU time.\n",
                    round_time(failure->ending.ns, 2).text,
                    round_time(failure->ending.cpu_ns, 2).text);
    else if (check->verdict != WRONG_ANSWER)
        text_printf(text, "%s\n", failure->assessment.reason.text);
    bool has_long_errors = strchr(failure->errors, '\n') != strrchr(failure->errors, '\n');
    if (check->verdict == CRASH ? has_long_errors
                                : check->verdict == BAD_OUTPUT && failure->lines == 0)
        add_quotation(text, failure->errors, 5, 5);
    if (check->messages.size > 0) add_quotation(text, check->messages.bytes, 3, 0);
    add_queries(text, failure);
}

static void add_pass(Text *text, const Check *check) {
    Label tested =
        check->options.input
            ? label("%s of that input", plural((double)check->tests, "run").text)
            : label("%s in %zu inputs", plural((double)check->words, "word").text, check->tests);
    text_printf(text, "%s; the slowest took %s of the %g s allowed.\n", tested.text,
                time_label(check->slowest_ns).text, check->options.seconds);
    if (check->options.input) text_add(text, "Without --input, check runs all of its tests.\n");
    if (check->slowest_ns > check->options.seconds * 1e9 / 2)
        text_add(text, "A judge half as fast as this machine would not agree.\n");
    else if (check->slowest_ns > check->options.seconds * 1e9 / 10)
        text_add(text, "A much slower judge may not agree.\n");
}

void check_print(const Check *check, bool in_colour, Text *text) {
    text_printf(text, "%s%s%s\n", in_colour ? style(check->verdict == ACCEPTED ? GOOD : BAD) : "",
                verdict_names[check->verdict], in_colour ? style(PLAIN) : "");
    if (check->verdict == ACCEPTED)
        add_pass(text, check);
    else if (check->verdict == COMPILE_ERROR)
        add_compiler_errors(text, check->messages.bytes);
    else
        add_failure(text, check);
    if (check->verdict != ACCEPTED) text_add(text, "\n");
    Text explanation = {0};
    check_explain(check, &explanation);
    if (explanation.size > 0) text_add_paragraph(text, explanation.bytes, WIDTH);
    text_free(&explanation);
    for (ClueKind kind = FAULT_IN_FAILURE; kind <= FAULT_ELSEWHERE; kind++)
        if (check->clues[kind].is_found) {
            add_quotation(text, check->clues[kind].detail.text, 1, 0);
            text_add(text, "\n");
        }
    if (check->notes.size > 0) text_add_paragraph(text, check->notes.bytes, WIDTH);
    if (check->verdict == COMPILE_ERROR) return;
    text_printf(text, "Peak memory: %s", memory_label(check->peak_kib).text);
    if (check->peak_kib > check->judge_mib * 1024)
        text_printf(text, ", which is over the judge's %g MiB", check->judge_mib);
    text_add(text, ".\n");
}
