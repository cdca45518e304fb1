/* The inputs that a submission is tested on, all within the judge's limits. */
#ifndef JUDGE_TEST_H
#define JUDGE_TEST_H

#include "base/error.h"
#include "base/text.h"
#include "problem/input.h"
#include "problem/judge_limits.h"

#include <stdbool.h>
#include <stddef.h>

enum { JUDGE_CELLS = JUDGE_SIDE * JUDGE_SIDE, MOST_QUERIES = JUDGE_CASES * JUDGE_WORDS };

typedef enum { FORMAT_JUDGE, FORMAT_HASWORD } Format;

typedef struct {
    size_t case_number; /* neighbours with the same one share a case, and so a board */
    char board[JUDGE_CELLS + 1];
    char word[JUDGE_LENGTH + 1];
    int start; /* the cell; only under FORMAT_HASWORD */
} Query;

/* A flat list, which is easy to cut. In the judge's format it is one input; under FORMAT_HASWORD
 * each query is an input of its own. */
typedef struct {
    Format format;
    size_t count;
    Query queries[MOST_QUERIES];
} Test;

void test_keep(Test *test, size_t first, size_t count); /* drops all other queries */
Input test_input(const Test *test);
void test_answers(const Test *test, bool *answers);
const char *answer_name(Format format, bool found);
/* Adds the input, and the right output unless `output` is NULL. Under FORMAT_HASWORD the test has
 * one query. */
void test_print(const Test *test, Text *input, Text *output);
bool test_save(const Test *test, const char *folder, const char *input_name,
               const char *output_name, Error *error);
bool test_read(Test *test, const char *path, Error *error); /* in the test's format */

#endif
