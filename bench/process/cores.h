/* Keeping a process on one core, where the system allows that. */
#ifndef CORES_H
#define CORES_H

enum { ANY_CORE = -1 };

int core_to_pin(void); /* ANY_CORE where pinning is not possible */
void pin_to_core(int core);

#endif
