/* TEST(name) { ... } defines and registers a test; a failed CHECK ends it. */
#ifndef TEST_H
#define TEST_H

#include "base/memory.h"
#include "workloads/workload.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void register_test(const char *name, void (*test)(void));
_Noreturn void fail_test(const char *file, int line, const char *format, ...) PRINTF_LIKE(3, 4);

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        register_test(#name, name);                                                                \
    }                                                                                              \
    static void name(void)

#define CHECK_THAT(condition, ...)                                                                 \
    ((condition) ? (void)0 : fail_test(__FILE__, __LINE__, __VA_ARGS__))
#define CHECK(condition) CHECK_THAT(condition, "%s", #condition)
#define CHECK_TEXT(got, wanted)                                                                    \
    CHECK_THAT(strcmp(got, wanted) == 0, "got \"%s\", wanted \"%s\"", got, wanted)
#define CHECK_NEAR(got, wanted, share)                                                             \
    CHECK_THAT(fabs((got) - (wanted)) <= (share)*fabs((double)(wanted)), "got %g, wanted %g",      \
               (double)(got), (double)(wanted))

/* A board from "ROW/ROW/...", and the words up to a NULL. */
Case make_case(const char *rows, ...);
/* The first `letters` of the alphabet at random, with words that are there or nearly. */
Case random_case(Random *random, int rows, int cols, int letters, size_t count, size_t longest);
bool *reference_for(Case *one); /* the caller frees */
uint64_t steps_of(const char *solver, const boggle_board *board, const char *word);

#endif
