#include "grade.h"

#include "arguments.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "check.h"
#include "command.h"
#include "judge/check.h"
#include "judge/grade.h"
#include "judge/grade_view.h"
#include "judging.h"
#include "problem/verdict.h"
#include "process/confinement.h"

#include <stdint.h>
#include <stdlib.h>

bool choose_sources(const Arguments *arguments, Sources *sources, CheckOptions *options,
                    Error *error) {
    const char *out = flag_value(arguments, "out");
    bool found = sources_find(arguments->operands, sources, error);
    if (sources->left_out > 0)
        note("left out %s of no known language, such as %s",
             plural((double)sources->left_out, "file").text, sources->first_left_out.text);
    if (!found) return false;
    bool confines = sources->count > 0 && !flag_value(arguments, "trusted");
    Error why;
    if (confines && !can_confine(&why))
        return fail(error,
                    "%s. With --trusted they run with all your rights, so use a container or a "
                    "virtual machine for code that you do not trust",
                    why.text);
    if (out && !claim_folder(out, error)) return false;
    if (confines) options->hidden = sources_hide(sources, out);
    return true;
}

/* The table is printed even if something could not be saved. */
static ExitCode grade_sources(const Sources *sources, const CheckOptions *options, const char *out,
                              Error *error) {
    Grade *grades = allocate(sources->count, sizeof *grades);
    Text text = {0};
    bool sound = grade_all(sources, options, out, grades, error);
    if (out && !grades_save(sources, grades, out, error)) sound = false;
    ExitCode code = interrupted() ? EXIT_INTERRUPTED : sound ? EXIT_DONE : EXIT_ERROR;
    for (size_t i = 0; code == EXIT_DONE && i < sources->count; i++)
        if (grades[i].is_judged ? grades[i].verdict != ACCEPTED : !sources_only_lists(sources, i))
            code = EXIT_FINDING;
    grades_print(sources, grades, &text);
    if (out && sound)
        text_printf(&text, "Saved in %s: grades.csv, and a folder to hand back for each failure.\n",
                    out);
    else if (code == EXIT_FINDING)
        text_add(&text, "With --out DIR, each failure's input and explanation are saved.\n");
    free(grades);
    return finish_output(&text, code, error);
}

static ExitCode grade(const Arguments *arguments, Error *error) {
    const char *out = flag_value(arguments, "out");
    CheckOptions options;
    Sources sources = {0};
    bool ready = check_flags(arguments, &options, error) &&
                 choose_sources(arguments, &sources, &options, error);
    ExitCode code = ready ? grade_sources(&sources, &options, out, error) : EXIT_ERROR;
    sources_free(&sources);
    return code;
}

const Command grade_command = {
    .name = "grade",
    .summary = "check every submission in a folder",
    .description =
        "Checks each named file, and each source file at any depth in the named folders. It prints "
        "one table, sorted by path, and exits 1 unless all its sources are accepted. Archives, "
        "sources under a wrong ending, and folders with no source are only listed, as not judged. "
        "Each submission is confined: it can write only in its own temporary folder, and read only "
        "that, the system's folders and its toolchain. That needs Linux 6.2 or later.",
    .usage = {"[FLAG...] PATH..."},
    .examples = {"class", "--timeout 2 --out grades class late/kim.py"},
    .flags = {TIMEOUT_FLAG,
              MEMORY_FLAG,
              SEED_FLAG,
              FORMAT_FLAG,
              JOBS_FLAG,
              {"out", "DIR",
               "a new or empty folder, for grades.csv and each failure's input and explanation"},
              INPUT_FLAG,
              TRUSTED_FLAG},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = grade,
};
