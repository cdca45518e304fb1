#include "text.h"

#include "encoding.h"
#include "error.h"
#include "memory.h"
#include "utf8.h"

#include <ctype.h>
#include <regex.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

char *text_reserve(Text *text, size_t more) {
    if (!text->bytes || text->size + more >= text->room) {
        text->room = 2 * text->room + more + 1;
        text->bytes = reallocate(text->bytes, text->room, 1);
    }
    return text->bytes + text->size;
}

void text_append(Text *text, const void *bytes, size_t size) {
    memcpy(text_reserve(text, size), bytes, size);
    text->bytes[text->size += size] = '\0';
}

void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}

void text_repeat(Text *text, const char *string, size_t times) {
    while (times-- > 0) text_add(text, string);
}

PRINTF_LIKE(2, 0) static void add_formatted(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *end = text_reserve(text, 0);
    size_t room = text->room - text->size, size = (size_t)vsnprintf(end, room, format, arguments);
    if (size >= room) vsnprintf(text_reserve(text, size), size + 1, format, again);
    va_end(again);
    text->size += size;
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

char *format_string(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    return text.bytes;
}

char *text_string(Text *text) {
    *text_reserve(text, 0) = '\0';
    return text->bytes;
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

void text_replace(Text *text, const char *old, const char *new) {
    Text result = {0};
    const char *rest = text_string(text), *end = rest + text->size;
    for (const char *at = NULL; (at = strstr(rest, old)); rest = at + strlen(old)) {
        text_append(&result, rest, (size_t)(at - rest));
        text_add(&result, new);
    }
    text_append(&result, rest, (size_t)(end - rest));
    text_free(text);
    *text = result;
}

bool text_convert(Text *text, const char *encoding) {
    Text converted = {0};
    char *from = text_string(text), *to = text_reserve(&converted, 2 * text->size);
    size_t left = text->size;
    bool is_whole = convert_to_utf8(encoding, &from, &left, &to) && left == 0;
    converted.size = (size_t)(to - converted.bytes);
    text_free(is_whole ? text : &converted);
    if (is_whole) *text = converted;
    return is_whole;
}

const char *find_pattern(const char *string, const char *pattern, int *size) {
    regex_t compiled;
    regmatch_t groups[2];
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE | REG_ICASE) != 0) out_of_memory();
    bool found = regexec(&compiled, string, COUNT_OF(groups), groups, 0) == 0;
    regfree(&compiled);
    if (!found) return NULL;
    regmatch_t match = groups[groups[1].rm_so >= 0];
    if (size) *size = (int)(match.rm_eo - match.rm_so);
    return string + match.rm_so;
}

void text_add_shell_word(Text *text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@";
    if (text->size > 0) text_add(text, " ");
    if (*word && *word != '=' && word[strspn(word, plain)] == '\0') {
        text_add(text, word);
        return;
    }
    text_add(text, "'");
    for (; *word; word++)
        if (*word == '\'')
            text_add(text, "'\\''");
        else
            text_append(text, word, 1);
    text_add(text, "'");
}

/* A terminal gives two columns to a character of Korean, Chinese or Japanese. macOS spells a Korean
 * file name in single letters, of which only the first of each syllable takes room. wcwidth would
 * need a UTF-8 locale. */
static size_t columns_for(uint32_t code) {
    static const struct {
        uint32_t first, last;
        size_t columns;
    } ranges[] = {{0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x1160, 0x11FF, 0},
                  {0x2E80, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2}, {0xFF01, 0xFF60, 2}};
    for (size_t i = 0; i < COUNT_OF(ranges) && code >= ranges[i].first; i++)
        if (code <= ranges[i].last) return ranges[i].columns;
    return 1;
}

size_t width_of(const char *bytes, size_t size) {
    size_t width = 0;
    for (size_t at = 0; at < size;) {
        Character character = utf8_decode(bytes + at, size - at);
        width += columns_for(character.code);
        at += character.size;
    }
    return width;
}

size_t string_width(const char *string) {
    return width_of(string, strlen(string));
}

void text_add_padded(Text *text, const char *string, int width) {
    size_t wanted = (size_t)abs(width), used = string_width(string);
    if (width < 0) text_add(text, string);
    text_repeat(text, " ", wanted > used ? wanted - used : 0);
    if (width >= 0) text_add(text, string);
}

bool is_binding_space(const char *string, const char *at) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    if (at == string || *at != ' ') return false;
    if (at[-1] == '>') return isdigit((unsigned char)at[1]);
    for (size_t i = 0; isdigit((unsigned char)at[-1]) && i < COUNT_OF(units); i++) {
        size_t size = strlen(units[i]);
        if (strncmp(at + 1, units[i], size) == 0 && !isalpha((unsigned char)at[1 + size]))
            return true;
    }
    return false;
}

void text_add_wrapped(Text *text, const char *string, size_t width, const char *indent) {
    for (size_t used = 0; *string; string += strspn(string, " ")) {
        size_t size = strcspn(string, " ");
        while (is_binding_space(string, string + size)) size += 1 + strcspn(string + size + 1, " ");
        size_t needed = width_of(string, size);
        if (used > 0 && used + 1 + needed > width) {
            text_printf(text, "\n%s", indent);
            used = 0;
        }
        if (used > 0) text_add(text, " ");
        text_append(text, string, size);
        used += needed + (used > 0);
        string += size;
    }
}

void text_add_paragraph(Text *text, const char *string, size_t width) {
    text_add_wrapped(text, string, width, "");
    text_add(text, "\n");
}

/* The size of the printable UTF-8 character at `text`, or 0. */
static size_t printable_size(const char *text) {
    static const uint32_t least[] = {0, ' ', 0xA0, 0x800, 0x10000},
                          most[] = {0, '~', 0x7FF, 0xFFFD, 0x10FFFF};
    Character character = utf8_decode(text, SIZE_MAX);
    uint32_t code = character.code;
    bool is_surrogate = code >> 11 == 0xD800 >> 11;
    return code >= least[character.size] && code <= most[character.size] && !is_surrogate
               ? character.size
               : 0;
}

char *make_printable(char *string) {
    for (char *at = string; *at;) {
        size_t size = printable_size(at);
        if (size == 0) *at++ = '?';
        at += size;
    }
    return string;
}

uint64_t hash_bytes(const void *bytes, size_t size) { /* FNV-1a */
    const unsigned char *byte = bytes;
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++) hash = (hash ^ byte[i]) * UINT64_C(0x100000001B3);
    return hash;
}
