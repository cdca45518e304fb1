/* How the harness talks to an observer, which may be another build: docs/observer.md. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include "base/label.h"
#include "base/text.h"
#include "problem/rule.h"
#include "process/process.h"

#define OBSERVER_FLAG "--observe"
#define PROTOCOL "1"

typedef enum { ASK_DESCRIBE, ASK_TIME, ASK_COUNT, ASK_ANSWERS } Ask;

typedef struct {
    Ask ask;
    RuleId rule;
    const char *solver; /* a built-in one's name, */
    const char *object; /* or else the path of a shared object */
    double seconds, mib;
} Request;

/* Runs `program` as an observer, with the launch's input and limits. The reply is the output. */
bool request_send(const char *program, Request request, Launch launch, Outcome *outcome,
                  Error *error);
/* From the words after OBSERVER_FLAG. */
bool request_parse(char *const *words, Request *request);

/* A reply is lines of "key value". */
void reply_add(Text *reply, const char *key, const char *value);
void reply_add_number(Text *reply, const char *key, double number); /* nothing for NAN */
const char *reply_find(Text *reply, const char *key); /* the value, up to a line break; or NULL */
Label reply_text(Text *reply, const char *key);       /* "" if there is none */
double reply_number(Text *reply, const char *key);    /* NAN likewise */
bool reply_says(Text *reply, const char *key, const char *value);

#endif
