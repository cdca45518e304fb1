/* The table of results: a row for each scenario, and a column for each contender. */
#ifndef SUMMARY_H
#define SUMMARY_H

#include "base/error.h"
#include "comparison.h"
#include "problem/rule.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "stats/ratio.h"
#include "stats/statistics.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define MISS_CHANCE 0.05 /* of one interval, or of all that share it */

/* What one contender's samples in one scenario come to. Times are per unit: word or board. */
typedef struct {
    Scenario scenario;
    const ContenderInfo *who;
    const Sample **samples; /* by round; none if the run never got here */
    size_t sample_count;
    Status status;
    const char *note;
    size_t rounds;         /* that were ok */
    bool has_fewer_rounds; /* than some other result of the run */
    double words_per_unit;
    Reading *times; /* one for each sample, if it has a time */
    Estimate ns;    /* their mean */
    double median_ns;
    double at_most_ns; /* of a program whose time cannot be told from its start-up; else NAN */
    double bound_ns;   /* after a time-out: it takes longer than this */
    double steps_per_unit;
    bool has_too_many_steps; /* to be counted */
    bool steps_vary;         /* two counts on the same input differed */
    double timed_words, first_call_ns, table_bytes;
    double cpu_ns, setup_ns, compile_ns, peak_kib, extra_kib, gauge_ns;
    bool remembers;  /* finished answers, so it met each question only once */
    bool is_partial; /* it is so slow that its steps are of only some of the pass */
    /* Its time over that of the baseline, of the first whole program, and of the row's fastest. */
    Comparison against_baseline, against_first_program, against_fastest;
} Result;

typedef struct {
    Run run;
    const Rule *rule;
    Scenario *scenarios;
    size_t scenario_count, contender_count;
    Result *results;            /* scenario by scenario */
    bool *is_wrong;             /* for each contender: it answered wrongly in some scenario */
    size_t first_program;       /* a contender, or NOT_FOUND */
    double miss_chance;         /* of each ratio's interval; see correct_intervals */
    double overall_miss_chance; /* the same for a mean over scenarios */
    size_t *index;              /* a hash table of the scenarios */
} Summary;

/* From its run. Whether or not this succeeds, the caller frees the summary. */
bool summary_make(Summary *summary, Error *error);
void summary_free(Summary *summary);

size_t find_scenario(const Summary *summary, const Scenario *scenario); /* or NOT_FOUND */

static inline size_t result_count(const Summary *summary) {
    return summary->scenario_count * summary->contender_count;
}

static inline const Result *result_of(const Summary *summary, size_t scenario, size_t contender) {
    return &summary->results[scenario * summary->contender_count + contender];
}

static inline bool is_usual(const Summary *summary, size_t scenario) {
    return is_usual_shape(summary->run.rule, summary->scenarios[scenario].shape);
}

static inline bool has_finished(const Result *result) {
    return result->sample_count > 0 && result->status == STATUS_OK;
}

static inline bool is_hidden_by_start_up(const Result *result) {
    return !isnan(result->at_most_ns);
}

static inline bool has_time(const Result *result) {
    return has_finished(result) && !is_hidden_by_start_up(result);
}

/* Its time or, after a time-out, a lower bound on it; else NAN. */
static inline double time_or_bound(const Result *result) {
    return has_time(result) ? result->ns.value : result->bound_ns;
}

/* All that a whole program uses, or what a function adds to its process. */
static inline double memory_kib_of(const Result *result) {
    return result->who->is_program ? result->peak_kib : result->extra_kib;
}

/* Were both counted on the same words, and would they be the same if they were counted again? */
static inline bool have_like_steps(const Result *a, const Result *b) {
    return has_finished(a) && has_finished(b) && a->samples[0]->words == b->samples[0]->words &&
           !a->steps_vary && !b->steps_vary;
}

/* The time of `result` over that of `other`: the quotient of their means. */
Comparison compare_results(const Summary *summary, const Result *result, const Result *other);
/* A whole program's time includes reading and printing. So against a function's, this gives only a
 * bound, which can show that the program is the faster and nothing else. */
Comparison compare_fairly(const Summary *summary, const Result *result, const Result *other);
/* The geometric mean of one contender's time over another's in these scenarios, all of which both
 * have finished. */
Comparison compare_over(const Summary *summary, size_t contender, size_t other,
                        const size_t *scenarios, size_t count);

#endif
