/* A user's file as a contender. */
#include "base/memory.h"
#include "base/terminal.h"
#include "contender.h"
#include "plugin.h"
#include "process/platform.h"
#include "protocol.h"

#include <stdlib.h>

/* A file that crashes or hangs as it is loaded is left to do so in its rows. */
static bool check_loading(Contender *contender, RuleId rule, Error *error) {
    Outcome outcome;
    if (!contender_describe(contender, rule, &outcome, error)) return false;
    Label cause = reply_text(&outcome.output, "cause"), idea = reply_text(&outcome.output, "idea");
    outcome_free(&outcome);
    if (idea.text[0]) contender->idea = idea;
    return !cause.text[0] || fail(error, "cannot load %s: %s", contender->build.path, cause.text);
}

/* Without it the file is still timed. */
static bool build_counting(Contender *contender, FileKind kind, Error *error) {
    BuildStatus status = build_plugin(&contender->build, kind, true, &contender->counting, error);
    if (status == BUILD_DONE) {
        contender->step = label("a basic block entered");
    } else if (status != BUILD_FAILED) {
        note("%s gets no steps, since it cannot be built to count them: %s", contender->build.path,
             error->text);
        free(contender->counting);
        contender->counting = NULL;
    }
    return status != BUILD_FAILED;
}

bool contender_of_file(Contender *contender, RuleId rule, const char *path, Error *error) {
    *contender = (Contender){.idea = label("%s", path)};
    Build *build = &contender->build;
    FileKind kind = FILE_PROGRAM;
    progress("compiling %s", path);
    if (!build_open(build, path, error)) return false;
    bool is_c_family = build->language->is_c_family;
    if (is_c_family && find_file_kind(build, &kind, error) != BUILD_DONE) return false;
    BuildStatus status = kind == FILE_PROGRAM
                             ? build_program(build, error)
                             : build_plugin(build, kind, false, &contender->object, error);
    if (status != BUILD_DONE || (is_c_family && !build_counting(contender, kind, error)))
        return false;
    text_free(&build->messages); /* only warnings */
    build_describe(build, &contender->compiler, &contender->flags);
    if (kind == FILE_PROGRAM) return true;
    contender->observer = copy_string(own_program());
    return check_loading(contender, rule, error);
}
