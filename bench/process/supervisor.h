/* The supervisor's side of running a command: see process.h. */
#ifndef PROCESS_SUPERVISOR_H
#define PROCESS_SUPERVISOR_H

/* The arguments are the folder, or "", and the command. */
int supervisor_main(char *const *arguments);

#endif
