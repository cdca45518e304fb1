#define _GNU_SOURCE /* NOLINT: the C library's own switch for its extensions */
#include "landlock.h"

#include "base/memory.h"
#include "platform.h"

#include <errno.h>

#if USES_LINUX

#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The kernel's interface is written out here, since the headers that a program is built with are
 * often older than the kernel that it runs on. */
#ifndef SYS_close_range
#define SYS_close_range 436
#endif
#ifndef SYS_landlock_create_ruleset
#define SYS_landlock_create_ruleset 444
#define SYS_landlock_add_rule 445
#define SYS_landlock_restrict_self 446
#endif

enum { ASK_FOR_VERSION = 1, RULE_FOR_PATH = 1, CLOSE_ON_EXEC = 4 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    REMOVE_FOLDER = 1 << 4,
    REMOVE_FILE = 1 << 5,
    MAKE_FOLDER = 1 << 7,
    MAKE_FILE = 1 << 8,
    MOVE = 1 << 13,
    TRUNCATE = 1 << 14,
    CONTROL_DEVICE = 1 << 15,
    USE_NAMED_SOCKET = 1 << 16,
};
enum { TCP = 1 << 0 | 1 << 1, UDP = 1 << 2 | 1 << 3 }; /* each to bind and to connect */
enum { ABSTRACT_SOCKETS = 1 << 0, SIGNALS = 1 << 1 };

/* What is forbidden unless a rule allows it. */
typedef struct {
    uint64_t files, network, other_processes;
} Forbidden;

typedef struct __attribute__((packed)) {
    uint64_t allowed;
    int32_t descriptor;
} PathRule;

/* What each version can forbid beyond the one before it. We need at least the first row. */
static const struct {
    long version;
    Forbidden more;
} versions[] = {
    {3, {.files = (TRUNCATE << 1) - 1}}, /* every right up to that one */
    {4, {.network = TCP}},
    {5, {.files = CONTROL_DEVICE}},
    {6, {.other_processes = ABSTRACT_SOCKETS | SIGNALS}},
    {9, {.files = USE_NAMED_SOCKET}},
    {10, {.network = UDP}},
};

/* Even in its own folder it may not make links, pipes or devices. The harness is not confined and
 * writes there too, so a link could lead it to overwrite a file elsewhere. */
enum {
    TO_READ = EXECUTE | READ_FILE | READ_FOLDER,
    TO_WRITE = WRITE_FILE | TRUNCATE | MAKE_FILE | MAKE_FOLDER | REMOVE_FILE | REMOVE_FOLDER | MOVE,
    OF_A_FILE = EXECUTE | READ_FILE | WRITE_FILE | TRUNCATE,
};

static long kernel_version(void) {
    return syscall(SYS_landlock_create_ruleset, NULL, (size_t)0, ASK_FOR_VERSION);
}

bool landlock_protects_files(void) {
    return kernel_version() >= versions[0].version;
}

static int new_ruleset(void) {
    Forbidden all = versions[0].more;
    long version = kernel_version();
    for (size_t i = 1; i < COUNT_OF(versions) && versions[i].version <= version; i++) {
        all.files |= versions[i].more.files;
        all.network |= versions[i].more.network;
        all.other_processes |= versions[i].more.other_processes;
    }
    return (int)syscall(SYS_landlock_create_ruleset, &all, sizeof all, 0);
}

static bool allow(int ruleset, const char *path, uint64_t rights) {
    struct stat status;
    PathRule rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    if (rule.descriptor < 0) return false;
    if (fstat(rule.descriptor, &status) != 0 || !S_ISDIR(status.st_mode)) rule.allowed &= OF_A_FILE;
    bool added = syscall(SYS_landlock_add_rule, ruleset, RULE_FOR_PATH, &rule, 0) == 0;
    close(rule.descriptor);
    return added;
}

/* A rule that cannot be added only leaves something forbidden. Files that are already open escape
 * the rules, so none but the standard three is passed on. */
bool landlock_enter(const char *writable, char *const *readable, size_t count) {
    int ruleset = new_ruleset();
    if (ruleset < 0) return false;
    for (size_t i = 0; i < count; i++) allow(ruleset, readable[i], TO_READ);
    allow(ruleset, "/dev/null", READ_FILE | WRITE_FILE | TRUNCATE);
    allow(ruleset, "/proc/self/fd/0", READ_FILE); /* for a program that opens /dev/stdin */
    return allow(ruleset, writable, TO_READ | TO_WRITE) &&
           syscall(SYS_close_range, STDERR_FILENO + 1, UINT_MAX, CLOSE_ON_EXEC) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

#else

bool landlock_protects_files(void) {
    return false;
}

bool landlock_enter(const char *writable, char *const *readable, size_t count) {
    (void)writable;
    (void)readable;
    (void)count;
    errno = ENOSYS;
    return false;
}

#endif
