#include "sanitizers.h"

#include "answer_tests.h"
#include "attempt.h"
#include "base/error.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "check.h"
#include "contenders/language.h"
#include "contenders/plugin.h"
#include "problem/verdict.h"
#include "process/cores.h"
#include "process/process.h"
#include "test.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char lacks_return[] = "starts a function that reaches its end without a return";

/* The most exact first. An access follows "reads" or "writes". After a name that ends with a space
 * comes what the pattern's group matches. */
static const struct {
    const char *pattern, *name;
    bool is_access;
} faults[] = {
    {"runtime error: index (-?[0-9]+) out of bounds", "goes outside an array, with the index ",
     false},
    {"is located 0 bytes [a-z ]*global variable '([^']*)", "past the end of the array ", true},
    {"'([^']*)'.* overflows this variable", "past the end of the array ", true},
    {"buffer-(over|under)flow", "outside an array", true},
    {"with insufficient space", "goes outside an array", false},
    {"use-after-", "memory that is no longer its own", true},
    {"reached the end of a value-returning function", lacks_return, false},
    {"stack-overflow", "fills the stack", false},
    {"null pointer|the zero page",
     "uses a null pointer, or a string or vector that is empty or outside its array", false},
    {"Sanitizer: (SEGV|BUS)", "uses an address that is not its own", false},
    {"runtime error: (.*)", "has undefined behaviour: ", false},
    {"Sanitizer: ([^ ]*)", "misuses memory: ", false},
};

/* A report starts with the place, or has a stack trace with the innermost call first. A place in
 * quotes is only where a variable was defined. */
static Clue read_report(const Build *build, const char *report) {
    const char *line = find_pattern(report, "^[^']*solution\\.cp*:([0-9]+)", NULL);
    const char *code = build->text.bytes, *detail = NULL;
    size_t i = 0;
    int size = 0;
    while (line && i < COUNT_OF(faults) &&
           !(detail = find_pattern(report, faults[i].pattern, &size)))
        i++;
    if (!detail) return (Clue){0};
    for (long left = strtol(line, NULL, 10); left > 1 && *code; code++) left -= *code == '\n';
    code += strspn(code, " \t");
    const char *name = faults[i].name, *verb = strstr(report, "\nWRITE of") ? "writes " : "reads ";
    return (Clue){true, .count = strtoul(line, NULL, 10),
                  .name = label("%s%s%.*s", faults[i].is_access ? verb : "", name,
                                name[strlen(name) - 1] == ' ' ? size : 0, detail),
                  .detail = label("%.*s", (int)strcspn(code, "\n"), code)};
}

enum { MOST_FINDINGS = 8 };

/* In the order in which they happened. */
typedef struct {
    Clue clues[MOST_FINDINGS];
    size_t count;
    bool ran_to_end;
} Findings;

static void read_reports(const Build *build, const char *said, Findings *findings) {
    static const char start[] = "^.*: runtime error: |ERROR: AddressSanitizer: ";
    const char *report = find_pattern(said, start, NULL);
    while (report && findings->count < MOST_FINDINGS) {
        const char *next = find_pattern(report + strcspn(report, "\n"), start, NULL);
        size_t size = next ? (size_t)(next - report) : strlen(report);
        char *alone = format_string("%.*s", (int)size, report);
        Clue clue = read_report(build, alone);
        if (clue.is_found) findings->clues[findings->count++] = clue;
        free(alone);
        report = next;
    }
}

/* It goes on after a finding if `wants_all`, since a harmless one may come before the cause. Leaks
 * do no harm on a judge. With the usual stack, endless recursion overflows it before it reaches the
 * memory limit. */
static Findings run_sanitized(const Build *build, const Test *test, const Check *check,
                              bool wants_all) {
    enum { SECONDS = 2, OWN_MIB = 512, MOST_SAID = 1 << 24 }; /* the sanitizers need memory too */
    Label script = label("ASAN_OPTIONS=detect_leaks=0:halt_on_error=%d "
                         "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=%d "
                         "exec ./sanitized 2>&1 > /dev/null",
                         !wants_all, !wants_all);
    char *command[] = {"/bin/sh", "-c", script.text, NULL};
    Launch launch = {.command = command,
                     .most_output = MOST_SAID,
                     .limits = cpu_limits(SECONDS, 1024 * (check->options.mib + OWN_MIB), ANY_CORE),
                     .folder = build->folder,
                     .confinement = build->confinement};
    launch.limits.usual_stack = check->failure.ending.cause == ENDED_BY_MEMORY;
    Findings findings = {.count = 0};
    Text input = {0};
    Outcome outcome = {0};
    Error ignored;
    test_print(test, &input, NULL);
    if (process_run(launch, &input, &outcome, &ignored)) {
        read_reports(build, text_string(&outcome.output), &findings);
        findings.ran_to_end = ended_well(outcome.ending);
    }
    outcome_free(&outcome);
    text_free(&input);
    return findings;
}

static bool has_line(const Findings *findings, size_t line) {
    for (size_t i = 0; i < findings->count; i++)
        if (findings->clues[i].count == line) return true;
    return false;
}

static void note_missing_return(const Build *build, const Findings *findings, Check *check) {
    if (strcmp(build->language->name, "C++") == 0 && findings->ran_to_end)
        check->missing_return = RETURN_NEVER_MISSED;
    for (size_t i = 0; i < findings->count; i++)
        if (strcmp(findings->clues[i].name.text, lacks_return) == 0)
            check->missing_return = RETURN_MISSED;
}

/* The explanation is the first finding on a line that has none on an input that passed. */
static bool finds_fault_in_failure(const Build *build, const Test *passed, Check *check) {
    Findings in_failure = run_sanitized(build, &check->failure.test, check, true);
    note_missing_return(build, &in_failure, check);
    if (in_failure.count == 0) return false;
    Findings in_pass = {.count = 0};
    if (passed->count > 0) in_pass = run_sanitized(build, passed, check, true);
    for (size_t i = 0; i < in_failure.count; i++)
        if (!has_line(&in_pass, in_failure.clues[i].count)) {
            check->clues[FAULT_IN_FAILURE] = in_failure.clues[i];
            return true;
        }
    check->clues[FAULT_ALSO_IN_PASS] = in_failure.clues[0];
    return true;
}

static void look_at_short_tests(const Build *build, Random *random, Check *check) {
    enum { QUESTIONS = 10 }; /* of the start-cell kind, each of which is a start of the program */
    Test *test = allocate(1, sizeof *test);
    test->format = check->options.format;
    telling_test(random, test);
    Findings findings = {.count = 0};
    for (size_t left = test->format == FORMAT_JUDGE ? 1 : QUESTIONS;
         left > 0 && findings.count == 0; left--) {
        findings = run_sanitized(build, test, check, false);
        test_keep(test, 1, test->count - 1);
    }
    if (findings.count > 0) check->clues[FAULT_ELSEWHERE] = findings.clues[0];
    if (check->verdict == TIME_LIMIT) note_missing_return(build, &findings, check);
    free(test);
}

void look_for_fault(Build *build, const Test *passed, Random *random, Check *check) {
    Error ignored;
    if (!build || !build->language->is_c_family || build->kind == FILE_SOLVER) return;
    progress("running it with sanitizers");
    if (build_sanitized(build, &ignored) != BUILD_DONE) return;
    bool has_failed = check->verdict != ACCEPTED && check->verdict != TIME_LIMIT;
    if (!has_failed || !finds_fault_in_failure(build, passed, check))
        look_at_short_tests(build, random, check);
}
