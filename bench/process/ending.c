#include "ending.h"

#include "base/memory.h"
#include "base/text.h"
#include "process.h"

#include <regex.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

Label ending_label(Ending ending) {
    switch (ending.cause) {
    case ENDED_BY_EXIT: return label("exit code %d", ending.code);
    case ENDED_BY_SIGNAL:
        return label("killed by signal %d (%s)", ending.code, strsignal(ending.code));
    case ENDED_BY_TIME: return label("out of time");
    case ENDED_BY_MEMORY: return label("out of memory at %s", memory_label(ending.peak_kib).text);
    case ENDED_BY_FLOOD: return label("printed far more than the answers");
    default: return label("%s", strerror(ending.code));
    }
}

/* The lines that name a cause, the surest first. What the first group matches is left out. */
static const struct {
    const char *pattern;
    bool takes_last, takes_next_line;
} causes[] = {
    {"^(Exception in thread \"[^\"]*\")", false, false}, /* Java */
    {"^(thread .* panicked at) .*:$", false, true},      /* Rust */
    {"^panic: |^fatal error: |^thread .* panicked|^thread .* overflowed", false,
     false},                                                                  /* Go, Rust */
    {"^(terminate called after throwing an instance of)", false, true},       /* C++ */
    {"^( *)[A-Za-z_.]*(Error|Exception)( \\[[A-Z_]+\\])?(:|$)", true, false}, /* Python, node */
    {"^( *)((.*: )?(runtime )?error: |.*ERROR: )", false, false},
    {"[^[:space:]]", true, false},
};

static Label line_at(const char *start) {
    start += strspn(start, " \t");
    Label line = label("%.*s", (int)strcspn(start, "\r\n"), start);
    for (char *tab = line.text; (tab = strchr(tab, '\t'));) *tab = ' ';
    make_printable(line.text);
    return line;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\r\n");
    return line + strspn(line, "\r\n");
}

static const char *find_line(const char *errors, const char *pattern, bool last) {
    const char *found = NULL;
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0) out_of_memory();
    for (const char *at = errors; *at && (last || !found); at = next_line(at)) {
        char *line = format_string("%.*s", (int)strcspn(at, "\r\n"), at);
        regmatch_t groups[2];
        if (regexec(&compiled, line, COUNT_OF(groups), groups, 0) == 0)
            found = at + (groups[1].rm_eo > 0 ? groups[1].rm_eo : 0);
        free(line);
    }
    regfree(&compiled);
    return found;
}

Label error_line(const char *errors) {
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        const char *line = find_line(errors, causes[i].pattern, causes[i].takes_last);
        if (!line) continue;
        Label more = line_at(causes[i].takes_next_line ? next_line(line) : "");
        return label("%s%s%s", line_at(line).text, more.text[0] ? " " : "", more.text);
    }
    return label("%s", "");
}

Label outcome_label(Outcome *outcome) {
    Label line = error_line(text_string(&outcome->errors));
    Label said =
        label("%s%s%s", ending_label(outcome->ending).text, line.text[0] ? ": " : "", line.text);
    make_printable(said.text); /* it may have been cut inside a character */
    return said;
}
