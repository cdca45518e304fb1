#define _GNU_SOURCE      /* NOLINT: the C library's own switch for its extensions */
#define _DARWIN_C_SOURCE /* NOLINT: and macOS's */
#undef _XOPEN_SOURCE     /* the BSDs have no switch, but hide theirs if this is set */
#include "platform.h"

#include "base/files.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#if USES_LINUX
#include <dirent.h>
#include <sched.h>
#include <sys/prctl.h>
#elif defined(__APPLE__)
#include <sys/sysctl.h>
#endif

static char *program_path;

/* Linux's link stays good even if the file is rebuilt during a run. Under valgrind or an emulator
 * it leads to that tool, while its text names this program. */
void remember_program(char *path) {
    static char link[] = "/proc/self/exe";
    static char named[PATH_MAX];
    struct stat by_link, by_name;
    bool has_link =
        USES_LINUX && stat(link, &by_link) == 0 && readlink(link, named, sizeof named - 1) > 0;
    if (has_link)
        program_path =
            stat(named, &by_name) == 0 && by_name.st_ino != by_link.st_ino ? named : link;
    else
        program_path = strchr(path, '/') && realpath(path, named) ? named : path;
}

char *own_program(void) {
    return program_path;
}

char *make_temporary_folder(const char *parent) {
    Path pattern = path_of("%s/boggle-bench-XXXXXX", parent);
    return mkdtemp(pattern.text) ? realpath(pattern.text, NULL) : NULL;
}

