/* `package`: the tests as a Kattis problem package, and which of them fails which submission. */
#ifndef JUDGE_PACKAGE_H
#define JUDGE_PACKAGE_H

#include "base/error.h"
#include "base/label.h"
#include "check.h"
#include "problem/verdict.h"
#include "sources.h"
#include "test.h"

#include <stdbool.h>

enum { SECRET_TESTS = 40, PACKAGE_TESTS = 1 + SECRET_TESTS }; /* the sample comes first */

typedef struct {
    const CheckOptions *options;
    const char *out;
    Test tests[PACKAGE_TESTS];
    Label purposes[PACKAGE_TESTS];
} Package;

Package *package_new(const CheckOptions *options, const char *out); /* the caller frees */
bool package_write(const Package *package, Error *error); /* all but the given submissions */

typedef struct {
    JobReport report;
    Verdict verdicts[PACKAGE_TESTS];
    Label filed_as; /* its path in the package; "" if it is left out, and the note says why */
} MatrixRow;

#endif
