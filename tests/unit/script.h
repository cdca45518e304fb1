/* Runs with scripted times. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "problem/input.h"
#include "runfolder/sample.h"
#include "test.h"

#include <stddef.h>

/* Start from an Analysis of zeros, add samples, and end the script. A sample is of one word, on a
 * machine whose gauge reads 1000; the caller may change it until the next one. */
Sample *script_sample(Analysis *analysis, const char *solver, Shape shape, size_t round, double ns);
void script_end(Analysis *analysis, const char *meta); /* further rows of meta.csv */

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* One contender in one scenario. A field of 0 has a usual value. */
typedef struct {
    const char *solver;
    double ns;
    const char *workload; /* all-a */
    Shape shape;          /* 5x5, 10 letters, 1 word */
    Status status;
    size_t rounds; /* 10 */
    double noise;  /* the logarithm by which its rounds are slower and faster in turn */
    double steps, compile_ns, table_bytes, first_call_ns;
} Row;

Analysis scripted_rows(const char *meta, const Row *rows, size_t count);
#define SCRIPTED(meta, ...)                                                                        \
    scripted_rows(meta, (Row[]){__VA_ARGS__}, sizeof((Row[]){__VA_ARGS__}) / sizeof(Row))

#endif
