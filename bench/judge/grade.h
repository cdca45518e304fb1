/* `grade`: a check of each source. */
#ifndef JUDGE_GRADE_H
#define JUDGE_GRADE_H

#include "base/error.h"
#include "check.h"
#include "problem/verdict.h"
#include "sources.h"

#include <stdbool.h>

typedef struct {
    JobReport report;
    bool is_judged; /* if not, the note says why */
    Verdict verdict;
    double cpu_seconds, peak_kib; /* on its worst input; NAN if it never ran */
} Grade;

/* Fills in a grade for each source. `out` may be NULL; else it gets a folder for each failure. */
bool grade_all(const Sources *sources, const CheckOptions *options, const char *out, Grade *grades,
               Error *error);

#endif
