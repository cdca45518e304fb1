/* `check`: finding, shrinking and explaining the input that breaks a submission. */
#ifndef JUDGE_CHECK_H
#define JUDGE_CHECK_H

#include "attempt.h"

typedef struct {
    double seconds, mib;
    uint64_t seed;
    Format format;
    const char *input; /* a file to use in place of the tests, or NULL */
    size_t jobs;       /* submissions at once, where there are several */
} CheckOptions;

static inline Limits limits_of(const CheckOptions *options) {
    return cpu_limits(options->seconds, 1024 * options->mib, ANY_CORE);
}

typedef struct {
    CheckOptions options;
    char *const *typed; /* the command or the source file, NULL-ended */
    bool is_source, is_flaky;
    bool is_judged; /* if not, `error` says why */
    Error error;
    Verdict verdict;
    Label cause;      /* of a failure, in one line */
    Text explanation; /* more on it, as a paragraph; may be empty */
    Text messages;    /* the compiler's errors, or its warnings of a missing return */
    Text notes;       /* on how it was built */
    double judge_mib; /* what the judge allows a program in its language */
    Attempt failure;
    size_t tests, words;
    double fastest_ns, slowest_ns, peak_kib; /* CPU time */
} Check;

/* The second takes one path. */
Check *check_program(char *const *command, const CheckOptions *options);
Check *check_source(char *const *path, const CheckOptions *options);
void check_free(Check *check);

/* Each adds to the check's explanation, and may set its cause. */

/* slow_word.c: `defeats` is what the failed test was built to defeat, or "". */
void explain_time_limit(Submission *submission, Check *check, const char *defeats);
/* advice.c: the next step, from the output and errors of the failure. */
void add_advice(const Build *build, Check *check);
/* "mine.c:12: error" becomes "line 12: error", as a cause is shown beside the file's name. */
Label without_path(const Check *check, const char *line);

/* ---- check_view.c ---- */

void check_print(const Check *check, bool in_colour, Text *text);

/* ---- check_save.c ---- */

/* Saves failing.in, expected.out and reproduce.sh, and adds the last to `text`. */
bool check_save(const Check *check, const char *folder, Text *text, Error *error);
/* The same to hand back, with explanation.txt and the source, and no path of this machine. */
bool check_save_feedback(const Check *check, const char *folder, Error *error);

#endif
