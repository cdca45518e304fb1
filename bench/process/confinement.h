/* Keeping other people's code away from the user's files, with Linux's Landlock. A confined process
 * and all that it starts can write in one folder, and read that folder and a list of others. As far
 * as the kernel can prevent it, they also cannot use the network or signal another process. */
#ifndef PROCESS_CONFINEMENT_H
#define PROCESS_CONFINEMENT_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

/* Start from all zeros. */
typedef struct {
    const char *folder; /* the one that it can write in */
    char **readable;    /* files and folders */
    size_t count;
} Confinement;

bool can_confine(Error *error); /* if not, the error says what the system lacks */

/* Lets it read a file or a folder, if that exists. `hidden` is a NULL-ended list of real paths,
 * which stay out of reach even if they are inside that folder. */
void confinement_allow(Confinement *confinement, const char *path, char *const *hidden);
/* The same for the system's own folders, and for this program. */
void confinement_allow_system(Confinement *confinement, char *const *hidden);
void confinement_free(Confinement *confinement);

/* Confines this process for good, just before it becomes another program. The folder also becomes
 * its HOME and its TMPDIR. False, with errno set, if it is not confined. */
bool confine_self(const Confinement *confinement);

#endif
