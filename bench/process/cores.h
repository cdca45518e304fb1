/* Keeping a process on one core, and telling whether it had that core to itself. */
#ifndef CORES_H
#define CORES_H

enum { ANY_CORE = -1 };

/* Watches the allowed cores for a moment, and returns an idle one: `preferred`, if that is.
 * ANY_CORE where pinning is not possible. */
int idle_core(int preferred);
void pin_to_core(int core);

/* How long the core has been idle, to about 10 ms; NAN where that is not known. */
double core_idle_ns(int core);
/* How often this process has given up its core by itself, as opposed to having it taken. */
long own_sleeps(void);

#endif
