/* Showing what a compiler or a user's program said, which may be of any length. */
#ifndef CONTENDERS_QUOTATION_H
#define CONTENDERS_QUOTATION_H

#include "base/text.h"

#include <stddef.h>

/* Adds it indented, with only the first and the last lines of many. A blank line separates it from
 * any text before it. */
void add_quotation(Text *text, const char *said, size_t first_lines, size_t last_lines);
void add_compiler_errors(Text *text, const char *errors); /* about one screen of them */

#endif
