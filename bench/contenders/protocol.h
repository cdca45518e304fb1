/* How the harness talks to an observer, which may be another build: docs/reference/observer.md. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include "base/error.h"
#include "base/label.h"
#include "base/text.h"
#include "problem/input.h"
#include "process/process.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OBSERVER_FLAG "--observe"

/* Protocol 1 has `time`, in which an observer takes a sample alone. Protocol 2 adds `pilot` and
 * `turns`, and the keys from `boards` on. */
enum { FIRST_PROTOCOL = 1, TURNS_PROTOCOL = 2 };
typedef enum { ASK_DESCRIBE, ASK_TIME, ASK_COUNT, ASK_ANSWERS, ASK_PILOT, ASK_TURNS } Ask;

typedef struct {
    Ask ask;
    RuleId rule;
    const char *solver; /* a built-in one's name, */
    const char *object; /* or else the path of a shared object */
    double seconds, mib;
    int protocol;       /* 0 is the first */
    size_t boards;      /* use only so many of the input's; only version 1.2.0 asks that */
    int core;           /* on which to take turns, or ANY_CORE */
    bool may_stop;      /* a pilot may leave out the later boards, if they would take long */
    bool counts_twice;  /* count the steps of a second pass too */
    bool changes_board; /* between the two, as the turns will */
    bool forecasts;     /* work the steps out without taking them, if the solver can */
} Request;

/* The time allowed for work that is not one pass: loading, repeats, a turn, or the reference. */
static inline double patience_seconds(double limit) {
    return 3 * limit + 2;
}

/* An observer keeps its own time limits. One that is still there after this long is stuck. */
static inline double backstop_seconds(Request request) {
    return 20 * request.seconds + 60;
}

/* Runs `program` as an observer. The input may be NULL. The reply is the output. */
bool request_send(const char *program, Request request, const Input *input, Limits limits,
                  Outcome *outcome, Error *error);
/* The same without waiting for it. Its stack may be as large as its memory. */
bool request_start(const char *program, Request request, const Input *input, Child *child,
                   Error *error);
/* From the words after OBSERVER_FLAG. */
bool request_parse(char *const *words, Request *request);

/* While an observer takes turns, these two go back and forth as bytes. */
typedef struct {
    int64_t first;   /* the board to start at; after the last comes the first again */
    int64_t untimed; /* boards to solve before the clock starts */
    int64_t timed;   /* boards to solve after that; 0 ends the turns */
    /* Pause after about this much CPU time, until the next request; 0 for never. */
    int64_t pause_ns;
} TurnRequest;

#define TURN_MARK INT64_C(-1) /* no text starts with these bytes */

typedef struct {
    int64_t mark, is_paused;
    int64_t ns, cpu_ns, wall_ns;
} TurnReply;

/* A reply is lines of "key value". */
void reply_add(Text *reply, const char *key, const char *value);
void reply_add_number(Text *reply, const char *key, double number); /* nothing for NAN */
const char *reply_find(Text *reply, const char *key); /* the value, up to a line break; or NULL */
Label reply_text(Text *reply, const char *key);       /* "" if there is none */
double reply_number(Text *reply, const char *key);    /* NAN likewise */
bool reply_says(Text *reply, const char *key, const char *value);

#endif
