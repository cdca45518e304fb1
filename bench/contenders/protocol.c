#include "protocol.h"

#include "base/memory.h"
#include "problem/rule.h"
#include "process/cores.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const ask_names[] = {"describe", "time",  "count", "answers",
                                        "pilot",    "turns", NULL};

enum { MOST_WORDS_OF_REQUEST = 24 };

typedef struct {
    char *words[MOST_WORDS_OF_REQUEST]; /* NULL-ended */
    Label protocol, seconds, mib, core;
} CommandLine;

static void write_request(const char *program, Request request, CommandLine *line) {
    line->protocol = label("%d", request.protocol ? request.protocol : FIRST_PROTOCOL);
    line->seconds = label("%.9f", request.seconds);
    line->mib = label("%.0f", request.mib);
    line->core = label("%d", request.core);
    const char *words[MOST_WORDS_OF_REQUEST / 2][2] = {
        {program, OBSERVER_FLAG},
        {line->protocol.text, ask_names[request.ask]},
        {"rule", rule_names[request.rule]},
        {request.solver ? "solver" : "object", request.solver ? request.solver : request.object},
        {"seconds", line->seconds.text},
        {"mib", line->mib.text},
        {request.protocol == TURNS_PROTOCOL ? "core" : NULL, line->core.text},
        {"may_stop", request.may_stop ? "1" : "0"},
        {"repeats", request.counts_twice ? "1" : "0"},
        {"changes_board", request.changes_board ? "1" : "0"},
        {"forecasts", request.forecasts ? "1" : "0"}};
    memcpy(line->words, words, sizeof words);
}

/* Also prints the input, for the caller to free. */
static Launch launch_of(const CommandLine *line, const Input *input, Limits limits, Text *text) {
    if (input) input_print(input, text);
    size_t most_output = 24 * text->size + (1 << 16); /* for two lists of answers */
    return (Launch){.command = line->words, .most_output = most_output, .limits = limits};
}

bool request_send(const char *program, Request request, const Input *input, Limits limits,
                  Outcome *outcome, Error *error) {
    CommandLine line;
    Text text = {0};
    write_request(program, request, &line);
    bool ran = process_run(launch_of(&line, input, limits, &text), &text, outcome, error);
    text_free(&text);
    return ran;
}

/* The caller keeps its time, so that being suspended does not count. */
bool request_start(const char *program, Request request, const Input *input, Child *child,
                   Error *error) {
    Limits limits = {.seconds = 1e8, .core = ANY_CORE, .stack_kib = 1024 * request.mib};
    CommandLine line;
    Text text = {0};
    write_request(program, request, &line);
    Launch launch = launch_of(&line, input, limits, &text);
    launch.takes_requests = request.ask == ASK_TURNS;
    bool started = child_start_on(&launch, &text, child, error);
    text_free(&text);
    return started;
}

/* The index of the NULL if it is not there. */
static size_t index_in(const char *const *names, const char *name) {
    size_t index = 0;
    while (names[index] && strcmp(names[index], name) != 0) index++;
    return index;
}

bool request_parse(char *const *words, Request *request) {
    static const char *const protocols[] = {"1", "2", NULL};
    if (!words[0] || !protocols[index_in(protocols, words[0])] || !words[1]) return false;
    *request = (Request){.ask = (Ask)index_in(ask_names, words[1]),
                         .seconds = 3,
                         .mib = 1024,
                         .protocol = (int)index_in(protocols, words[0]) + 1,
                         .core = ANY_CORE};
    for (words += 2; words[0] && words[1]; words += 2) {
        const char *key = words[0], *value = words[1];
        if (strcmp(key, "rule") == 0) request->rule = (RuleId)index_in(rule_names, value);
        if (strcmp(key, "solver") == 0) request->solver = value;
        if (strcmp(key, "object") == 0) request->object = value;
        if (strcmp(key, "seconds") == 0) request->seconds = strtod(value, NULL);
        if (strcmp(key, "mib") == 0) request->mib = strtod(value, NULL);
        if (strcmp(key, "boards") == 0) request->boards = strtoul(value, NULL, 10);
        if (strcmp(key, "core") == 0) request->core = (int)strtol(value, NULL, 10);
        if (strcmp(key, "may_stop") == 0) request->may_stop = *value == '1';
        if (strcmp(key, "repeats") == 0) request->counts_twice = *value == '1';
        if (strcmp(key, "changes_board") == 0) request->changes_board = *value == '1';
        if (strcmp(key, "forecasts") == 0) request->forecasts = *value == '1';
    }
    return ask_names[request->ask] && rule_names[request->rule] &&
           !request->solver != !request->object && request->seconds > 0 && request->seconds < 1e7 &&
           request->mib >= 1 && request->mib < 1e9;
}

void reply_add(Text *reply, const char *key, const char *value) {
    char *line = make_printable(copy_string(value));
    text_printf(reply, "%s %s\n", key, line);
    free(line);
}

void reply_add_number(Text *reply, const char *key, double number) {
    if (!isnan(number)) text_printf(reply, "%s %.17g\n", key, number);
}

const char *reply_find(Text *reply, const char *key) {
    size_t size = strlen(key);
    for (const char *line = text_string(reply), *end = NULL; (end = strchr(line, '\n'));
         line = end + 1)
        if (strncmp(line, key, size) == 0 && line[size] == ' ') return line + size + 1;
    return NULL;
}

Label reply_text(Text *reply, const char *key) {
    const char *value = reply_find(reply, key);
    return label("%.*s", value ? (int)strcspn(value, "\n") : 0, value ? value : "");
}

double reply_number(Text *reply, const char *key) {
    const char *value = reply_find(reply, key);
    return value ? strtod(value, NULL) : NAN;
}

bool reply_says(Text *reply, const char *key, const char *value) {
    return strcmp(reply_text(reply, key).text, value) == 0;
}
