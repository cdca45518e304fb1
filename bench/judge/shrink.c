/* Shrinking a failure: first fewer words and cases, then fewer letters, then a plainer board. A
 * change is kept only if the program is run on it and fails in the same way. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "judge.h"

#include <stdlib.h>
#include <string.h>

/* A try that times out costs the whole limit, so only this many are allowed. */
enum { MOST_TIME_OUTS = 2, MOST_SECONDS = 60, FEW_QUESTIONS = 12 };

typedef struct {
    Defendant *defendant;
    Hearing *best;
    Hearing trial;
    size_t time_outs;
    double deadline_ns;
} Shrinker;

static Paper *draft(Shrinker *shrinker) {
    shrinker->trial.paper = shrinker->best->paper;
    return &shrinker->trial.paper;
}

static bool draft_still_fails(Shrinker *shrinker) {
    if (shrinker->time_outs >= MOST_TIME_OUTS || now_ns() > shrinker->deadline_ns) return false;
    progress("shrinking: %s left", plural((double)shrinker->best->paper.count, "word").text);
    Verdict verdict = hear(shrinker->defendant, &shrinker->trial);
    shrinker->time_outs += verdict == TIME_LIMIT;
    if (verdict != shrinker->best->ruling.verdict) return false;
    *shrinker->best = shrinker->trial;
    return true;
}

static void cut(Paper *paper, size_t first, size_t count) {
    if (count > paper->count - first) count = paper->count - first;
    paper->count -= count;
    memmove(paper->questions + first, paper->questions + first + count,
            (paper->count - first) * sizeof(Question));
}

/* The word at fault, alone or after just one other. */
static bool isolate(Shrinker *shrinker) {
    size_t at = shrinker->best->ruling.word;
    if (shrinker->best->paper.count < 2 || at >= shrinker->best->paper.count) return false;
    size_t nearest = at < FEW_QUESTIONS ? at : FEW_QUESTIONS;
    for (size_t back = 0; back <= nearest && (back == 0 || shrinker->best->paper.count > 2);
         back++) {
        Paper *paper = draft(shrinker);
        cut(paper, at + 1, MOST_QUESTIONS);
        if (back > 0) cut(paper, at - back + 1, back - 1);
        cut(paper, 0, at - back);
        if (draft_still_fails(shrinker)) return true;
    }
    return false;
}

static bool drop_questions(Shrinker *shrinker) {
    bool dropped = false;
    for (size_t run = shrinker->best->paper.count / 2; run > 0; run /= 2)
        for (size_t first = 0;
             first < shrinker->best->paper.count && run < shrinker->best->paper.count;) {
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
        for (size_t at = strlen(shrinker->best->paper.questions[index].word); at-- > 0;) {
            char *word = draft(shrinker)->questions[index].word;
            size_t length = strlen(word);
            if (at + run > length || run == length) continue;
            memmove(word + at, word + at + run, length - at - run + 1);
            dropped |= draft_still_fails(shrinker);
        }
    return dropped;
}

/* A letter in no word, to stand in the cells that do not matter; 0 if there is none. */
static char filler_for(const Paper *paper) {
    for (const char *letter = "XZQJKVWYBFGHMPUDCLNRSTOIEA"; *letter; letter++) {
        size_t i = 0;
        while (i < paper->count && !strchr(paper->questions[i].word, *letter)) i++;
        if (i == paper->count) return *letter;
    }
    return 0;
}

static void blank_cells(Shrinker *shrinker, size_t index) {
    char filler = filler_for(&shrinker->best->paper);
    for (size_t cell = 0; filler && cell < JUDGE_CELLS; cell++) {
        Paper *paper = draft(shrinker);
        if (paper->questions[index].board[cell] == filler) continue;
        for (size_t i = 0; i < paper->count; i++)
            if (paper->questions[i].case_number == paper->questions[index].case_number)
                paper->questions[i].board[cell] = filler;
        draft_still_fails(shrinker);
    }
}

static void join_cases(Shrinker *shrinker) {
    Paper *paper = draft(shrinker);
    if (paper->count != 2 || paper->questions[0].case_number == paper->questions[1].case_number)
        return;
    paper->questions[0].case_number = paper->questions[1].case_number;
    memcpy(paper->questions[0].board, paper->questions[1].board, JUDGE_CELLS);
    draft_still_fails(shrinker);
}

void shrink(Defendant *defendant, Hearing *hearing) {
    Shrinker *shrinker = allocate(1, sizeof *shrinker);
    shrinker->defendant = defendant;
    shrinker->best = hearing;
    shrinker->deadline_ns = now_ns() + MOST_SECONDS * 1e9;
    for (bool changed = true; changed;) {
        changed = isolate(shrinker) || drop_questions(shrinker);
        if (changed || hearing->paper.count > FEW_QUESTIONS) continue;
        join_cases(shrinker);
        for (size_t i = 0; i < hearing->paper.count; i++) changed |= drop_letters(shrinker, i);
    }
    for (size_t i = 0; hearing->paper.count <= FEW_QUESTIONS && i < hearing->paper.count; i++)
        if (i == 0 ||
            hearing->paper.questions[i].case_number != hearing->paper.questions[i - 1].case_number)
            blank_cells(shrinker, i);
    free(shrinker);
}
