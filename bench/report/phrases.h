/* Results in words, for the terminal, the pages and the charts alike. */
#ifndef PHRASES_H
#define PHRASES_H

#include "analysis/summary.h"

#define PROGRAM_MARK "†"
#define PROGRAM_NOTE                                                                               \
    PROGRAM_MARK " A whole process, with its start-up, reading and printing: not like for like "   \
                 "with a solver that is timed in process."

Label contender_label(const Summary *summary, size_t contender); /* an outside program is marked */
Label contender_label_within(const Summary *summary, size_t contender, size_t name_width);
Label time_phrase(const Result *result);   /* 1.20 µs; > 3 s; skipped */
Label spread_phrase(const Result *result); /* ±1.2%, or nothing */
Label steps_phrase(const Result *result);
Label speedup_phrase(Estimate speedup); /* 2.10× faster (2.05–2.20); no difference found */
/* Does it show a difference? With too few rounds for an interval, only a twofold one does. */
bool is_clear(Estimate speedup);
/* The reason that there is no time, or what else to know about it. */
void add_remarks(const Summary *summary, size_t scenario, size_t contender, bool with_speedup,
                 Text *text);

/* Is this character of the string a space that must not end a line, as in "> 2.29 s" and
 * "exponential, ×6.46"? */
bool is_binding_space(const char *string, const char *at);
/* text_add_wrapped, but never at such a space. */
void add_wrapped(Text *text, const char *string, size_t width, const char *indent);

Label machine_phrase(const Run *run);
Label word_list_phrase(const Run *run); /* where it came from, or "" */
Label build_phrase(const Summary *summary,
                   size_t contender); /* its own compiler and flags, or "" */

/* What every view says before anything else. */
typedef struct {
    Label fact;
    const char *advice;
} Warning;

typedef struct {
    Warning items[2];
    size_t count;
} Warnings;

Warnings find_warnings(const Summary *summary);
Label warning_phrase(Warning warning);

#endif
