/* The course of a check: run the tests until one fails, and then find out why. */
#include "check.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "contenders/user_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Check *check;
    Submission submission;
    Random random;
    Attempt other;
} Checker;

/* ---- Looking for a failure ---- */

static bool passes(Checker *checker) {
    Check *check = checker->check;
    progress("input %zu", ++check->tests);
    check->words += check->failure.test.count;
    check->verdict = run_attempt(&checker->submission, &check->failure);
    check->fastest_ns = fmin(check->fastest_ns, check->failure.ending.cpu_ns);
    check->slowest_ns = fmax(check->slowest_ns, check->failure.ending.cpu_ns);
    check->peak_kib = fmax(check->peak_kib, check->failure.ending.peak_kib);
    return check->verdict == ACCEPTED && !checker->submission.is_stopped;
}

/* Returns what the failed test was built to defeat, if it is a timing test. */
static Label run_tests(Checker *checker) {
    Test *test = &checker->check->failure.test;
    Label purpose, none = {""};
    for (size_t i = 0; answer_test(i, &checker->random, test, &purpose); i++)
        if (!passes(checker)) return none;
    for (size_t i = 0; timing_test(i, &checker->random, test, &purpose); i++)
        if (!passes(checker)) return purpose;
    return none;
}

/* Many times over, since the failure that it was saved for may be a flaky one. */
static void run_given_input(Checker *checker) {
    const double most_runs = 100, most_ns = 5e9;
    Check *check = checker->check;
    checker->submission.is_stopped =
        !test_read(&check->failure.test, check->options.input, &checker->submission.error);
    double start = now_ns();
    while (!checker->submission.is_stopped && passes(checker))
        if ((double)check->tests >= most_runs || now_ns() - start > most_ns) break;
}

/* ---- Looking into it ---- */

static bool other_passes(Checker *checker) {
    return run_attempt(&checker->submission, &checker->other) == ACCEPTED &&
           !checker->submission.is_stopped;
}

/* Whether the failed test is ever passed. If so, nothing else about the failure can be trusted. */
static bool is_flaky(Checker *checker, size_t tries) {
    enum { RUNS_TO_COUNT = 20 };
    Check *check = checker->check;
    size_t runs = 1, passed = 0;
    checker->other.test = check->failure.test;
    for (; runs <= (passed ? RUNS_TO_COUNT - 1 : tries) && has_time_left(&checker->submission);
         runs++)
        passed += other_passes(checker);
    if (passed == 0) return false;
    check->cause = label("flaky: it failed %zu of %zu runs on the same input", runs - passed, runs);
    text_printf(&check->explanation,
                "It is %s. Look for memory that is read before it is set, an index out of range, "
                "random numbers or threads.",
                check->cause.text);
    return check->is_flaky = true;
}

static bool passes_alone(Checker *checker, size_t word) {
    checker->other.test = checker->check->failure.test;
    test_keep(&checker->other.test, word, 1);
    return other_passes(checker);
}

/* The failure has been shrunk, so a second case is still there only if it is needed. */
static void look_at_later_case(Checker *checker) {
    const Test *test = &checker->check->failure.test;
    size_t last = test->count - 1;
    if (test->queries[0].case_number != test->queries[last].case_number &&
        passes_alone(checker, last))
        text_add(&checker->check->explanation,
                 "Its output is right for one case, but not for several. Check that it reads a new "
                 "board and its words for each case, and prints one line for each word.");
}

static bool finds_leftovers(Checker *checker) {
    Check *check = checker->check;
    const Test *test = &check->failure.test;
    size_t word = check->failure.assessment.word;
    if (word == 0 || !passes_alone(checker, word)) return false;
    bool same_case = test->queries[0].case_number == test->queries[word].case_number;
    check->cause =
        label("something is left over from an earlier %s", same_case ? "word" : "word or case");
    text_printf(&check->explanation, "Asked alone, that word is answered rightly: %s.",
                check->cause.text);
    return true;
}

