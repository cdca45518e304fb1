#include "error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(Error *error, const char *file, size_t line, const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return line ? fail(error, "%s:%zu: %s", file, line, cause) : fail(error, "%s: %s", file, cause);
}

bool fail_errno(Error *error, const char *action, const char *what) {
    return fail(error, "cannot %s %s: %s", action, what, strerror(errno));
}
