#include "base/memory.h"
#include "boggle.h"
#include "test.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    const char *name;
    void (*run)(void);
} tests[512];
static size_t test_count;
static jmp_buf failure;

void register_test(const char *name, void (*test)(void)) {
    if (test_count == COUNT_OF(tests)) abort();
    tests[test_count].name = name;
    tests[test_count++].run = test;
}

_Noreturn void fail_test(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("  %s:%d: ", file, line);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    longjmp(failure, 1);
}

static bool passes(void (*test)(void)) {
    if (setjmp(failure)) return false;
    test();
    return true;
}

/* With any argument it prints a line for each test, for tests/run.sh to count. */
int main(int argc, char **argv) {
    (void)argv;
    const char *only = getenv("ONLY");
    size_t run = 0, failed = 0;
    for (size_t i = 0; i < test_count; i++) {
        if (only && !strstr(tests[i].name, only)) continue;
        run++;
        bool passed = passes(tests[i].run);
        failed += !passed;
        if (argc > 1 || !passed)
            printf("%s %s (%s)\n", passed ? "ok" : "FAIL", tests[i].name, boggle_vector_path());
        fflush(stdout);
    }
    if (argc == 1)
        printf("%s: %zu passed, %zu failed\n", boggle_vector_path(), run - failed, failed);
    return failed > 0;
}