static bool finds_one_answer(Check *check, const Attempt *attempt) {
    bool answer = attempt->answers[0];
    if (memchr(attempt->answers, !answer, attempt->test.count)) return false;
    const char *name = answer_name(attempt->test.format, answer);
    check->cause = label("always says %s", name);
    text_printf(&check->explanation,
                "It says %s to all of %zu further words. Print the board and the word as it has "
                "read them, since a newline may have been taken for a letter; then check what the "
                "search returns %s.",
                name, attempt->test.count,
                answer ? "when a letter does not match" : "at the word's last letter");
    return true;
}

/* A mistake is named only if it predicts every answer on fresh words. */
static bool finds_mistake(Checker *checker) {
    enum { TRIES = 3 };
    Check *check = checker->check;
    Attempt *attempt = &checker->other;
    for (size_t i = 0; i < TRIES && (i == 0 || has_time_left(&checker->submission)); i++) {
        progress("looking for the mistake");
        telling_test(&checker->random, &attempt->test);
        if (run_attempt(&checker->submission, attempt) != WRONG_ANSWER) continue;
        if (finds_one_answer(check, attempt)) return true;
        const char *mistake = diagnose(&attempt->test, attempt->expected, attempt->answers);
        if (!mistake) continue;
        check->cause = label("answers like a solver that %s", mistake);
        text_printf(&check->explanation,
                    "On %zu further words, every answer matches a solver that %s.",
                    attempt->test.count, mistake);
        return true;
    }
    return false;
}

static void advise_on_cache(const Build *build, Check *check) {
    if (!build || build->kind != FILE_BOOK) return;
    text_printf(&check->explanation,
                "%sOnly hasWord is called, so nothing sets up or clears a global cache between "
                "words. If it has one, write bool has_word(const char *cells, int rows, int cols, "
                "const char *word), which is called once for each word, and clear the cache there.",
                check->explanation.size > 0 ? " " : "");
}

static Label plain_cause(const Check *check) {
    const Attempt *failure = &check->failure;
    Label error = error_line(failure->errors);
    if (check->verdict == CRASH && error.text[0]) return without_path(check, error.text);
    if (failure->assessment.verdict != WRONG_ANSWER) return failure->assessment.reason;
    size_t word = failure->assessment.word;
    return label("says %s to %s, which should be %s",
                 answer_name(failure->test.format, failure->answers[word]),
                 failure->test.queries[word].word,
                 answer_name(failure->test.format, failure->expected[word]));
}

/* Is its output an answer, whether right or wrong? */
static bool other_is_answered(Checker *checker) {
    Verdict verdict = run_attempt(&checker->submission, &checker->other);
    return !checker->submission.is_stopped && (verdict == ACCEPTED || verdict == WRONG_ANSWER);
}

/* Does it answer the start-cell question, though it was asked in the judge's format? */
static bool finds_other_format(Checker *checker) {
    Check *check = checker->check;
    Attempt *attempt = &checker->other;
    Label purpose;
    if (check->tests > 1 || check->options.format != FORMAT_JUDGE ||
        check->verdict == WRONG_ANSWER || check->verdict == TIME_LIMIT)
        return false;
    attempt->test.format = FORMAT_HASWORD;
    answer_test(0, &checker->random, &attempt->test, &purpose);
    bool is_answered = other_is_answered(checker);
    attempt->test.format = FORMAT_JUDGE;
    if (!is_answered) return false;
    check->cause = label("answers the start-cell question: use --format hasword");
    text_add(&check->explanation,
             "It reads one board, a word and a start cell, and prints exist or "
             "no exist. Check such a program with --format hasword.");
    return true;
}

/* Does it answer the first input once the number of cases is left out? */
static bool finds_no_case_count(Checker *checker) {
    Check *check = checker->check;
    if (check->tests > 1 || check->options.format != FORMAT_JUDGE || check->verdict == WRONG_ANSWER)
        return false;
    checker->other.test = check->failure.test;
    checker->submission.omits_case_count = true;
    bool is_answered = other_is_answered(checker);
    checker->submission.omits_case_count = false;
    if (!is_answered) return false;
    check->cause = label("does not read the number of cases");
    text_add(&check->explanation,
             "It answers only if the input starts with the board, but the first line is the number "
             "of cases. Read that number, and then a board and its words that many times.");
    return true;
}

