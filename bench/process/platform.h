/* What POSIX leaves out. Each function has a Linux form and a fallback. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "base/label.h"

#include <sys/types.h>

/* A path that runs this program again. Call remember_program first, with argv[0]. */
void remember_program(char *path);
char *own_program(void);

Label cpu_name(void);
/* In KiB, or NAN. */
double own_peak_memory(void);
double children_peak_memory(void);
/* Resident now. Where descendants cannot be listed, that of the known child alone. */
double descendants_memory(pid_t process, pid_t known_child);
/* Makes allocations fail beyond `bytes` more than are in use now. */
void limit_own_memory(uint64_t bytes);

/* Makes this process the parent of descendants that lose theirs. */
void adopt_orphans(void);
/* Kills and reaps every child of this process, and theirs in turn. */
void kill_children(void);

#endif
