#include "real_judges.h"

#include "answer_tests.h"
#include "attempt.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/random.h"
#include "contenders/build.h"
#include "contenders/build_copy.h"
#include "contenders/language.h"
#include "problem/verdict.h"
#include "process/process.h"

#include <stdlib.h>
#include <string.h>

#define JUDGES_PROGRAM "as-on-the-judge"

/* As on a judge, it gets neither the user's flags nor the user's headers. `said` is its error. */
static BuildStatus compile(const Build *build, const char *flags, const char *arguments,
                           Label *said) {
    Path script =
        path_of("%s %s -idirafter \"$dir/spare\" %s", build->language->tool, flags, arguments);
    Outcome outcome;
    Error ignored;
    if (!build_run_script(build, script.text, NULL, &outcome, &ignored)) return BUILD_FAILED;
    text_replace(&outcome.output, build->source, name_in_path(build->path));
    *said = compiler_error_line(text_string(&outcome.output));
    Ending ending = outcome.ending;
    outcome_free(&outcome);
    if (ended_well(ending)) return BUILD_DONE;
    return ending.cause == ENDED_BY_EXIT ? BUILD_COMPILE_ERROR : BUILD_FAILED;
}

/* An old compiler may not know the flags, which says nothing about the file. */
static bool flags_refuse(const Build *build, const char *flags, Label *said) {
    Label name = label("least%s", copy_ending(build->path).text), nothing;
    Error ignored;
    return compile(build, flags, "-fsyntax-only \"$source\"", said) == BUILD_COMPILE_ERROR &&
           write_string(build->folder, name.text, build->language->least_program, &ignored) &&
           compile(build, flags, label("-fsyntax-only \"$dir/%s\"", name.text).text, &nothing) ==
               BUILD_DONE;
}

/* Builds it without the macro, and runs that on the first test. */
static bool needs_macro(const Submission *submission) {
    const Build *build = submission->build;
    Label said;
    if (!strstr(build->text.bytes, "ONLINE_JUDGE") ||
        compile(build, build->language->algospot_flags,
                "-O3 \"$source\" -o \"$dir/" JUDGES_PROGRAM "\" -lm", &said) != BUILD_DONE)
        return false;
    Submission rebuilt = *submission;
    rebuilt.command = (char *[]){"./" JUDGES_PROGRAM, NULL};
    Attempt *attempt = allocate(1, sizeof *attempt);
    answer_test(0, &(Random){0}, &attempt->test, &said);
    bool fails = run_attempt(&rebuilt, attempt) != ACCEPTED;
    free(attempt);
    return fails;
}

void remark_on_algospot(const Submission *submission, Text *notes) {
    const Build *build = submission->build;
    if (!build || !build->language->is_c_family || build->kind != FILE_PROGRAM) return;
    const char *flags = build->language->algospot_flags;
    Label said;
    if (flags_refuse(build, flags, &said))
        text_printf(notes, "Algospot's compiler flags (%s) refuse it: %s. ", flags, said.text);
    else if (needs_macro(submission))
        text_add(notes, "It fails when it is built as on Algospot, which does not define "
                        "ONLINE_JUDGE. ");
}

bool builds_on_kattis(const Build *build, Error *error) {
    if (!build->language->is_c_family) return true;
    Label flags = label("%s -DONLINE_JUDGE", build->language->kattis_flags), said;
    if (flags_refuse(build, flags.text, &said))
        return fail(error, "Kattis's compiler flags (%s) refuse it: %s",
                    build->language->kattis_flags, said.text);
    return !build->uses_older_dialect ||
           fail(error, "it lacks an #include or needs an older standard, so Kattis may refuse it");
}
