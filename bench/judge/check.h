/* `check`: finding, shrinking and explaining the input that breaks a submission. */
#ifndef JUDGE_CHECK_H
#define JUDGE_CHECK_H

#include "attempt.h"
#include "base/error.h"
#include "base/label.h"
#include "base/text.h"
#include "problem/verdict.h"
#include "process/cores.h"
#include "process/process.h"
#include "test.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double seconds, mib;
    uint64_t seed;
    Format format;
    const char *input; /* a file to use in place of the tests, or NULL */
    size_t jobs;       /* submissions at once, where there are several */
    char **hidden;     /* as for build_confine: NULL if the submissions are trusted */
} CheckOptions;

static inline Limits limits_of(const CheckOptions *options) {
    return cpu_limits(options->seconds, 1024 * options->mib, ANY_CORE);
}

#define CLUE(kind, cause, sentences) kind,
typedef enum {
#include "clues.def"
    CLUE_KINDS
} ClueKind;
#undef CLUE

/* A kind sets only the values that its words need. */
typedef struct {
    bool is_found;
    Label name, detail; /* of a fault: what it does, and its line of code */
    size_t count, total;
    double ns;
} Clue;

typedef struct {
    CheckOptions options;
    char *const *typed; /* the command or the source file, NULL-ended */
    bool is_source;
    bool is_judged; /* if not, `error` says why */
    Error error;
    Verdict verdict;
    Clue clues[CLUE_KINDS];
    Text messages; /* the compiler's errors, or its warnings of a missing return */
    /* Only in C++ can a sanitizer tell whether such a function reached its end. */
    enum { RETURN_NOT_CHECKED, RETURN_NEVER_MISSED, RETURN_MISSED } missing_return;
    Text advice;      /* after a compile error, whose cause is in `error` */
    Text notes;       /* on how it was built */
    double judge_mib; /* what the judge allows a program in its language */
    Attempt failure;
    size_t tests, words;
    double fastest_ns;           /* the CPU time of a test that it passed, or INFINITY */
    double slowest_ns, peak_kib; /* of any test */
} Check;

/* The second takes one path. */
Check *check_program(char *const *command, const CheckOptions *options);
Check *check_source(char *const *path, const CheckOptions *options);
void check_free(Check *check);

#endif
