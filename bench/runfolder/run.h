/* A run folder, loaded. Whichever version wrote it, it looks the same from here on. */
#ifndef RUN_H
#define RUN_H

#include "base/text.h"
#include "problem/input.h"
#include "sample.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RUN_FORMAT = 1 };
#define NOT_FOUND SIZE_MAX

typedef struct {
    const char *key, *value;
} MetaRow;

/* What meta.csv says of a contender. Text that it does not give is "". */
typedef struct {
    const char *name;
    const char *solver;      /* the built-in one that it is, whatever it is called */
    const char *description; /* its file, command or idea */
    const char *older_than, *compiler, *flags, *step;
    const char *method; /* how its times were made; those of different methods cannot be compared */
    const char *language;   /* of a user's file */
    double runtime_mib;     /* that the judge allows its language beyond the memory limit */
    bool failed_quiz;       /* so its status in each scenario is that of the quiz */
    bool includes_start_up; /* in its times */
    bool is_program;        /* it was timed as a whole process */
    bool is_marked;         /* it is a program, in a run that has functions too */
    bool is_built_in;       /* it is neither a user's file nor a program, which may have any name */
} ContenderInfo;

typedef struct {
    RuleId rule;
    ContenderInfo *contenders;
    size_t contender_count;
    size_t baseline; /* or NOT_FOUND */
    double timeout_ns;
    double precision, fail_slower; /* as shares, or NAN */
    bool is_complete, is_pinned;
    bool is_standard;     /* its scenarios are the whole standard suite */
    bool has_worst_traps; /* each contender was tried on every trap, and timed on its worst */
    bool is_paired;       /* the user asked about old against new */
    bool times_include_waiting;

    Sample *samples;
    size_t sample_count;
    size_t torn_line; /* of samples.csv, or 0 */
    MetaRow *meta;
    size_t meta_count;
    Text meta_bytes, sample_bytes;
    char **strings; /* of the changes that were made to those */
    size_t string_count;
} Run;

#endif
