/* The course of a check: run the tests until one fails, and then find out why. */
#include "check.h"

#include "answer_tests.h"
#include "attempt.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/terminal.h"
#include "contenders/build.h"
#include "contenders/build_copy.h"
#include "contenders/language.h"
#include "contenders/user_file.h"
#include "input_clues.h"
#include "mistakes.h"
#include "output_clues.h"
#include "problem/judge_limits.h"
#include "real_judges.h"
#include "sanitizers.h"
#include "shrink.h"
#include "slow_word.h"
#include "test.h"
#include "timing_tests.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Check *check;
    Submission submission;
    Random random;
    Attempt other;
    Test last_passed; /* empty if it failed the first */
} Checker;

/* ---- Looking for a failure ---- */

static bool passes(Checker *checker) {
    Check *check = checker->check;
    progress("input %zu", ++check->tests);
    check->words += check->failure.test.count;
    check->verdict = run_attempt(&checker->submission, &check->failure);
    check->slowest_ns = fmax(check->slowest_ns, check->failure.ending.cpu_ns);
    check->peak_kib = fmax(check->peak_kib, check->failure.ending.peak_kib);
    if (check->verdict != ACCEPTED) return false;
    check->fastest_ns = fmin(check->fastest_ns, check->failure.ending.cpu_ns);
    checker->last_passed = check->failure.test;
    return !checker->submission.is_stopped;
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
    check->clues[IS_FLAKY] = (Clue){passed > 0, .count = runs - passed, .total = runs};
    return passed > 0;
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
    checker->check->clues[FAILS_IN_LATER_CASE].is_found =
        test->queries[0].case_number != test->queries[last].case_number &&
        passes_alone(checker, last);
}

static const BookCall *book_of(const Checker *checker) {
    const Build *build = checker->submission.build;
    return build && build->kind == FILE_BOOK ? &build->book : NULL;
}

static bool finds_leftovers(Checker *checker) {
    Check *check = checker->check;
    const Test *test = &check->failure.test;
    size_t word = check->failure.assessment.word;
    if (word == 0 || !passes_alone(checker, word)) return false;
    bool same_case = test->queries[0].case_number == test->queries[word].case_number;
    check->clues[HAS_LEFTOVERS] = (Clue){true, .name = label(same_case ? "word" : "word or case")};
    check->clues[BOOK_KEEPS_STATE] = (Clue){book_of(checker) != NULL, .name = {"a global"}};
    return true;
}

/* A mistake is named only if it predicts every answer on fresh words. The second try is for the
 * mistakes in a cache. */
static void look_for_mistake(Checker *checker) {
    enum { TRIES = 4 };
    Clue *clues = checker->check->clues;
    Attempt *attempt = &checker->other;
    Test *test = &attempt->test;
    const BookCall *book = book_of(checker);
    for (size_t i = 0; i < TRIES && (i == 0 || has_time_left(&checker->submission)); i++) {
        bool is_for_cache = i == 1 && test->format == FORMAT_JUDGE;
        progress("looking for the mistake");
        (is_for_cache ? cache_test : telling_test)(&checker->random, test);
        if (run_attempt(&checker->submission, attempt) != WRONG_ANSWER) continue;
        bool varies = memchr(attempt->answers, !attempt->answers[0], test->count);
        const char *name = !varies ? answer_name(test->format, attempt->answers[0])
                                   : (is_for_cache ? diagnose_cache : diagnose)(
                                         test, attempt->expected, attempt->answers);
        if (!name) continue;
        clues[varies ? MATCHES_MISTAKE : GIVES_ONE_ANSWER] =
            (Clue){true, label("%s", name), .count = test->count};
        clues[BOOK_COUNTS_FROM_ONE].is_found = book && name == counts_from_one;
        if (book && book->table.text[0] && (!varies || name == finds_only_letters))
            clues[BOOK_KEEPS_STATE] = (Clue){true, .name = book->table};
        return;
    }
}

