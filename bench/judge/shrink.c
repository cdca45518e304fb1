#include "shrink.h"

#include "attempt.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "problem/verdict.h"
#include "test.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_QUERIES = 12 };

typedef struct {
    Submission *submission;
    Attempt *best;
    Attempt draft;
} Shrinker;

static Test *draft(Shrinker *shrinker) {
    shrinker->draft.test = shrinker->best->test;
    return &shrinker->draft.test;
}

static bool draft_still_fails(Shrinker *shrinker) {
    if (!has_time_left(shrinker->submission)) return false;
    progress("shrinking: %s left", plural((double)shrinker->best->test.count, "word").text);
    Verdict verdict = run_attempt(shrinker->submission, &shrinker->draft);
    if (verdict != shrinker->best->assessment.verdict) return false;
    *shrinker->best = shrinker->draft;
    return true;
}

static void cut(Test *test, size_t first, size_t count) {
    if (count > test->count - first) count = test->count - first;
    test->count -= count;
    memmove(test->queries + first, test->queries + first + count,
            (test->count - first) * sizeof(Query));
}

/* The word at fault, alone or after just one other. */
static bool isolate(Shrinker *shrinker) {
    size_t at = shrinker->best->assessment.word;
    if (shrinker->best->test.count < 2 || at >= shrinker->best->test.count) return false;
    size_t nearest = at < FEW_QUERIES ? at : FEW_QUERIES;
    for (size_t back = 0; back <= nearest && (back == 0 || shrinker->best->test.count > 2);
         back++) {
        Test *test = draft(shrinker);
        cut(test, at + 1, MOST_QUERIES);
        if (back > 0) cut(test, at - back + 1, back - 1);
        cut(test, 0, at - back);
        if (draft_still_fails(shrinker)) return true;
    }
    return false;
}

static bool drop_queries(Shrinker *shrinker) {
    bool dropped = false;
    for (size_t run = shrinker->best->test.count / 2; run > 0; run /= 2)
        for (size_t first = 0;
             first < shrinker->best->test.count && run < shrinker->best->test.count;) {
            cut(draft(shrinker), first, run);
            if (draft_still_fails(shrinker))
                dropped = true;
            else
                first += run;
        }
    return dropped;
}

/* Takes out one letter or two together, since a walk may go there and back. */
static bool drop_letters(Shrinker *shrinker, size_t index) {
    bool dropped = false;
    for (size_t run = 2; run > 0; run--)
        for (size_t at = strlen(shrinker->best->test.queries[index].word); at-- > 0;) {
            char *word = draft(shrinker)->queries[index].word;
            size_t length = strlen(word);
            if (at + run > length || run == length) continue;
            memmove(word + at, word + at + run, length - at - run + 1);
            dropped |= draft_still_fails(shrinker);
        }
    return dropped;
}

static bool is_in_a_word(const Test *test, char letter) {
    for (size_t i = 0; i < test->count; i++)
        if (strchr(test->queries[i].word, letter)) return true;
    return false;
}

/* A letter in no word, to stand in the cells that do not matter; 0 if there is none. */
static char filler_for(const Test *test) {
    const char *letter = "XZQJKVWYBFGHMPUDCLNRSTOIEA";
    while (*letter && is_in_a_word(test, *letter)) letter++;
    return *letter;
}

/* Tries the filler in the chosen cells of a query's board, if that changes any. */
static void try_blanking(Shrinker *shrinker, size_t index, uint32_t cells, char filler) {
    Test *test = draft(shrinker);
    const Query *before = &shrinker->best->test.queries[index];
    for (Query *query = test->queries; query < test->queries + test->count; query++)
        for (size_t cell = 0; cell < JUDGE_CELLS; cell++)
            if (query->case_number == before->case_number && cells >> cell & 1)
                query->board[cell] = filler;
    if (strcmp(test->queries[index].board, before->board) != 0) draft_still_fails(shrinker);
}

/* First all at once those whose letter is in no word, which saves most of the runs. */
static void blank_cells(Shrinker *shrinker, size_t index) {
    const Test *test = &shrinker->best->test;
    char filler = filler_for(test);
    uint32_t unused = 0;
    if (!filler) return;
    for (size_t cell = 0; cell < JUDGE_CELLS; cell++)
        unused |= (uint32_t)!is_in_a_word(test, test->queries[index].board[cell]) << cell;
    try_blanking(shrinker, index, unused, filler);
    for (size_t cell = 0; cell < JUDGE_CELLS; cell++)
        try_blanking(shrinker, index, 1U << cell, filler);
}

static void join_cases(Shrinker *shrinker) {
    Test *test = draft(shrinker);
    if (test->count != 2 || test->queries[0].case_number == test->queries[1].case_number) return;
    test->queries[0].case_number = test->queries[1].case_number;
    memcpy(test->queries[0].board, test->queries[1].board, JUDGE_CELLS);
    draft_still_fails(shrinker);
}

void shrink(Submission *submission, Attempt *attempt) {
    Shrinker *shrinker = allocate(1, sizeof *shrinker);
    shrinker->submission = submission;
    shrinker->best = attempt;
    for (bool changed = true; changed;) {
        changed = isolate(shrinker) || drop_queries(shrinker);
        if (changed || attempt->test.count > FEW_QUERIES) continue;
        join_cases(shrinker);
        for (size_t i = 0; i < attempt->test.count; i++) changed |= drop_letters(shrinker, i);
    }
    for (size_t i = 0; attempt->test.count <= FEW_QUERIES && i < attempt->test.count; i++)
        if (i == 0 ||
            attempt->test.queries[i].case_number != attempt->test.queries[i - 1].case_number)
            blank_cells(shrinker, i);
    free(shrinker);
}
