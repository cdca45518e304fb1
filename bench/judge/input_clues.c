#include "input_clues.h"

#include "answer_tests.h"
#include "attempt.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/random.h"
#include "base/text.h"
#include "check.h"
#include "contenders/build.h"
#include "contenders/language.h"
#include "problem/verdict.h"
#include "process/process.h"
#include "test.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool fails_from_the_start(const Check *check) {
    return check->tests == 1 && check->verdict != WRONG_ANSWER;
}

bool finds_other_input(Submission *submission, Check *check, Attempt *other, ClueKind kind) {
    if (!fails_from_the_start(check) || check->options.format != FORMAT_JUDGE) return false;
    other->test = check->failure.test;
    submission->omits_case_count = kind == SKIPS_CASE_COUNT;
    if (kind == ANSWERS_OTHER_FORMAT) {
        other->test.format = FORMAT_HASWORD;
        test_keep(&other->test, 0, 1);
    }
    bool is_answered = has_answers(run_attempt(submission, other));
    submission->omits_case_count = false;
    return check->clues[kind].is_found = is_answered && !submission->is_stopped;
}

enum { MOST_NAMES = 4 };

/* Files in the program's folder, each of which was given the input. */
typedef struct {
    const char *folder;
    bool was_silent; /* the program, without them */
    Text input;
    Label names[MOST_NAMES];
    size_t count;
} TriedFiles;

/* Only its start is read, since the program may have written without end. */
static bool holds_answer(TriedFiles *files, size_t index) {
    Label start = {""};
    FILE *file = fopen(path_of("%s/%s", files->folder, files->names[index].text).text, "rb");
    if (!file) return false;
    start.text[fread(start.text, 1, sizeof start.text - 1, file)] = '\0';
    fclose(file);
    return strcmp(start.text, text_string(&files->input)) != 0 &&
           find_pattern(start.text, "(yes|no|exist)[[:space:]]*$", NULL);
}

static Clue use_of_file(const char *verb, Label name) {
    enum { WIDEST_NAME = 60 };
    return (Clue){true, shortened(name.text, WIDEST_NAME), .detail = label("%s", verb)};
}

/* The earlier files stay, since a program that writes one file often reads another. */
static Clue try_file(Submission *submission, Attempt *attempt, TriedFiles *files, Label name) {
    Error ignored;
    if (!write_file(files->folder, name.text, &files->input, &ignored)) return (Clue){0};
    files->names[files->count++] = name;
    bool does_better =
        has_answers(run_attempt(submission, attempt)) || (files->was_silent && attempt->lines > 0);
    if (does_better && !submission->is_stopped) return use_of_file("reads", name);
    for (size_t i = 0; i < files->count; i++)
        if (holds_answer(files, i)) return use_of_file("writes", files->names[i]);
    return (Clue){0};
}

/* The source only suggests the names to try. */
bool finds_own_file(Submission *submission, Check *check, Attempt *other) {
    static const char quoted_name[] = "[\"']((\\./)?[[:alnum:]_. -]*\\.(txt|in|inp|dat|out))[\"']";
    const double most_seconds = 2; /* for the first test's one word */
    const Build *build = submission->build;
    if (!fails_from_the_start(check) || !build || build->kind != FILE_PROGRAM ||
        check->options.input)
        return false;
    Limits whole = submission->limits;
    submission->limits =
        cpu_limits(fmin(whole.cpu_seconds, most_seconds), whole.memory_kib, whole.core);
    other->test = check->failure.test;
    TriedFiles files = {.folder = build->folder, .was_silent = check->failure.lines == 0};
    test_print(&other->test, &files.input, NULL);
    Clue *clue = &check->clues[USES_FILE];
    const char *at = build->text.bytes;
    int size = 0;
    while (!clue->is_found && files.count < MOST_NAMES &&
           (at = find_pattern(at, quoted_name, &size))) {
        *clue = try_file(submission, other, &files, label("%.*s", size, at));
        at += size + 1;
    }
    for (size_t i = 0; i < files.count; i++)
        unlink(path_of("%s/%s", files.folder, files.names[i].text).text);
    text_free(&files.input);
    submission->limits = whole;
    return clue->is_found;
}

void look_at_unread_input(Submission *submission, Check *check, Attempt *other) {
    const Attempt *failure = &check->failure;
    const Build *build = submission->build;
    if (!fails_from_the_start(check) || check->options.format != FORMAT_JUDGE ||
        !ended_well(failure->ending) || failure->errors[0] ||
        (build && build->kind != FILE_PROGRAM))
        return;
    other->test.format = FORMAT_JUDGE;
    telling_test(&(Random){check->options.seed}, &other->test);
    if (run_attempt(submission, other) != BAD_OUTPUT || other->lines != failure->lines ||
        strcmp(other->output_start.text, failure->output_start.text) != 0)
        return;
    check->clues[IGNORES_INPUT].is_found = failure->lines > 0;
    if (build && !build->language->is_c_family)
        check->clues[NEEDS_WHOLE_PROGRAM] =
            (Clue){true, .name = label("%s", build->language->name)};
}
