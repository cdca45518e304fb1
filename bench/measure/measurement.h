/* One contender in one scenario, from its first round to its last. */
#ifndef MEASUREMENT_H
#define MEASUREMENT_H

#include "base/label.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "plan.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "timing.h"

#include <stdbool.h>
#include <stddef.h>

/* A board that takes this long is not answered just to warm up. What a cold start costs, such as
 * the first use of some MiB of memory, is small beside it. */
#define LONG_BOARD_NS 5e7

/* Beyond this much timed work, more rounds help more than longer samples. */
#define LONG_SAMPLE_NS 1.6e7
/* With the first lead-in, that makes three. malloc takes a large block from the system the first
 * time, from a new heap the second time, and clears it, page by page, the third time. */
enum { WARM_UP_BOARDS = 2 };

/* A run's measurements are one array, with a row for each scenario. */
typedef struct {
    const Plan *plan;
    const PlannedScenario *planned;
    const Contender *contender;
    const Questions *questions; /* only while its section is being measured */
    Sample sample;              /* the latest. Unless its status is ok, it has left the scenario */
    Label remark;               /* why its status is not ok */
    Excerpt answered_wrongly;   /* until it is saved */
    bool was_killed;            /* from outside, so that its latest sample should be taken again */

    bool remembers; /* finished answers, so that it may be timed on each board only once */
    bool has_threads;
    double board_ns; /* about how long a board takes it; 0 until that is known */
    size_t rounds;   /* that it has had */
    double spent_ns; /* in its rounds so far, timed or not */
    bool needs_more; /* of the first of a row: rounds, for the precision of a pair */

    size_t pass_boards; /* the scenario's, or one if it is too slow to be counted on them all */
    double extra_kib, peak_kib, table_bytes;

    /* These are for a whole program, whose files may end in the middle of a board. */
    size_t file_words; /* that it is timed on; 0 until that is known */
    size_t pass_words; /* that were counted, or on which it timed out; 0 for the whole pass */
} Measurement;

Measurement measurement_new(const Plan *plan, const PlannedScenario *planned,
                            const Contender *contender);

static inline bool is_going(const Measurement *it) {
    return it->sample.status == STATUS_OK;
}

/* Some words cost exponential code far more than others, so a few would not show its mean. Are so
 * many, which took so long, enough for a sample? */
bool has_enough_words(const Measurement *it, size_t words, double ns);
/* Clears the sample, but for its status. */
void begin_sample(Measurement *it, size_t round);
/* Clears its status too. */
void begin_sample_again(Measurement *it);
/* Fills in the times from the total of so many boards. */
void set_times(Measurement *it, Timing total, size_t boards);
/* Takes the status from a reply. After a wrong answer it keeps that board and the ones that came
 * before it, back to `first_board`. */
void set_status(Measurement *it, const Reply *reply, size_t first_board);
/* The sample with all that is known of it, as it is saved. */
Sample finished_sample(const Measurement *it);

#endif
