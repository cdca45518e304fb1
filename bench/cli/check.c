#include "check.h"

#include "arguments.h"
#include "base/files.h"
#include "base/terminal.h"
#include "base/text.h"
#include "command.h"
#include "contenders/language.h"
#include "judge/attempt.h"
#include "judge/check_save.h"
#include "judge/check_view.h"
#include "judge/test.h"
#include "judging.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"
#include "process/jobs.h"
#include "process/process.h"
#include "values.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool check_flags(const Arguments *arguments, CheckOptions *options, Error *error) {
    static const char *const formats[] = {
        [FORMAT_JUDGE] = "judge", [FORMAT_HASWORD] = "hasword", NULL};

    size_t format = FORMAT_JUDGE;
    uint64_t mib = 0, jobs = usual_jobs();
    *options = (CheckOptions){.seconds = JUDGE_SECONDS, .input = flag_value(arguments, "input")};
    if (!decimal_flag(arguments, "timeout", 0.001, 86400, &options->seconds, error) ||
        !seed_flag(arguments, &options->seed, error) || !memory_flag(arguments, &mib, error) ||
        !whole_flag(arguments, "jobs", 1, MOST_JOBS, &jobs, error) ||
        !choice_flag(arguments, "format", formats, &format, error))
        return false;
    options->mib = (double)mib;
    options->jobs = (size_t)jobs;
    options->format = (Format)format;
    return true;
}

/* A script that the system can start by its path is a command, whatever its ending. */
static bool is_command(const char *path) {
    struct stat status;
    if (!language_of(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return true;
    char line[256] = "";
    FILE *script = strchr(path, '/') && access(path, X_OK) == 0 ? fopen(path, "r") : NULL;
    if (!script) return false;
    bool starts =
        fgets(line, sizeof line, script) && strncmp(line, "#!", 2) == 0 && !strchr(line, '\r');
    fclose(script);
    return starts;
}

/* After a command could not be started. */
static void add_next_step(const Arguments *arguments, Error *error) {
    const char *first = arguments->operands[0];
    struct stat status;
    bool exists = stat(first, &status) == 0;
    Error cause = *error;
    if (!exists && strchr(first, ' '))
        fail(error, "%s. If that is a command, leave out the quotes: check -- %s", cause.text,
             first);
    else if (exists && S_ISDIR(status.st_mode))
        fail(error, "%s is a folder: `grade` judges each file in one", first);
    else if (exists && !strchr(first, '/') && access(first, X_OK) == 0)
        fail(error, "%s. For the program in this folder, write ./%s", cause.text, first);
    else if (exists && unusable_file_reason(first))
        fail(error, "%s is %s", first, unusable_file_reason(first));
    else if (exists && !language_of(first) && access(first, X_OK) != 0)
        fail(error,
             "%s. Its ending is of no known language, so give the command that runs it: "
             "check -- INTERPRETER FILE",
             cause.text);
}

static ExitCode report(const Check *check, const char *out, Error *error) {
    Text text = {0};
    ExitCode code = check->verdict == ACCEPTED ? EXIT_DONE : EXIT_FINDING;
    bool has_input = check->verdict != ACCEPTED && check->verdict != COMPILE_ERROR;
    check_print(check, true, &text);
    if (has_input && out && !check_save(check, out, &text, error)) code = EXIT_ERROR;
    if (has_input && !out && !check->options.input)
        text_add(&text, "\nWith --out DIR, the input is saved as DIR/failing.in.\n");
    return finish_output(&text, code, error);
}

static ExitCode check(const Arguments *arguments, Error *error) {
    char *const *operands = arguments->operands;
    CheckOptions options;
    bool from_source = !is_command(operands[0]);
    if (from_source && operands[1]) {
        fail(error, "unexpected \"%s\": check takes one source file, and `grade` several",
             operands[1]);
        return EXIT_ERROR;
    }
    if (!check_flags(arguments, &options, error)) return EXIT_ERROR;
    Check *result = (from_source ? check_source : check_program)(operands, &options);
    *error = result->error;
    ExitCode code =
        result->is_judged ? report(result, flag_value(arguments, "out"), error) : EXIT_ERROR;
    if (!from_source && result->failure.ending.cause == ENDED_UNSTARTED)
        add_next_step(arguments, error);
    check_free(result);
    return interrupted() ? EXIT_INTERRUPTED : code;
}

const Command check_command = {
    .name = "check",
    .summary = "find the input that breaks your own solution",
    .description =
        "Feeds a program inputs within the judge's limits and prints one verdict: accepted, "
        "wrong answer, time limit, crash, bad output or compile error. A failure is shrunk and "
        "explained. FILE is source in C, C++, Python, Java, Rust, JavaScript or Go. C or C++ may "
        "have only the book's hasWord, or another function that run times. This "
        "is no sandbox: the program runs with all your rights.",
    .usage = {"[FLAG...] FILE", "[FLAG...] -- COMMAND [ARG...]"},
    .examples = {"mine.cpp", "--out failure Main.java", "-- ruby solution.rb"},
    .flags = {TIMEOUT_FLAG,
              MEMORY_FLAG,
              SEED_FLAG,
              FORMAT_FLAG,
              {"out", "DIR", "save a failure there as failing.in, expected.out and reproduce.sh"},
              INPUT_FLAG},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .starts_command = is_command,
    .run = check,
};
