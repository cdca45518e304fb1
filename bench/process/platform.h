/* What POSIX leaves out. Each function has a Linux form and a fallback. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "base/label.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* -DBOGGLE_POSIX_ONLY builds the fallbacks on Linux too, so that they can be tested there. */
#if defined(__linux__) && !defined(BOGGLE_POSIX_ONLY)
#define USES_LINUX 1
#else
#define USES_LINUX 0
#endif

/* A path that runs this program again. Call remember_program first, with argv[0]. */
void remember_program(char *path);
char *own_program(void);

/* A new folder in `parent`, by its full path, for the caller to free; or NULL, with errno set. */
char *make_temporary_folder(const char *parent);
long usable_cores(void); /* on Linux, as taskset allows; below 1 if it is not known */

Label cpu_name(void);
size_t terminal_width(void); /* COLUMNS, else that of the terminal on stdout, else 80 */
/* In KiB, or NAN. */
double own_peak_memory(void);
double own_memory_given_back(void); /* since that peak; 0 where it is not known */
double children_peak_memory(void);

typedef struct {
    double resident_kib, cpu_ns;
    bool is_at_work; /* some thread runs, or would if the machine let it */
} Usage;

/* What this process's descendants hold now and have used so far. Where they cannot be listed, that
 * of the known child alone; without Linux, zero. */
Usage descendants_usage(pid_t known_child);
/* Makes allocations fail beyond `bytes` more than were in use at the first call. Linux only. */
void limit_own_memory(uint64_t bytes);
/* Zeroed memory that malloc knows nothing of, for munmap to free; or NULL. */
void *map_zeros(size_t size);
/* For the program that this process becomes; as near as the system allows. */
void set_stack_size(uint64_t bytes);

/* Makes this process the parent of descendants that lose theirs. */
void adopt_orphans(void);
/* Kills and reaps every child of this process, and theirs in turn. */
void kill_children(void);

#endif
