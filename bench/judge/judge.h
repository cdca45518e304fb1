/* `check`: finding, shrinking and explaining the input that breaks an outside program. */
#ifndef JUDGE_H
#define JUDGE_H

#include "base/random.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"

enum { JUDGE_CELLS = JUDGE_SIDE * JUDGE_SIDE, MOST_QUESTIONS = JUDGE_CASES * JUDGE_WORDS };

/* An input within the judge's limits, as a flat list that is easy to cut. Neighbours with the same
 * `case_number` share a case, and so a board. */
typedef struct {
    size_t case_number;
    char board[JUDGE_CELLS + 1];
    char word[JUDGE_LENGTH + 1];
} Question;

typedef struct {
    size_t count;
    Question questions[MOST_QUESTIONS];
} Test;

Input test_input(const Test *test);

/* ---- The inputs ---- */

/* Each fills in the test and returns true, or returns false past the last. */
bool answer_test(size_t index, Random *random, Test *test);
/* One of those: 50 cases of near misses, each with ten words if it is `full`. */
void seeded_test(Random *random, Test *test, bool full);
/* `purpose` says which kind of solver it is hard for. */
bool timing_test(size_t index, Random *random, Test *test, Label *purpose);

/* ---- Mistaken rules: they make near misses, and explain wrong answers ---- */

/* A walk under a random mistake's moves, which may be no walk under the real ones. */
void spell_mistaken_walk(Random *random, const char *board, char *word, size_t length);
/* Ends "a solver that ...", for the one mistake that gives all these answers; else NULL. */
const char *diagnose(const Test *test, const bool *expected, const bool *answers);

/* ---- Running the program ---- */

typedef struct {
    char *const *command;
    Limits limits;
    double slowest_ns, peak_kib;
    bool broken; /* by Ctrl-C, or a failure that is not the program's: see `error` */
    Error error;
} Submission;

typedef struct {
    Test test;
    Assessment assessment;
    double ns;
    bool expected[MOST_QUESTIONS], answers[MOST_QUESTIONS];
} Attempt;

/* Runs the program on the attempt's test and fills in the rest. ACCEPTED once it is broken. */
Verdict run_attempt(Submission *submission, Attempt *attempt);
/* Replaces a failed attempt with the smallest that it finds with the same verdict. */
void shrink(Submission *submission, Attempt *attempt);

typedef struct {
    Submission submission;
    Attempt failure, other;
    Random random;
    size_t tests, words;
    Label purpose; /* of the timing test that it failed, or was slowest on */
    Text diagnosis;
} Check;

/* NULL if no verdict was reached. */
Check *check_program(char *const *command, Limits limits, uint64_t seed, Error *error);
void check_free(Check *check);
/* Prints the verdict. EXIT_FINDING unless it is `accepted`. `out` may be NULL. */
ExitCode print_check(Check *check, const char *out, Error *error);

#endif
