#include "protocol.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const ask_names[] = {"describe", "time", "count", "answers", NULL};

bool request_send(const char *program, Request request, Launch launch, Outcome *outcome,
                  Error *error) {
    Label seconds = label("%.9f", request.seconds), mib = label("%.0f", request.mib);
    const char *command[] = {program,
                             OBSERVER_FLAG,
                             PROTOCOL,
                             ask_names[request.ask],
                             "rule",
                             rule_names[request.rule],
                             request.solver ? "solver" : "object",
                             request.solver ? request.solver : request.object,
                             "seconds",
                             seconds.text,
                             "mib",
                             mib.text,
                             NULL};
    launch.command = (char *const *)command;
    return launch.input < 0 ? process_run_on(launch, &(Text){0}, outcome, error)
                            : process_run(&launch, outcome, error);
}

/* The index of the NULL if it is not there. */
static size_t index_in(const char *const *names, const char *name) {
    size_t index = 0;
    while (names[index] && strcmp(names[index], name) != 0) index++;
    return index;
}

bool request_parse(char *const *words, Request *request) {
    if (!words[0] || strcmp(words[0], PROTOCOL) != 0 || !words[1]) return false;
    *request = (Request){.ask = (Ask)index_in(ask_names, words[1]), .seconds = 3, .mib = 1024};
    for (words += 2; words[0] && words[1]; words += 2) {
        const char *key = words[0], *value = words[1];
        if (strcmp(key, "rule") == 0) request->rule = (RuleId)index_in(rule_names, value);
        if (strcmp(key, "solver") == 0) request->solver = value;
        if (strcmp(key, "object") == 0) request->object = value;
        if (strcmp(key, "seconds") == 0) request->seconds = strtod(value, NULL);
        if (strcmp(key, "mib") == 0) request->mib = strtod(value, NULL);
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
