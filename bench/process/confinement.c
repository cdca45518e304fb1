#include "confinement.h"

#include "base/files.h"
#include "base/memory.h"
#include "landlock.h"
#include "platform.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool can_confine(Error *error) {
    return landlock_protects_files() ||
           fail(error, "this system cannot confine submissions, which needs Linux 6.2 or later "
                       "with Landlock turned on");
}

static bool holds_one_of(const char *folder, char *const *paths) {
    size_t size = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    for (; *paths; paths++)
        if (strncmp(*paths, folder, size) == 0 && (*paths)[size] == '/') return true;
    return false;
}

static bool is_one_of(const char *path, char *const *paths) {
    while (*paths && strcmp(*paths, path) != 0) paths++;
    return *paths != NULL;
}

/* A rule covers all that is beneath its folder. So a folder that holds a hidden one gets no rule,
 * and each of its other entries does. A link needs none: the rule for its target decides. */
static void allow_around(Confinement *confinement, const char *path, char *const *hidden) {
    struct stat status;
    if (is_one_of(path, hidden) || lstat(path, &status) != 0 || S_ISLNK(status.st_mode)) return;
    if (!holds_one_of(path, hidden)) {
        APPEND(confinement->readable, confinement->count, copy_string(path));
        return;
    }
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry = NULL; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
        allow_around(confinement, path_of("%s/%s", path[1] ? path : "", entry->d_name).text,
                     hidden);
    }
    closedir(folder);
}

void confinement_allow(Confinement *confinement, const char *path, char *const *hidden) {
    char *real = realpath(path, NULL);
    if (real) allow_around(confinement, real, hidden);
    free(real);
}

void confinement_allow_system(Confinement *confinement, char *const *hidden) {
    static const char *const system[] = {"/usr",
                                         "/bin",
                                         "/sbin",
                                         "/lib",
                                         "/lib32",
                                         "/lib64",
                                         "/etc",
                                         "/opt",
                                         "/proc",
                                         "/sys",
                                         "/dev/zero",
                                         "/dev/random",
                                         "/dev/urandom",
                                         "/nix/store",
                                         "/gnu/store",
                                         "/snap",
                                         "/home/linuxbrew/.linuxbrew"};
    for (size_t i = 0; i < COUNT_OF(system); i++) confinement_allow(confinement, system[i], hidden);
    /* Its link stays good even if the file is rebuilt meanwhile. */
    APPEND(confinement->readable, confinement->count, copy_string(own_program()));
}

void confinement_free(Confinement *confinement) {
    for (size_t i = 0; i < confinement->count; i++) free(confinement->readable[i]);
    free(confinement->readable);
    *confinement = (Confinement){0};
}

bool confine_self(const Confinement *confinement) {
    /* Each of these would send a tool to a folder that it cannot use. */
    static const char *const other_folders[] = {
        "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "GOCACHE",
        "GOTMPDIR",       "GOENV",           "CCACHE_DIR"};
    for (size_t i = 0; i < COUNT_OF(other_folders); i++) unsetenv(other_folders[i]);
    const char *folder = confinement->folder;
    return setenv("HOME", folder, 1) == 0 && setenv("TMPDIR", folder, 1) == 0 &&
           landlock_enter(folder, confinement->readable, confinement->count);
}
