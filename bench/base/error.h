/* A function that fails puts the cause in an Error and returns false. cli/main.c prints it. */
#ifndef ERROR_H
#define ERROR_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first) __attribute__((format(printf, format_at, first)))
#else
#define PRINTF_LIKE(format_at, first)
#endif

typedef enum { EXIT_DONE = 0, EXIT_FINDING = 1, EXIT_ERROR = 2, EXIT_INTERRUPTED = 130 } ExitCode;

typedef struct {
    char text[1024];
} Error;

/* Each fills in the error and returns false. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_at(Error *error, const char *file, size_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool fail_errno(Error *error, const char *action, const char *what); /* "cannot ACTION WHAT: why" */

#endif
