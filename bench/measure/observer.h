/* The child process in which a solver runs: docs/reference/observer.md. */
#ifndef OBSERVER_H
#define OBSERVER_H

#include "contenders/protocol.h"

int observer_main(char *const *words); /* those after OBSERVER_FLAG */

#endif
