/* The course of a check. */
#include "base/memory.h"
#include "base/terminal.h"
#include "judge.h"

#include <stdlib.h>
#include <string.h>

static bool passes(Check *check) {
    progress("input %zu", ++check->tests);
    check->words += check->failure.test.count;
    return run_attempt(&check->submission, &check->failure) == ACCEPTED &&
           !check->submission.broken;
}

/* Returns whether it was a timing test that failed. */
static bool search(Check *check) {
    Test *test = &check->failure.test;
    for (size_t i = 0; answer_test(i, &check->random, test); i++)
        if (!passes(check)) return false;
    Label purpose;
    for (size_t i = 0; timing_test(i, &check->random, test, &purpose); i++) {
        bool passed = passes(check);
        if (!passed || check->failure.ns == check->submission.slowest_ns) check->purpose = purpose;
        if (!passed) return true;
    }
    return false;
}

/* A mistake is named only if it predicts every answer on a fresh test of mixed words. */
static void look_for_mistake(Check *check) {
    enum { TRIES = 3 };
    for (size_t i = 0; i < TRIES; i++) {
        Attempt *attempt = &check->other;
        seeded_test(&check->random, &attempt->test, true);
        if (run_attempt(&check->submission, attempt) != WRONG_ANSWER) continue;
        const char *mistake = diagnose(&attempt->test, attempt->expected, attempt->answers);
        if (!mistake) continue;
        text_printf(&check->diagnosis,
                    "On %zu further words, every answer matches a solver that %s.",
                    attempt->test.count, mistake);
        return;
    }
}

static Verdict attempt_alone(Check *check, size_t word) {
    check->other.test.count = 1;
    check->other.test.questions[0] = check->failure.test.questions[word];
    return run_attempt(&check->submission, &check->other);
}

static void look_for_leftovers(Check *check) {
    const Test *test = &check->failure.test;
    size_t word = check->failure.assessment.word;
    if (word == 0 || attempt_alone(check, word) != ACCEPTED) return;
    bool same_case = test->questions[0].case_number == test->questions[word].case_number;
    text_printf(
        &check->diagnosis,
        "Asked alone, that word is answered rightly: something is left over from an earlier %s.",
        same_case ? "word" : "word or case");
}

/* An input cut down until it only just overran would not fail reliably, so a full-size one stays
 * whole, unless a single word is enough. */
static void time_one_word(Check *check) {
    Verdict alone = attempt_alone(check, 0);
    if (alone == TIME_LIMIT) check->failure = check->other;
    if (alone == ACCEPTED)
        text_printf(&check->diagnosis, "That word alone takes %s. ",
                    time_label(check->other.ns).text);
    text_printf(&check->diagnosis, "The input is built to defeat %s.", check->purpose.text);
}

static void investigate(Check *check, bool on_timing_test) {
    Verdict verdict = check->failure.assessment.verdict;
    if (verdict == TIME_LIMIT && on_timing_test) {
        time_one_word(check);
        return;
    }
    shrink(&check->submission, &check->failure);
    if (verdict == WRONG_ANSWER) look_for_leftovers(check);
    if (verdict == WRONG_ANSWER && check->diagnosis.size == 0) look_for_mistake(check);
}

Check *check_program(char *const *command, Limits limits, uint64_t seed, Error *error) {
    Check *check = allocate(1, sizeof *check);
    check->submission = (Submission){.command = command, .limits = limits};
    check->random = (Random){seed};
    catch_interrupts();
    bool on_timing_test = search(check);
    bool failed = check->failure.assessment.verdict != ACCEPTED;
    if (failed) investigate(check, on_timing_test);
    progress_end();
    if (failed || !check->submission.broken) return check; /* Ctrl-C keeps the best so far */
    *error = check->submission.error;
    check_free(check);
    return NULL;
}

void check_free(Check *check) {
    text_free(&check->diagnosis);
    free(check);
}