/* False if it reads another input than it was given, so that its faults mean nothing. */
static bool investigate(Checker *checker, const char *defeats) {
    enum { TRIES_BEFORE_SHRINKING = 3, TRIES_AFTER = 7 };
    const double least_seconds = 5, most_seconds = 60; /* that a person will wait for more detail */
    Check *check = checker->check;
    Submission *submission = &checker->submission;
    const Build *build = submission->build;
    double seconds = fmin(most_seconds, least_seconds + 2 * check->options.seconds);
    submission->deadline_ns = now_ns() + seconds * 1e9;
    Attempt *other = &checker->other;
    if (check->verdict == TIME_LIMIT) {
        if (finds_own_file(submission, check, other)) return false;
        look_at_output(build, check);
        if (!check->failure.has_all_answers) look_at_time_limit(submission, check, defeats);
        return true;
    }
    if (finds_other_input(submission, check, other, ANSWERS_OTHER_FORMAT)) return false;
    if (is_flaky(checker, TRIES_BEFORE_SHRINKING)) return true;
    if (finds_other_input(submission, check, other, SKIPS_CASE_COUNT) ||
        finds_own_file(submission, check, other))
        return false;
    bool is_explained = look_at_output(build, check); /* a shrunk output has less to tell */
    if (!check->clues[HAS_KNOWN_ERROR].is_found) look_at_unread_input(submission, check, other);
    shrink(submission, &check->failure);
    if (is_explained || is_flaky(checker, TRIES_AFTER)) return true;
    if (check->verdict == WRONG_ANSWER && !finds_leftovers(checker)) look_for_mistake(checker);
    if (check->verdict == BAD_OUTPUT) look_at_later_case(checker);
    return true;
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
    if ((check->verdict == ACCEPTED || investigate(checker, defeats.text)) &&
        !checker->submission.is_stopped)
        look_for_fault(build, &checker->last_passed, &checker->random, check);
    if (check->verdict == ACCEPTED && !checker->submission.is_stopped &&
        check->options.format == FORMAT_JUDGE)
        remark_on_algospot(&checker->submission, &check->notes);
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

/* The function may never have been called, so the warning is kept only if a sanitizer saw it end,
 * or if nothing else is known of the failure. */
static bool missing_return_may_matter(const Check *check) {
    const Clue *clues = check->clues;
    if (check->missing_return != RETURN_NOT_CHECKED) return check->missing_return == RETURN_MISSED;
    if (check->verdict == BAD_OUTPUT && check->failure.lines > 0) return false;
    for (ClueKind kind = 0; kind < CLUE_KINDS; kind++)
        if (clues[kind].is_found && kind != PRINTS_NOTHING && kind < FAULT_ALSO_IN_PASS)
            return false;
    return true;
}

Check *check_source(char *const *path, const CheckOptions *options) {
    Check *check = check_new(path, options);
    Build build;
    check->is_source = true;
    progress("building %s", *path);
    Wanted wanted = options->format == FORMAT_JUDGE ? ANY_KIND : ONLY_PROGRAM;
    BuildStatus status = build_submission(&build, *path, wanted, options->hidden, &check->error);
    progress_end();
    if (status == BUILD_DONE) {
        check->judge_mib += build.language->runtime_mib;
        text_add(&check->notes, text_string(&build.notes));
        keep_missing_returns(text_string(&build.messages), &check->messages);
        judge(check, build.command, &build);
        if (!missing_return_may_matter(check)) text_free(&check->messages);
    } else if (status == BUILD_COMPILE_ERROR) {
        check->is_judged = true;
        check->verdict = COMPILE_ERROR;
        text_add(&check->messages,
                 build.messages.size ? text_string(&build.messages) : check->error.text);
        text_add(&check->advice, text_string(&build.advice));
    }
    build_close(&build);
    return check;
}

void check_free(Check *check) {
    text_free(&check->advice);
    text_free(&check->messages);
    text_free(&check->notes);
    free(check);
}
