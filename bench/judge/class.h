/* Many submissions at once: `grade` and `package`. */
#ifndef CLASS_H
#define CLASS_H

#include "judge.h"

/* ---- sources.c ---- */

typedef struct {
    char **paths; /* sorted */
    size_t count;
    size_t shared; /* the size of the folders that all the paths start with */
} Sources;

/* The named files, and those of a known language at any depth in the named folders. Free them even
 * on failure. */
bool sources_find(char *const *named, Sources *sources, Error *error);
void sources_free(Sources *sources);
/* A file name for each source, different from the others in any letter case, and made from its path
 * after the shared folders. A portable one has only ASCII letters, digits, _ and -. */
Label *sources_names(const Sources *sources, bool portable);
void sources_show_progress(const Sources *sources, size_t started, size_t done);

/* ---- grade.c ---- */

typedef struct {
    bool is_judged; /* if not, the note says why */
    Verdict verdict;
    double cpu_seconds, peak_kib; /* on its worst input; NAN if it never ran */
    Label note;
    bool is_unsaved; /* its feedback, for which see `error` */
    Error error;
} Grade;

/* Fills in a grade for each source. `out` may be NULL; else it gets a folder for each failure. */
bool grade_all(const Sources *sources, const CheckOptions *options, const char *out, Grade *grades,
               Error *error);

/* ---- grade_view.c ---- */

void grades_print(const Sources *sources, const Grade *grades, Text *text);
bool grades_save(const Sources *sources, const Grade *grades, const char *out, Error *error);

/* ---- package.c ---- */

enum { SECRET_TESTS = 40, PACKAGE_TESTS = 1 + SECRET_TESTS }; /* the sample comes first */

typedef struct {
    Test tests[PACKAGE_TESTS];
    Label purposes[PACKAGE_TESTS];
} TestSet;

TestSet *test_set_new(uint64_t seed); /* the caller frees */
/* Everything but the given submissions. */
bool package_write(const TestSet *set, const CheckOptions *options, const char *out, Error *error);

/* ---- matrix.c ---- */

typedef struct {
    Verdict verdicts[PACKAGE_TESTS];
    Label filed_as; /* its path in the package; "" if it is left out, and the note says why */
    Label note;
    bool is_unsaved;
    Error error;
} MatrixRow;

/* Runs each source on every test, files it in the package, and saves matrix.csv there. */
bool matrix_fill(const Sources *sources, const TestSet *set, const CheckOptions *options,
                 const char *out, MatrixRow *rows, Error *error);
void matrix_print(const Sources *sources, const MatrixRow *rows, Text *text);

#endif
