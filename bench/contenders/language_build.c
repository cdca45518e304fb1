/* A copy of the user's file is built, as on a judge: its name, its encoding and its neighbours then
 * mean nothing to any tool. Paths reach the shell only as arguments. */
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "language.h"
#include "problem/verdict.h"

#include <ftw.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BUILD_CPU_SECONDS = 60, BUILD_MIB = 4096, MOST_MESSAGES = 1 << 20, MOST_SOURCE = 1 << 24 };

/* ---- The copy ---- */

/* Most tools refuse a byte-order mark, or a comment in an old code page. No answer needs either. */
static void make_plain(Text *source) {
    if (strncmp(text_string(source), BYTE_ORDER_MARK, 3) == 0)
        memmove(source->bytes, source->bytes + 3, source->size -= 3);
    char *printable = make_printable(copy_string(text_string(source)));
    bool is_utf8 = true;
    for (size_t i = 0; printable[i]; i++)
        if (source->bytes[i] & 0x80 && printable[i] == '?') is_utf8 = false;
    for (size_t i = 0; !is_utf8 && i < source->size; i++)
        if (source->bytes[i] & 0x80) source->bytes[i] = '_';
    free(printable);
}

static bool make_copy(Build *build, Text *source, Error *error) {
    const char *parent = getenv("TMPDIR"), *endings = build->language->endings;
    if (!parent || !*parent) parent = "/tmp";
    char *pattern = format_string("%s/boggle-bench-XXXXXX", parent), *stem = NULL;
    build->folder = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (!build->folder) fail_errno(error, "make a temporary folder in", parent);
    free(pattern);
    if (!build->folder) return false;
    if (strcmp(build->language->name, "Java") == 0)
        java_names(text_string(source), &stem, &build->class_name);
    Label name = label("%.200s%.*s", stem ? stem : "solution", (int)strcspn(endings, " "), endings);
    free(stem);
    build->source = format_string("%s/%s", build->folder, name.text);
    return write_file(build->folder, name.text, source, error);
}

