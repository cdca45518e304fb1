/* A string that grows. Start from all zeros. */
#ifndef TEXT_H
#define TEXT_H

#include "error.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    char *bytes;
    size_t size, room;
} Text;

/* The end of the text, with room for `more` bytes; the caller adds what it writes to `size`. */
char *text_reserve(Text *text, size_t more);
void text_append(Text *text, const void *bytes, size_t size);
void text_add(Text *text, const char *string);
void text_repeat(Text *text, const char *string, size_t times);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* The text so far as a C string, valid until the text next changes. */
char *text_string(Text *text);
void text_free(Text *text);
void text_replace(Text *text, const char *old, const char *new); /* everywhere */
/* To UTF-8. False, with the text as it was, if it is not in that encoding. */
bool text_convert(Text *text, const char *encoding);

/* Searches the lines for an extended regular expression, in any letter case. Returns what its first
 * group matches, or else all that it matches; or NULL. `size` may be NULL. */
const char *find_pattern(const char *string, const char *pattern, int *size);

/* Adds one word of a shell command, quoted if it needs to be. */
void text_add_shell_word(Text *text, const char *word);
/* Adds the string with spaces to make it `width` columns: before it, or after if negative. */
void text_add_padded(Text *text, const char *string, int width);
/* Is this character of the string a space that must not end a line, as in "> 2.29 s"? */
bool is_binding_space(const char *string, const char *at);
/* Adds the string, broken at other spaces into lines of `width`. Lines after the first get
 * `indent`. */
void text_add_wrapped(Text *text, const char *string, size_t width, const char *indent);

void text_add_paragraph(Text *text, const char *string, size_t width); /* with a line break */
char *format_string(const char *format, ...) PRINTF_LIKE(1, 2);        /* the caller frees */
size_t string_width(const char *string); /* in the columns of a terminal */
size_t width_of(const char *bytes, size_t size);
/* Puts '?' for control characters and for bytes that are not UTF-8. Returns the string. */
char *make_printable(char *string);
uint64_t hash_bytes(const void *bytes, size_t size);

#endif
