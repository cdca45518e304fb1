/* The child process that times one solver once, or counts its steps: docs/observer.md. */
#ifndef OBSERVER_H
#define OBSERVER_H

#include "contenders/protocol.h"

int observer_main(char *const *words); /* those after OBSERVER_FLAG */

#endif
