/* The result of a check, for people. */
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "judge.h"
#include "problem/path.h"

#include <stdlib.h>
#include <string.h>

static void show_trace(Question question, Text *text) {
    boggle_cell path[JUDGE_LENGTH];
    boggle_tracer *tracer =
        boggle_tracer_new(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, question.board});
    if (!tracer) out_of_memory();
    if (boggle_trace(tracer, question.word, NULL, path) == BOGGLE_YES) {
        text_add(text, "  trace:   ");
        path_print(path, strlen(question.word), text);
        text_add(text, "  (row,column from 0)\n");
    }
    boggle_tracer_free(tracer);
}

static void show_questions(const Attempt *attempt, Text *text) {
    enum { SHOWN = 3 };
    const Test *test = &attempt->test;
    size_t shown = test->count <= SHOWN ? test->count : 1;
    size_t first = shown == test->count || attempt->assessment.word >= test->count
                       ? 0
                       : attempt->assessment.word;
    for (size_t i = first; i < first + shown; i++) {
        const Question *question = &test->questions[i];
        text_add(text, "\n");
        if (i == first || question->case_number != question[-1].case_number)
            for (size_t y = 0; y < JUDGE_SIDE; y++)
                text_printf(text, "  %-10s%.*s\n", y ? "" : "board:", JUDGE_SIDE,
                            question->board + y * JUDGE_SIDE);
        text_printf(text, "  word:     %s\n  expected: %s\n", question->word,
                    attempt->expected[i] ? "YES" : "NO");
        if (attempt->assessment.verdict == WRONG_ANSWER)
            text_printf(text, "  got:      %s\n", attempt->answers[i] ? "YES" : "NO");
        show_trace(*question, text);
    }
    if (shown < test->count) text_printf(text, "  (one of the input's %zu words)\n", test->count);
}

static bool save_failure(const Check *check, const char *folder, Text *text, Error *error) {
    Input input = test_input(&check->failure.test);
    Text command = {0};
    char *in = format_string("%s/failing.in", folder),
         *out = format_string("%s/expected.out", folder);
    for (char *const *word = check->submission.command; *word; word++)
        text_add_shell_word(&command, *word);
    text_add(&command, " <");
    text_add_shell_word(&command, in);
    text_add(&command, " | diff -b -");
    text_add_shell_word(&command, out);
    text_add(&command, "\n");
    bool saved =
        make_folders(folder, error) &&
        input_save(&input, check->failure.expected, folder, "failing.in", "expected.out", error) &&
        write_file(folder, "reproduce.sh", &command, error);
    if (saved) text_printf(text, "\nTo reproduce it:\n  %s", text_string(&command));
    free(in);
    free(out);
    text_free(&command);
    input_free(&input);
    return saved;
}

static void show_failure(Check *check, Text *text) {
    const Assessment *assessment = &check->failure.assessment;
    if (assessment->verdict == TIME_LIMIT)
        text_printf(text, "It was still running after %g s.\n", check->submission.limits.seconds);
    else if (assessment->verdict != WRONG_ANSWER)
        text_printf(text, "%s\n", assessment->reason.text);
    show_questions(&check->failure, text);
    text_add(text, "\n");
    text_add_wrapped(text, text_string(&check->diagnosis), 80, "");
    if (check->diagnosis.size > 0) text_add(text, "\n");
}

static void show_pass(const Check *check, Text *text) {
    const Submission *submission = &check->submission;
    text_printf(text, "%s in %zu inputs; the slowest took %s of the %g s allowed.\n",
                plural((double)check->words, "word").text, check->tests,
                time_label(submission->slowest_ns).text, submission->limits.seconds);
    if (submission->slowest_ns > submission->limits.seconds * 1e9 / 10 && check->purpose.text[0])
        text_printf(text, "A slower judge may not agree. That input is built to defeat %s.\n",
                    check->purpose.text);
}

ExitCode print_check(Check *check, const char *out, Error *error) {
    Verdict verdict = check->failure.assessment.verdict;
    double peak_kib = check->submission.peak_kib;
    Text text = {0};
    text_printf(&text, "%s%s%s\n", style(verdict == ACCEPTED ? GOOD : BAD), verdict_names[verdict],
                style(PLAIN));
    if (verdict == ACCEPTED)
        show_pass(check, &text);
    else
        show_failure(check, &text);
    text_printf(&text, "Peak memory: %s%s.\n", memory_label(peak_kib).text,
                peak_kib > JUDGE_MIB * 1024 ? ", which is over the judge's 64 MiB" : "");
    ExitCode code = verdict == ACCEPTED ? EXIT_DONE : EXIT_FINDING;
    if (verdict != ACCEPTED && !out)
        text_add(&text, "\nWith --out DIR, the input is saved as DIR/failing.in.\n");
    else if (verdict != ACCEPTED && !save_failure(check, out, &text, error))
        code = EXIT_ERROR;
    return finish_output(&text, code, error);
}
