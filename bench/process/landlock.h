/* The system calls of Landlock, behind a fallback that refuses. See confinement.h. */
#ifndef PROCESS_LANDLOCK_H
#define PROCESS_LANDLOCK_H

#include <stdbool.h>
#include <stddef.h>

/* Before version 3, which came with Linux 6.2, a confined program could still empty any file. */
bool landlock_protects_files(void);
/* False, with errno set, if this process is not confined. */
bool landlock_enter(const char *writable, char *const *readable, size_t count);

#endif
