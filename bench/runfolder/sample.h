/* A row of samples.csv: one contender's result for one scenario in one round. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "base/label.h"
#include "csv.h"
#include "problem/input.h"

#include <stdbool.h>
#include <stddef.h>

/* From best to worst: a result has the worst status of its samples. */
typedef enum {
    STATUS_OK,
    STATUS_SKIPPED,
    STATUS_UNSUPPORTED,
    STATUS_TIMEOUT,
    STATUS_CRASH,
    STATUS_WRONG,
} Status;
extern const char *const status_names[];

#define OUT_OF_MEMORY "out of memory" /* how the note of such a crash starts */

/* Code that remembers finished answers meets each question only once. */
typedef enum { ANY_PASSES, FIRST_PASS } TimedPasses;

typedef enum { IN_PROCESS, WHOLE_PROCESS } TimingKind;
extern const char *const timing_names[];

/* One workload at one size. */
typedef struct {
    const char *workload;
    Shape shape;
} Scenario;

bool same_scenario(const Scenario *a, const Scenario *b);
Label shape_label(Shape shape); /* 5x5, 10 letters, 1 word */
Label scenario_label(const Scenario *scenario);

/* NAN is "not known". docs/reference/run-folder.md explains each column. */
typedef struct {
    Scenario scenario;
    const char *solver;
    size_t round;
    Status status;
    size_t words; /* in the pass, on which the steps are counted */
    double passes, ns_per_word, cpu_ns_per_word, setup_ns, steps, peak_kib, gauge_ns;
    const char *input; /* a fingerprint */
    const char *note;
    double wall_ns_per_word; /* the mean, with any wait for the core */
    double boards;           /* in one pass */
    double compile_ns;       /* of the word list, under the tabletop rule */
    RuleId rule;
    double extra_kib;
    TimedPasses timed_passes;
    double timed_words, first_call_ns, table_bytes;
    double file_words; /* of a whole program: beyond those of the file that shows its start-up */
    TimingKind timing;
    /* These two are no columns: loading works them out, over all of the timed words. */
    double wall_ns, waiting_ns;
} Sample;

Sample blank_sample(void);
/* The wall time in which another program had the core, over all of its timed words. */
double sample_waiting_ns(const Sample *sample);
extern const Column sample_columns[];
enum { FORMAT_1_COLUMNS = 18 }; /* the first of them, which every run has */

/* The first columns of any record that has a `scenario`. */
/* clang-format off */
#define SCENARIO_COLUMNS(Record) \
    NAMED_COLUMN(Record, "workload", scenario.workload, TEXT), \
    NAMED_COLUMN(Record, "rows", scenario.shape.rows, SIDE), \
    NAMED_COLUMN(Record, "cols", scenario.shape.cols, SIDE), \
    NAMED_COLUMN(Record, "length", scenario.shape.length, COUNT), \
    NAMED_COLUMN(Record, "count", scenario.shape.count, COUNT)
/* clang-format on */

#endif
