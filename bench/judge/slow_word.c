#include "slow_word.h"

#include "attempt.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "check.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"
#include "process/process.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Submission *submission;
    Attempt attempt;
    double start_up_ns, short_limit_ns;
} SlowWordSearch;

/* The CPU time of a part of the test: INFINITY at the limit, and NAN after any other failure. */
static double time_part(SlowWordSearch *search, const Test *test, size_t first, size_t count) {
    search->attempt.test = *test;
    test_keep(&search->attempt.test, first, count);
    Verdict verdict = run_attempt(search->submission, &search->attempt);
    if (verdict == TIME_LIMIT) return INFINITY;
    return verdict == ACCEPTED && !search->submission->is_stopped ? search->attempt.ending.cpu_ns
                                                                  : NAN;
}

typedef struct {
    size_t first, count;
} WordRange;

/* Returns a slow word. `capped` becomes the smallest part that reached the short limit. */
static size_t find_slow_word(SlowWordSearch *search, const Test *test, WordRange *capped) {
    WordRange part = *capped = (WordRange){0, test->count};
    while (part.count > 1) {
        progress("looking for a slow word among %zu", part.count);
        WordRange early = {part.first, part.count / 2};
        WordRange late = {part.first + early.count, part.count - early.count};
        double early_ns = time_part(search, test, early.first, early.count);
        double late_ns = isinf(early_ns) ? 0 : time_part(search, test, late.first, late.count);
        part = late_ns > early_ns ? late : early;
        if (isinf(early_ns) || isinf(late_ns)) *capped = part;
    }
    return part.first;
}

/* With 4 letters in place of 10, a search that meets each state once keeps a quarter of its work.
 * Words lose their middle six, which leaves whole any pattern of one, two or three letters. */
static bool grows_steeply(SlowWordSearch *search, const Test *test, WordRange capped) {
    Test *short_words = allocate(1, sizeof *short_words);
    *short_words = *test;
    for (Query *query = short_words->queries; query < short_words->queries + test->count; query++)
        memmove(query->word + 2, query->word + JUDGE_LENGTH - 2, 3);
    double ns = time_part(search, short_words, capped.first, capped.count);
    free(short_words);
    return ns - search->start_up_ns < (search->short_limit_ns - search->start_up_ns) / 10;
}

/* A test cut down until it only just overran would not fail reliably, so it stays whole unless one
 * word overruns by a wide margin. */
static void time_one_word(SlowWordSearch *search, Check *check, size_t word) {
    Attempt *failure = &check->failure;
    double ns = failure->test.count > 1 ? time_part(search, &failure->test, word, 1) : INFINITY;
    failure->assessment.word = word;
    if (isinf(ns) && failure->test.count > 1) *failure = search->attempt;
    check->clues[HAS_SLOW_WORD] = (Clue){isfinite(ns), .ns = ns};
    check->clues[HAS_QUICK_INPUT] =
        (Clue){isfinite(ns + check->fastest_ns), .ns = check->fastest_ns};
}

void look_at_time_limit(Submission *submission, Check *check, const char *defeats) {
    const double least_limit_ns = 0.1e9, wide_margin = 1.5;
    SlowWordSearch *search = allocate(1, sizeof *search);
    const Test *test = &check->failure.test;
    Limits whole = submission->limits;
    search->submission = submission;
    search->start_up_ns = isfinite(check->fastest_ns) ? check->fastest_ns : 0;
    search->short_limit_ns =
        fmin(whole.cpu_seconds * 1e9, 2 * search->start_up_ns + least_limit_ns);
    submission->limits = cpu_limits(search->short_limit_ns / 1e9, whole.memory_kib, whole.core);
    WordRange capped;
    size_t word = find_slow_word(search, test, &capped);
    bool is_steep = *defeats && grows_steeply(search, test, capped);
    submission->limits = cpu_limits(wide_margin * whole.cpu_seconds, whole.memory_kib, whole.core);
    time_one_word(search, check, word);
    submission->limits = whole;
    check->clues[GROWS_STEEPLY] = (Clue){is_steep, .name = label("%s", defeats)};
    free(search);
}
