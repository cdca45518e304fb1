#include "boggle.h"
#include "internal.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

bool boggle_fail(boggle_error *error, size_t line, const char *format, ...) {
    if (!error) return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    error->line = line;
    return false;
}
