#include "build_confinement.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "build.h"
#include "build_copy.h"
#include "language.h"
#include "process/confinement.h"
#include "process/process.h"

#include <string.h>
#include <sys/stat.h>

extern const char embedded_find_toolchain_sh[];

static bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

/* A tool that is missing prints no paths here, and is reported when it is first used. */
static void read_toolchain(Build *build, char *said) {
    static const char tool[] = "tool ", readable[] = "read ";
    char *rest = NULL;
    for (char *line = strtok_r(said, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const char *path = strchr(line, ' ');
        if (!path || *++path != '/') continue;
        if (strncmp(line, readable, strlen(readable)) == 0)
            confinement_allow(build->confinement, path, build->hidden);
        if (strncmp(line, tool, strlen(tool)) == 0 && !build->tool) build->tool = copy_string(path);
    }
}

bool build_confine(Build *build, char *const *hidden, Error *error) {
    if (!hidden) return true;
    /* A link in a student's archive could name any file, and a compiler would quote its lines. */
    if (is_link(build->path))
        return fail(error, "%s is a link, which is followed only with --trusted", build->path);
    Outcome outcome;
    Path script = path_of("%s\n%s", embedded_find_toolchain_sh, build->language->find_toolchain);
    if (!build_run_script(build, script.text, NULL, &outcome, error)) return false;
    build->hidden = hidden;
    build->confinement = allocate(1, sizeof *build->confinement);
    build->confinement->folder = build->folder;
    confinement_allow_system(build->confinement, hidden);
    read_toolchain(build, text_string(&outcome.output));
    outcome_free(&outcome);
    return true;
}
