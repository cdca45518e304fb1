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
    {"stack-overflow", "fills the stack", false},
    {"null pointer|the zero page", "uses a null pointer", false},
    {"Sanitizer: (SEGV|BUS)", "uses an address that is not its own", false},
    {"runtime error: (.*)", "has undefined behaviour: ", false},
    {"Sanitizer: ([^ ]*)", "misuses memory: ", false},
};

/* A report starts with the place, or has a stack trace with the innermost call first. A place in
 * quotes is only where a variable was defined. */
static Clue read_report(const Build *build, const char *said) {
    const char *report = find_pattern(said, "^.*: runtime error: |ERROR: AddressSanitizer: ", NULL);
    const char *line = report ? find_pattern(report, "^[^']*solution\\.cp*:([0-9]+)", NULL) : NULL;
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

/* Leaks do no harm on a judge. With the usual stack, endless recursion overflows it before it
 * reaches the memory limit. */
static bool finds_fault(const Build *build, const Test *test, Check *check, ClueKind kind) {
    enum { SECONDS = 2, OWN_MIB = 512, MOST_SAID = 1 << 24 }; /* the sanitizers need memory too */
    char *command[] = {"/bin/sh", "-c",
                       "ASAN_OPTIONS=detect_leaks=0 "
                       "UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 "
                       "exec ./sanitized 2>&1 > /dev/null",
                       NULL};
    Launch launch = {.command = command,
                     .most_output = MOST_SAID,
                     .limits = cpu_limits(SECONDS, 1024 * (check->options.mib + OWN_MIB), ANY_CORE),
                     .folder = build->folder};
    launch.limits.usual_stack = check->failure.ending.cause == ENDED_BY_MEMORY;
    Text input = {0};
    Outcome outcome = {0};
    Error ignored;
    test_print(test, &input, NULL);
    if (process_run(launch, &input, &outcome, &ignored))
        check->clues[kind] = read_report(build, text_string(&outcome.output));
    outcome_free(&outcome);
    text_free(&input);
    return check->clues[kind].is_found;
}

void look_for_fault(Build *build, Random *random, Check *check) {
    enum { QUESTIONS = 10 }; /* of the start-cell kind, each of which is a start of the program */
    Error ignored;
    if (!build || !build->language->is_c_family || build->kind == FILE_SOLVER) return;
    progress("running it with sanitizers");
    if (build_sanitized(build, &ignored) != BUILD_DONE) return;
    bool has_failed = check->verdict != ACCEPTED && check->verdict != TIME_LIMIT;
    if (has_failed && finds_fault(build, &check->failure.test, check, FAULT_IN_FAILURE)) return;
    Test *test = allocate(1, sizeof *test);
    test->format = check->options.format;
    telling_test(random, test);
    for (size_t left = test->format == FORMAT_JUDGE ? 1 : QUESTIONS;
         left > 0 && !finds_fault(build, test, check, FAULT_ELSEWHERE); left--)
        test_keep(test, 1, test->count - 1);
    free(test);
}
