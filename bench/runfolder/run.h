/* The run folder's two sources, meta.csv and samples.csv: writing them, and reading them back. */
#ifndef RUN_H
#define RUN_H

#include "base/label.h"
#include "csv.h"
#include "problem/input.h"
#include "problem/rule.h"

enum { RUN_FORMAT = 1 };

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

/* One workload at one size. */
typedef struct {
    const char *workload;
    Shape shape;
} Scenario;

bool same_scenario(const Scenario *a, const Scenario *b);
Label shape_label(Shape shape); /* 5x5, 10 letters, 1 word */
Label scenario_label(const Scenario *scenario);

/* One observation. NAN is "not known". */
typedef struct {
    Scenario scenario;
    const char *solver;
    size_t round;
    Status status;
    size_t words; /* in one pass over the input */
    double passes, ns_per_word, cpu_ns_per_word, setup_ns, steps, peak_kib, gauge_ns;
    const char *input; /* a fingerprint */
    const char *note;
    double wall_ns_per_word; /* the mean, with any wait for the core */
    double boards;           /* in one pass */
    double compile_ns;       /* of the word list, under the tabletop rule */
    RuleId rule;
} Sample;

Sample blank_sample(void);
/* Of all its timed passes: the wall time in which another program had the core. */
double sample_waiting_ns(const Sample *sample);
extern const Column sample_columns[];
enum { FORMAT_1_COLUMNS = 18 }; /* the first of them, which every run has */

/* The first columns of any record that has a `scenario`. */
/* clang-format off */
#define SCENARIO_COLUMNS(Record) \
    {"workload", COLUMN_TEXT, offsetof(Record, scenario.workload), NULL}, \
    {"rows", COLUMN_SIDE, offsetof(Record, scenario.shape.rows), NULL}, \
    {"cols", COLUMN_SIDE, offsetof(Record, scenario.shape.cols), NULL}, \
    {"length", COLUMN_COUNT, offsetof(Record, scenario.shape.length), NULL}, \
    {"count", COLUMN_COUNT, offsetof(Record, scenario.shape.count), NULL}
/* clang-format on */

/* ---- Writing ---- */

typedef struct {
    char *folder;
    int samples;
} Recorder;

/* Adds a row with the key "key", or "key:name". */
void meta_add(Text *meta, const char *key, const char *name, const char *value);
bool recorder_begin(Recorder *recorder, const char *out, const Text *meta, Error *error);
bool recorder_add(Recorder *recorder, const Sample *sample, Error *error);
/* Closes the samples, and notes in meta.csv that the run is complete, if it is. The caller frees
 * `folder`. */
bool recorder_end(Recorder *recorder, bool complete, Error *error);

/* ---- Reading ---- */

typedef struct {
    const char *key, *value;
} MetaRow;

typedef struct {
    MetaRow *meta;
    size_t meta_count;
    Sample *samples;
    size_t sample_count;
    size_t torn_line; /* of samples.csv, or 0 */
    Text meta_bytes, sample_bytes;
} Run;

/* Whether or not these succeed, the caller frees the run. Parsing is of the bytes in it. */
bool run_load(Run *run, const char *folder, Error *error);
bool run_parse_meta(Run *run, const char *file, Error *error);
bool run_parse_samples(Run *run, const char *file, Error *error);
void run_free(Run *run);
/* The value of "key", or of "key:name"; "" if there is none. */
const char *run_meta(const Run *run, const char *key, const char *name);
double run_number(const Run *run, const char *key); /* NAN if there is none */
/* The name in a row whose key is "key:name"; NULL for any other row. */
const char *meta_row_name(const MetaRow *row, const char *key);

#endif
