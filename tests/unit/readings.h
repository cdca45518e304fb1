/* Checks what the reader makes of a text, however the text arrives. */
#ifndef READINGS_H
#define READINGS_H

#include "test.h"
#include "transcript.h"

typedef struct {
    Format format;
    const char *text, *expected;
} Example;

/* An error is matched by its start. */
static inline void check_reading(Format format, const char *bytes, size_t size,
                                 const char *expected) {
    static const size_t steps[] = {1, 3, SIZE_MAX};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        char *got = transcript(format, bytes, size, steps[i]);
        size_t compared = strlen(expected) + !strchr(expected, '!');
        CHECK_THAT(strncmp(got, expected, compared) == 0, "got \"%.300s\", wanted \"%s\"", got,
                   expected);
        free(got);
    }
}

static inline void check_examples(const Example *examples, size_t count) {
    for (size_t i = 0; i < count; i++)
        check_reading(examples[i].format, examples[i].text, strlen(examples[i].text),
                      examples[i].expected);
}

#endif