bool build_open(Build *build, const char *path, Error *error) {
    *build = (Build){.language = language_of(path), .path = path};
    struct stat status;
    if (stat(path, &status) != 0) return fail_errno(error, "open", path);
    if (!S_ISREG(status.st_mode) || status.st_size > MOST_SOURCE)
        return fail(error, "%s is not a source file", path);
    if (!build->language) {
        Text known = {0};
        for (size_t i = 0; language_at(i); i++) text_add(&known, language_at(i)->endings);
        fail(error, "%s is in no known language; the endings are %.*s", path, (int)known.size - 1,
             known.bytes);
        text_free(&known);
        return false;
    }
    catch_interrupts();
    Text source = {0};
    bool opened = read_file(path, &source, error);
    if (opened) make_plain(&source);
    opened = opened && make_copy(build, &source, error);
    text_free(&source);
    return opened;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void build_close(Build *build) {
    if (build->folder) nftw(build->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    for (char **word = build->command; *word; word++) free(*word);
    free(build->folder);
    free(build->source);
    free(build->class_name);
    text_free(&build->messages);
    *build = (Build){0};
}

static void replace_all(Text *text, const char *old, const char *new) {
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

void build_name_source(const Build *build, Text *text) {
    replace_all(text, label(".%s", strrchr(build->source, '/')).text, build->path);
    replace_all(text, build->source, build->path);
}

/* ---- The tools ---- */

/* Runs shell text, with `extra` in "$@". All that it says comes back as the outcome's output. */
static bool run_script(const Build *build, const char *text, const char *const *extra,
                       Outcome *outcome, Error *error) {
    char *script = format_string("set -f; dir=$1 source=$2 home=$3; shift 3; exec 2>&1\n"
                                 "export TMPDIR=\"$dir\"; %s",
                                 text);
    char *path = format_string("%s%s", *build->path == '/' ? "" : "./", build->path);
    char *start[] = {"/bin/sh", "-c", script, "sh", build->folder, build->source, dirname(path)};
    size_t count = 0;
    while (extra && extra[count]) count++;
    char **command = allocate(COUNT_OF(start) + count + 1, sizeof *command);
    memcpy(command, start, sizeof start);
    if (count > 0) memcpy(command + COUNT_OF(start), extra, count * sizeof *extra);
    Launch launch = {.command = command,
                     .most_output = MOST_MESSAGES,
                     .limits = cpu_limits(BUILD_CPU_SECONDS, 1024.0 * BUILD_MIB, ANY_CORE)};
    launch.limits.usual_stack = true;
    bool ran = process_run_on(launch, &(Text){0}, outcome, error);
    free(command);
    free(path);
    free(script);
    return ran;
}

static const char *flags_of(const Build *build) {
    return build->is_in_process ? build->language->in_process_flags : build->language->flags;
}

static BuildStatus compile(Build *build, const char *arguments, const char *const *extra,
                           Error *error) {
    const Language *language = build->language;
    char *text = format_string("%s %s %s", language->tool, flags_of(build), arguments);
    Outcome outcome;
    bool ran = run_script(build, text, extra, &outcome, error);
    free(text);
    if (!ran) return BUILD_FAILED;
    Ending ending = outcome.ending;
    text_free(&build->messages);
    build->messages = outcome.output;
    build_name_source(build, &build->messages);
    text_free(&outcome.errors);
    if (ended_well(ending)) return BUILD_DONE;
    Label line = error_line(text_string(&build->messages));
    if (line.text[0] && (ending.cause == ENDED_BY_EXIT || ending.cause == ENDED_BY_FLOOD))
        fail(error, "%s", line.text);
    else
        fail(error, "%s: the compiler ended: %s", build->path, ending_label(ending).text);
    return BUILD_COMPILE_ERROR;
}

/* A failure is the file's only if the same tool builds the least program of the language. */
static BuildStatus place_fault(const Build *build, BuildStatus status, Error *error) {
    if (status != BUILD_COMPILE_ERROR) return status;
    const Language *language = build->language;
    Build probe = {.language = language, .path = build->path};
    Text source = {0};
    Error why;
    text_add(&source, language->least_program);
    status = make_copy(&probe, &source, &why) ? compile(&probe, language->arguments, NULL, &why)
                                              : BUILD_FAILED;
    build_close(&probe);
    text_free(&source);
    if (status == BUILD_DONE) return BUILD_COMPILE_ERROR;
    if (status == BUILD_FAILED) return *error = why, BUILD_FAILED;
    fail(error, "cannot build %s on this machine: %s", language->name, why.text);
    return BUILD_MISSING_TOOL;
}

BuildStatus build_with(Build *build, const char *const *arguments, Error *error) {
    return place_fault(
        build, compile(build, "-DONLINE_JUDGE -iquote \"$home\" \"$@\"", arguments, error), error);
}

static char *run_word(const Build *build, const char *word) {
    if (strcmp(word, "$program") == 0) return format_string("%s/program", build->folder);
    return copy_string(strcmp(word, "$dir") == 0      ? build->folder
                       : strcmp(word, "$source") == 0 ? build->source
                       : strcmp(word, "$class") == 0  ? build->class_name
                                                      : word);
}

BuildStatus build_program(Build *build, Error *error) {
    const Language *language = build->language;
    for (size_t i = 0; language->run[i]; i++)
        if (!build->command[i]) build->command[i] = run_word(build, language->run[i]);
    return place_fault(build, compile(build, language->arguments, NULL, error), error);
}

void build_describe(const Build *build, Label *version, Label *flags) {
    const Language *language = build->language;
    Label text =
        label("printf '%%s\\n' \"%s\"; %s %s", flags_of(build), language->tool, language->version);
    Outcome outcome;
    Error ignored;
    *version = *flags = label("%s", "");
    if (!run_script(build, text.text, NULL, &outcome, &ignored)) return;
    const char *first = text_string(&outcome.output), *second = strchr(first, '\n');
    *flags = label("%.*s", (int)strcspn(first, "\n"), first);
    if (second) *version = label("%.*s", (int)strcspn(second + 1, "\r\n"), second + 1);
    outcome_free(&outcome);
}
