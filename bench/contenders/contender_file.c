#include "contender_file.h"

#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "build.h"
#include "contender.h"
#include "language.h"
#include "plugin.h"
#include "process/cores.h"
#include "process/platform.h"
#include "process/process.h"
#include "protocol.h"
#include "user_file.h"

#include <stdlib.h>
#include <string.h>

/* A file that crashes or hangs as it is loaded is left to do so in its rows. */
static bool check_loading(Contender *contender, RuleId rule, Error *error) {
    WorkerOptions options = {.rule = rule, .object = contender->object, .core = ANY_CORE};
    Description description;
    Ending ending;
    if (!worker_process_describe(contender->worker, options, &description, &ending, error))
        return false;
    if (description.idea.text[0]) contender->idea = description.idea;
    return !description.problem.text[0] ||
           fail(error, "cannot load %s: %s", contender->build.path, description.problem.text);
}

/* A shared object calls a function to find its thread-local variables, which a program does not.
 * It can be built to reach them directly, but then loads only where the C library has set room
 * aside for them. glibc does that on request. */
static bool speed_up_thread_locals(Contender *contender, RuleId rule, Error *error) {
    Build *build = &contender->build;
    const char *source = text_string(&build->text);
    if (!strstr(source, "thread_local") && !strstr(source, "_Thread_local") &&
        !strstr(source, "__thread"))
        return true;
    BuildStatus status = build_with_direct_thread_locals(build, error);
    if (status != BUILD_DONE) return status != BUILD_FAILED;
    setenv("GLIBC_TUNABLES", "glibc.rtld.optional_static_tls=1048576", 0);
    Contender direct = *contender;
    direct.object = format_string("%s/" DIRECT_OBJECT_FILE, build->folder);
    bool loads = check_loading(&direct, rule, &(Error){""});
    free(loads ? contender->object : direct.object);
    if (loads) contender->object = direct.object;
    return true;
}

/* Without them the file is still timed. */
static bool add_steps(Contender *contender, Error *error) {
    BuildStatus status = build_counting(&contender->build, error);
    if (status == BUILD_COMPILE_ERROR)
        note("%s gets no steps, since it cannot be built to count them: %s", contender->build.path,
             error->text);
    if (status != BUILD_DONE) return status != BUILD_FAILED;
    contender->step = label("%s", contender->build.language->step);
    contender->counting = format_string("%s/" COUNTING_FILE, contender->build.folder);
    return true;
}

bool contender_of_file(Contender *contender, RuleId rule, const char *path, Error *error) {
    *contender = (Contender){.idea = label("%s", path)};
    Build *build = &contender->build;
    progress("compiling %s", path);
    if (build_user_file(build, path, ANY_KIND, error) != BUILD_DONE) return false;
    if (build->language->step && !add_steps(contender, error)) return false;
    text_free(&build->messages); /* only warnings */
    build_describe(build, &contender->compiler, &contender->flags);
    if (build->kind == FILE_PROGRAM) return true;
    contender->object = copy_string(build_output(build).text);
    contender->worker = copy_string(own_program());
    return check_loading(contender, rule, error) && speed_up_thread_locals(contender, rule, error);
}
