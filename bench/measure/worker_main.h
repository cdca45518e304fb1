/* The worker's own side: the process in which one contender answers questions. It decides nothing.
 * contenders/protocol.h says what it is asked. */
#ifndef WORKER_MAIN_H
#define WORKER_MAIN_H

int worker_main(char *const *words); /* those after WORKER_FLAG */

#endif
