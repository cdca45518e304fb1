/* What a confined submission may read besides its scratch folder: the system and its toolchain.
 * The toolchain may be anywhere, also in the home folder, so the tool itself is asked. */
#ifndef CONTENDERS_BUILD_CONFINEMENT_H
#define CONTENDERS_BUILD_CONFINEMENT_H

#include "base/error.h"
#include "build.h"

#include <stdbool.h>

/* From here on, every command of an open build is confined. `hidden` is as for confinement_allow,
 * and must outlive the build. If it is NULL, the build is trusted and nothing changes. */
bool build_confine(Build *build, char *const *hidden, Error *error);

#endif
