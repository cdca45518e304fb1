/* The result of a check, for people. */
#include "base/memory.h"
#include "base/terminal.h"
#include "check.h"
#include "contenders/quotation.h"
#include "problem/path.h"

#include <string.h>

enum { WIDTH = 80 };

static void add_paragraph(Text *text, const char *paragraph) {
    text_add_wrapped(text, paragraph, WIDTH, "");
    text_add(text, "\n");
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
    if (check->explanation.size > 0) add_paragraph(text, check->explanation.bytes);
    if (check->notes.size > 0) add_paragraph(text, check->notes.bytes);
    if (check->verdict == COMPILE_ERROR) return;
    text_printf(text, "Peak memory: %s", memory_label(check->peak_kib).text);
    if (check->peak_kib > check->judge_mib * 1024)
        text_printf(text, ", which is over the judge's %g MiB", check->judge_mib);
    text_add(text, ".\n");
}
