/* Running a submission on one test. */
#ifndef JUDGE_ATTEMPT_H
#define JUDGE_ATTEMPT_H

#include "base/error.h"
#include "base/label.h"
#include "contenders/build.h"
#include "problem/verdict.h"
#include "process/process.h"
#include "test.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *const *command;
    const Build *build; /* of a source file; else NULL */
    Limits limits;
    bool ignores_spacing;  /* as a judge does that compares tokens */
    bool omits_case_count; /* each input is given without its first line */
    double deadline_ns;    /* for looking into a failure */
    bool is_stopped;       /* by Ctrl-C, or a failure that is not the program's: see `error` */
    Error error;
} Submission;

typedef struct {
    Test test;
    Assessment assessment;
    Ending ending;
    bool expected[MOST_QUERIES], answers[MOST_QUERIES];
    size_t lines;         /* that it printed, without blank ones at the end */
    bool has_all_answers; /* in its output, though it had to be stopped */
    Label output_start;
    char errors[1 << 14]; /* the start and the end of them */
} Attempt;

/* Runs the program on the attempt's test and fills in the rest. ACCEPTED once it is stopped. */
Verdict run_attempt(Submission *submission, Attempt *attempt);
bool has_time_left(const Submission *submission);

#endif