long usable_cores(void) {
#if USES_LINUX
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

/* The value of a "key: value" line of a file under /proc, or "". */
static Label proc_value(const char *path, const char *key) {
    Label value = {""};
    FILE *file = USES_LINUX ? fopen(path, "r") : NULL;
    if (!file) return value;
    for (char line[256]; !value.text[0] && fgets(line, sizeof line, file);) {
        if (strncmp(line, key, strlen(key)) != 0) continue;
        const char *text = line + strlen(key);
        text += strspn(text, ": \t");
        value = label("%.*s", (int)strcspn(text, "\n"), text);
    }
    fclose(file);
    return value;
}

static double status_number(long process, const char *key) {
    Label value = proc_value(label("/proc/%ld/status", process).text, key);
    return value.text[0] ? strtod(value.text, NULL) : NAN;
}

Label cpu_name(void) {
    Label name = proc_value("/proc/cpuinfo", "model name");
#ifdef __APPLE__
    size_t size = sizeof name.text - 1;
    if (sysctlbyname("machdep.cpu.brand_string", name.text, &size, NULL, 0) != 0) name.text[0] = 0;
#endif
    struct utsname system;
    return name.text[0] || uname(&system) < 0 ? name : label("%s", system.machine);
}

size_t terminal_width(void) {
    const char *columns = getenv("COLUMNS");
    long width = columns ? strtol(columns, NULL, 10) : 0;
#ifdef TIOCGWINSZ
    struct winsize size;
    if (width <= 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) width = size.ws_col;
#endif
    return width > 0 && width < 10000 ? (size_t)width : 80;
}

static double usage_peak(int who) {
    struct rusage usage;
    if (getrusage(who, &usage) != 0) return NAN;
#ifdef __APPLE__
    return floor((double)usage.ru_maxrss / 1024);
#else
    return (double)usage.ru_maxrss;
#endif
}

/* getrusage would count the memory of the process before its exec. */
double own_peak_memory(void) {
    double peak = status_number(getpid(), "VmHWM");
    return isnan(peak) ? usage_peak(RUSAGE_SELF) : peak;
}

double own_memory_given_back(void) {
    return fmax(0, own_peak_memory() - status_number(getpid(), "VmRSS"));
}

double children_peak_memory(void) {
    return usage_peak(RUSAGE_CHILDREN);
}

/* rlim_t may have only 32 bits, and the hard limit cannot be raised. */
static rlim_t within(rlim_t hard_limit, uint64_t bytes) {
    return bytes < (uint64_t)hard_limit ? (rlim_t)bytes : hard_limit;
}

/* glibc gives a new thread as much stack as the first one may have, and the limit counts it all. */
static void keep_threads_small(void) {
#if USES_LINUX && defined(__GLIBC__)
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
#endif
}

void limit_own_memory(uint64_t bytes) {
    static double first_kib = NAN;
    if (isnan(first_kib)) {
        keep_threads_small();
        first_kib = status_number(getpid(), "VmData");
    }
    struct rlimit limit;
    if (isnan(first_kib) || getrlimit(RLIMIT_DATA, &limit) != 0) return;
    limit.rlim_cur = within(limit.rlim_max, bytes + ((uint64_t)first_kib << 10));
    setrlimit(RLIMIT_DATA, &limit);
}

void *map_zeros(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

/* Each thread reserves a stack of this size too, which fails beyond what the machine has. */
void set_stack_size(uint64_t bytes) {
    uint64_t machine = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0) return;
    limit.rlim_cur = within(limit.rlim_max, bytes < machine / 2 ? bytes : machine / 2);
    setrlimit(RLIMIT_STACK, &limit);
}

#if USES_LINUX

/* The stat file of a process or a thread, from field 3 on. Field 2 is a name of any bytes. */
static const char *read_stat(const char *folder, char *line, size_t size) {
    FILE *file = fopen(label("%s/stat", folder).text, "r");
    if (!file) return NULL;
    line[fread(line, 1, size - 1, file)] = '\0';
    fclose(file);
    const char *name_end = strrchr(line, ')');
    return name_end && name_end[1] ? name_end + 2 : NULL;
}

/* Field 3 is R while it runs or could run, and D while the disk holds it up. */
static bool is_at_work(const char *folder) {
    char line[1024];
    const char *state = read_stat(folder, line, sizeof line);
    return state && (*state == 'R' || *state == 'D');
}

/* Fields 14 to 17 are its own CPU time and that of the children it has waited for. */
static void add_own_usage(long process, Usage *usage) {
    enum { FIRST_TIME = 14, LAST_TIME = 17 };
    char line[1024];
    const char *at = read_stat(label("/proc/%ld", process).text, line, sizeof line);
    for (int field = 4; at && field <= LAST_TIME && (at = strchr(at + 1, ' ')); field++)
        if (field >= FIRST_TIME)
            usage->cpu_ns += strtod(at, NULL) * 1e9 / (double)sysconf(_SC_CLK_TCK);
    usage->resident_kib += fmax(0, status_number(process, "VmRSS"));
}

/* Each thread has its own state and list of children. False if the kernel keeps no such lists. */
static bool add_descendants_usage(long process, Usage *usage) {
    DIR *threads = opendir(label("/proc/%ld/task", process).text);
    bool listed = false;
    for (const struct dirent *thread = NULL; threads && (thread = readdir(threads));) {
        if (thread->d_name[0] == '.') continue;
        Label folder = label("/proc/%ld/task/%s", process, thread->d_name);
        if (process != getpid() && is_at_work(folder.text)) usage->is_at_work = true;
        FILE *list = fopen(label("%s/children", folder.text).text, "r");
        if (!list) continue;
        listed = true;
        for (long child = 0; fscanf(list, "%ld", &child) == 1;) {
            add_own_usage(child, usage);
            add_descendants_usage(child, usage);
        }
        fclose(list);
    }
    if (threads) closedir(threads);
    return listed;
}

Usage descendants_usage(pid_t known_child) {
    Usage usage = {0};
    if (add_descendants_usage(getpid(), &usage)) return usage;
    add_own_usage(known_child, &usage);
    add_descendants_usage(known_child, &usage);
    return usage;
}

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static bool signal_children(void) {
    DIR *processes = opendir("/proc");
    bool any = false;
    for (const struct dirent *entry = NULL; processes && (entry = readdir(processes));) {
        long process = strtol(entry->d_name, NULL, 10);
        if (process > 0 && status_number(process, "PPid") == getpid())
            any |= kill((pid_t)process, SIGKILL) == 0;
    }
    if (processes) closedir(processes);
    return any;
}

#else

Usage descendants_usage(pid_t known_child) {
    (void)known_child;
    return (Usage){0};
}

void adopt_orphans(void) {}

static bool signal_children(void) {
    return false;
}

#endif

void kill_children(void) {
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0) continue;
        if (!signal_children()) return;
        waitpid(-1, NULL, 0);
    }
}
