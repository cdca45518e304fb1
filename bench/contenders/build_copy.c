#include "build_copy.h"

#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "build.h"
#include "language.h"
#include "language_java.h"
#include "process/confinement.h"
#include "process/cores.h"
#include "process/platform.h"

#include <ftw.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

extern const char embedded_boggle_h[], embedded_all_headers_h[], embedded_usual_headers_h[];

bool build_run_script(const Build *build, const char *text, const char *const *extra,
                      Outcome *outcome, Error *error) {
    enum { BUILD_CPU_SECONDS = 60, BUILD_MIB = 4096, MOST_MESSAGES = 1 << 24 };
    enum { FIXED_WORDS = 8, MOST_EXTRA = 2 };
    /* GNU tools translate their messages unless LANGUAGE is C, and we read them. */
    Path script = path_of("set -f; dir=$1 source=$2 home=$3 tool=$4; shift 4; exec 2>&1\n"
                          "export TMPDIR=\"$dir\" LANGUAGE=C; %s",
                          text),
         path = path_of("%s%s", *build->path == '/' ? "" : "./", build->path);
    char *home = build->confinement ? build->folder : dirname(path.text);
    char *command[FIXED_WORDS + MOST_EXTRA + 1] = {
        "/bin/sh",     "-c",
        script.text,   "sh",
        build->folder, build->source ? build->source : "",
        home,          build->tool ? build->tool : ""};
    for (size_t i = 0; extra && i < MOST_EXTRA && extra[i]; i++)
        command[FIXED_WORDS + i] = (char *)extra[i];
    Launch launch = {.command = command,
                     .most_output = MOST_MESSAGES,
                     .limits = cpu_limits(BUILD_CPU_SECONDS, 1024 * BUILD_MIB, ANY_CORE),
                     .confinement = build->confinement};
    launch.limits.usual_stack = true;
    return process_run(launch, &(Text){0}, outcome, error);
}

static bool write_copy(Build *build, Error *error) {
    const char *text = text_string(&build->text);
    char *stem = NULL;
    free(build->class_name);
    build->class_name = NULL;
    if (strcmp(build->language->name, "Java") == 0)
        build->lacks_main = !java_names(text, &stem, &build->class_name);
    Label name = label("%.200s%s", stem ? stem : "solution", copy_ending(build->path).text);
    free(stem);
    if (!build->source || strcmp(name_in_path(build->source), name.text) != 0) {
        free(build->source);
        build->source = format_string("%s/%s", build->folder, name.text);
    }
    return write_file(build->folder, name.text, &build->text, error);
}

/* The folder "spare" is searched last: only GCC's library has a <bits/stdc++.h> of its own. */
static bool write_headers(const Build *build, Error *error) {
    return write_string(build->folder, "boggle.h", embedded_boggle_h, error) &&
           write_string(build->folder, "usual_headers.h", embedded_usual_headers_h, error) &&
           write_string(path_of("%s/spare/bits", build->folder).text, "stdc++.h",
                        embedded_all_headers_h, error);
}

static bool make_folder(Build *build, Error *error) {
    catch_interrupts();
    build->folder = make_temporary_folder(temporary_root());
    if (!build->folder) return fail_errno(error, "make a temporary folder in", temporary_root());
    return !build->language->is_c_family || write_headers(build, error);
}

/* C and C++ take any bytes, and Python takes those that the file declares. Other tools need UTF-8,
 * so they get a file in the code page of Korean Windows, where most of the judge's users are, in
 * that. If it is in yet another, the tool's own error says so. */
static void convert_code_page(Build *build) {
    const char *source = text_string(&build->text);
    if (build->language->is_c_family || find_pattern(source, "^#.*coding[:=]", NULL)) return;
    if (!text_convert(&build->text, "UTF-8")) text_convert(&build->text, "CP949");
}

static bool refuse_ending(const char *path, Error *error) {
    if (unusable_file_reason(path))
        return fail(error, "%s is %s", path, unusable_file_reason(path));
    Text known = {0};
    for (size_t i = 0; language_at(i); i++) text_add(&known, language_at(i)->endings);
    fail(error,
         "%s is in no known language; the endings are %.*s. To time any other, use run --program "
         "NAME=COMMAND",
         path, (int)known.size - 1, known.bytes);
    text_free(&known);
    return false;
}

bool build_open(Build *build, const char *path, Error *error) {
    enum { MOST_SOURCE = 1 << 24 };
    *build = (Build){.language = language_of(path), .path = path};
    struct stat status;
    if (stat(path, &status) != 0) return fail_errno(error, "open", path);
    if (S_ISREG(status.st_mode) && !build->language) return refuse_ending(path, error);
    if (!S_ISREG(status.st_mode) || status.st_size > MOST_SOURCE)
        return fail(error, "%s is not a source file", path);
    if (!read_text_file(path, &build->text, error) || !make_folder(build, error)) return false;
    convert_code_page(build);
    return write_copy(build, error);
}

bool build_open_text(Build *build, const char *path, const char *text, Error *error) {
    *build = (Build){.language = language_of(path), .path = path};
    text_add(&build->text, text);
    return make_folder(build, error) && write_copy(build, error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void build_close(Build *build) {
    if (build->folder) nftw(build->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    for (char **word = build->command; *word; word++) free(*word);
    if (build->confinement) confinement_free(build->confinement);
    free(build->confinement);
    free(build->tool);
    free(build->folder);
    free(build->source);
    free(build->class_name);
    text_free(&build->text);
    text_free(&build->messages);
    text_free(&build->advice);
    text_free(&build->notes);
    *build = (Build){0};
}

void build_name_source(const Build *build, Text *text) {
    text_replace(text, label("./%s", name_in_path(build->source)).text, build->path);
    text_replace(text, build->source, build->path);
}
