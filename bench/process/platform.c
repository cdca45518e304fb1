#define _GNU_SOURCE      /* NOLINT: the C library's own switch for its extensions */
#define _DARWIN_C_SOURCE /* NOLINT: and for ru_maxrss */
#include "platform.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <dirent.h>
#include <sys/prctl.h>
#endif

static char *program_path;

void remember_program(char *path) {
    program_path = path;
}

/* The link stays good even if the file is rebuilt during a run. */
char *own_program(void) {
    static char link[] = "/proc/self/exe";
    return access(link, X_OK) == 0 ? link : program_path;
}

/* The value of a "key: value" line of a file under /proc, or "". */
static Label proc_value(const char *path, const char *key) {
    Label value = {""};
    FILE *file = fopen(path, "r");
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
    struct utsname system;
    return name.text[0] || uname(&system) < 0 ? name : label("%s", system.machine);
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

double children_peak_memory(void) {
    return usage_peak(RUSAGE_CHILDREN);
}

double descendants_memory(pid_t process, pid_t known_child) {
    FILE *list =
        fopen(label("/proc/%ld/task/%ld/children", (long)process, (long)process).text, "r");
    if (!list) return known_child ? status_number(known_child, "VmRSS") : 0;
    double kib = 0;
    for (long child = 0; fscanf(list, "%ld", &child) == 1;)
        kib += fmax(0, status_number(child, "VmRSS")) + descendants_memory((pid_t)child, 0);
    fclose(list);
    return kib;
}

void limit_own_memory(uint64_t bytes) {
    double in_use_kib = status_number(getpid(), "VmData");
    rlim_t most = (rlim_t)(bytes + (isnan(in_use_kib) ? 0 : (uint64_t)in_use_kib << 10));
    setrlimit(RLIMIT_DATA, &(struct rlimit){most, most});
}

#ifdef __linux__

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
