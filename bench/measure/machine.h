/* All that the harness asks of the machine. The tests give a scripted one, whose true costs are
 * known. */
#ifndef MACHINE_H
#define MACHINE_H

#include "contenders/protocol.h"
#include "process/cores.h"
#include "process/process.h"
#include "timing.h"

/* These start a worker and talk to it, as protocol.h and process.h describe. */
typedef struct {
    bool (*start)(const char *program, WorkerOptions options, int file, Child *child, Error *error);
    bool (*wait)(Child *child, int milliseconds);
    void (*send)(const Child *child, const void *request, size_t size);
    bool (*end)(Child *child, Outcome *outcome, Error *error);
    Clock clock;
} Machine;

static inline Machine real_machine(void) {
    return (Machine){worker_process_start, child_wait, child_send, child_end,
                     system_clock(ANY_CORE)};
}

#endif
