/* Which of the package's tests fails which submission. */
#ifndef JUDGE_MATRIX_H
#define JUDGE_MATRIX_H

#include "base/error.h"
#include "base/text.h"
#include "package.h"
#include "sources.h"

#include <stdbool.h>

/* Runs each source on every test, files it in the package, and saves matrix.csv there. */
bool matrix_fill(const Package *package, const Sources *sources, MatrixRow *rows, Error *error);
void matrix_print(const Sources *sources, const MatrixRow *rows, Text *text);

#endif