static void investigate(Checker *checker, const char *defeats) {
    enum { TRIES_BEFORE_SHRINKING = 3, TRIES_AFTER = 7 };
    const double least_seconds = 5, most_seconds = 60; /* that a person will wait for more detail */
    Check *check = checker->check;
    Submission *submission = &checker->submission;
    double seconds = fmin(most_seconds, least_seconds + 2 * check->options.seconds);
    submission->deadline_ns = now_ns() + seconds * 1e9;
    if (check->verdict == TIME_LIMIT) {
        explain_time_limit(submission, check, defeats);
        add_advice(submission->build, check);
        return;
    }
    if (finds_other_format(checker) || is_flaky(checker, TRIES_BEFORE_SHRINKING) ||
        finds_no_case_count(checker))
        return;
    add_advice(submission->build, check); /* a shrunk output has less to tell */
    shrink(submission, &check->failure);
    if (check->explanation.size > 0 || is_flaky(checker, TRIES_AFTER)) return;
    check->cause = plain_cause(check);
    if (check->verdict == WRONG_ANSWER && (finds_leftovers(checker) || !finds_mistake(checker)))
        advise_on_cache(submission->build, check);
    if (check->verdict == BAD_OUTPUT) look_at_later_case(checker);
}

/* ---- The whole ---- */

static Check *check_new(char *const *typed, const CheckOptions *options) {
    Check *check = allocate(1, sizeof *check);
    check->options = *options;
    check->typed = typed;
    check->failure.test.format = options->format;
    check->fastest_ns = INFINITY;
    check->judge_mib = JUDGE_MIB;
    return check;
}

/* Ctrl-C while a failure is looked into keeps the best so far. */
static void judge(Check *check, char *const *command, Build *build) {
    Checker *checker = allocate(1, sizeof *checker);
    Label defeats = {""};
    checker->check = check;
    checker->submission =
        (Submission){.command = command, .build = build, .limits = limits_of(&check->options)};
    if (build) checker->submission.limits.memory_kib = build_set_command(build, check->options.mib);
    checker->random = (Random){check->options.seed};
    catch_interrupts();
    if (check->options.input)
        run_given_input(checker);
    else
        defeats = run_tests(checker);
    if (check->verdict != ACCEPTED) investigate(checker, defeats.text);
    progress_end();
    check->is_judged = check->verdict != ACCEPTED || !checker->submission.is_stopped;
    check->error = checker->submission.error;
    free(checker);
}

Check *check_program(char *const *command, const CheckOptions *options) {
    Check *check = check_new(command, options);
    judge(check, command, NULL);
    return check;
}

/* Of all warnings this one matters most: what such a function does is undefined. */
static void keep_missing_returns(const char *warnings, Text *kept) {
    int size = 0;
    for (; (warnings = find_pattern(warnings, "^.*\\[-Wreturn-type]", &size)); warnings += size)
        text_printf(kept, "%.*s\n", size, warnings);
}

Check *check_source(char *const *path, const CheckOptions *options) {
    Check *check = check_new(path, options);
    Build build;
    check->is_source = true;
    progress("building %s", *path);
    Wanted wanted = options->format == FORMAT_JUDGE ? ANY_KIND : ONLY_PROGRAM;
    BuildStatus status = build_user_file(&build, *path, wanted, &check->error);
    progress_end();
    if (status == BUILD_DONE) {
        check->judge_mib += build.language->runtime_mib;
        text_add(&check->notes, text_string(&build.notes));
        keep_missing_returns(text_string(&build.messages), &check->messages);
        judge(check, build.command, &build);
    } else if (status == BUILD_COMPILE_ERROR) {
        check->is_judged = true;
        check->verdict = COMPILE_ERROR;
        check->cause = without_path(check, check->error.text);
        text_add(&check->messages,
                 build.messages.size ? text_string(&build.messages) : check->error.text);
        text_add(&check->explanation, text_string(&build.advice));
    }
    build_close(&build);
    return check;
}

void check_free(Check *check) {
    text_free(&check->explanation);
    text_free(&check->messages);
    text_free(&check->notes);
    free(check);
}
