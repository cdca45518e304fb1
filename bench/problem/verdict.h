/* Assessing what an outside program did with one input. */
#ifndef VERDICT_H
#define VERDICT_H

#include "base/label.h"
#include "input.h"
#include "process/process.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { ACCEPTED, WRONG_ANSWER, TIME_LIMIT, CRASH, BAD_OUTPUT, COMPILE_ERROR } Verdict;
extern const char *const verdict_names[];

static inline bool has_answers(Verdict verdict) { /* whether right or wrong */
    return verdict == ACCEPTED || verdict == WRONG_ANSWER;
}

typedef struct {
    Verdict verdict;
    size_t word; /* the first that is wrong or badly printed, counted through the whole input */
    Label reason;
} Assessment;

enum { OUTPUT_SLACK = 1 << 20 };
/* Beyond this many bytes, a program is printing without end. */
size_t most_output_for(const Input *input);

/* `answers` is optional. After ACCEPTED or WRONG_ANSWER it holds the program's own. */
Assessment assess(const Input *input, const bool *expected, Outcome *outcome, bool *answers);
/* The same for the start-cell question, whose answer is "exist" or "no exist". */
Assessment assess_question(bool expected, Outcome *outcome, bool *answer);

#endif
