#include "judge/package.h"
#include "arguments.h"
#include "base/error.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "check.h"
#include "command.h"
#include "grade.h"
#include "judge/check.h"
#include "judge/matrix.h"
#include "judge/sources.h"
#include "judging.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void warn_of_name(const char *out) {
    char *path = realpath(out, NULL);
    const char *name = path ? strrchr(path, '/') + 1 : "";
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
        note("Kattis wants only a-z and 0-9 in the folder's name, so rename %s before using it",
             out);
    free(path);
}

static ExitCode write_package(const Sources *sources, const CheckOptions *options, const char *out,
                              Error *error) {
    Package *contents = package_new(options, out);
    MatrixRow *rows = allocate(sources->count, sizeof *rows);
    Text text = {0};
    bool written = package_write(contents, error) &&
                   (sources->count == 0 || matrix_fill(contents, sources, rows, error));
    if (written && sources->count > 0) matrix_print(sources, rows, &text);
    if (interrupted())
        text_printf(&text, "Interrupted: the package in %s is not complete.\n", out);
    else if (written)
        text_printf(&text, "Saved in %s: a sample and %d secret tests.\n", out, SECRET_TESTS);
    if (written && !interrupted()) warn_of_name(out);
    free(rows);
    free(contents);
    ExitCode code = interrupted() ? EXIT_INTERRUPTED : written ? EXIT_DONE : EXIT_ERROR;
    return finish_output(&text, code, error);
}

static ExitCode package(const Arguments *arguments, Error *error) {
    const char *out = flag_value(arguments, "out");
    CheckOptions options;
    Sources sources = {0};
    if (!out) {
        fail(error, "package needs --out DIR");
        return EXIT_ERROR;
    }
    bool ready = check_flags(arguments, &options, error) &&
                 choose_sources(arguments, &sources, &options, error);
    ExitCode code = ready ? write_package(&sources, &options, out, error) : EXIT_ERROR;
    sources_free(&sources);
    return code;
}

const Command package_command = {
    .name = "package",
    .summary = "export the tests as a Kattis problem package",
    .description =
        "Writes a sample and 40 secret tests with their answers, an input validator, a statement "
        "and a solution, in the legacy Kattis problem package format. Each given source file, and "
        "each in a given folder, is run on every test and filed by its verdict. It is confined as "
        "by grade.",
    .usage = {"--out DIR [FLAG...] [PATH...]"},
    .examples = {"--out boggle", "--out boggle --timeout 2 solutions"},
    .flags = {{"out", "DIR", "a new or empty folder"},
              TIMEOUT_FLAG,
              MEMORY_FLAG,
              SEED_FLAG,
              JOBS_FLAG,
              TRUSTED_FLAG},
    .most_operands = SIZE_MAX,
    .run = package,
};
