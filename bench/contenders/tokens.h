/* The names and signs of C, C++ or Java source, without its comments and literals. */
#ifndef CONTENDERS_TOKENS_H
#define CONTENDERS_TOKENS_H

#include <stdbool.h>

typedef struct {
    const char *at;
    int size; /* 0 at the end */
} SourceToken;

/* A name, a number or one other character. */
SourceToken first_token(const char *source);
SourceToken token_after(SourceToken last);

bool token_is(SourceToken token, const char *text);
bool token_is_name(SourceToken token);

#endif
