/* The supervisor's side of running a command: see process.h. */
#ifndef PROCESS_SUPERVISOR_H
#define PROCESS_SUPERVISOR_H

/* The arguments are the folder to run in, or ""; then the paths of the confinement, if there is
 * one, with the writable folder first; then ""; and then the command. */
int supervisor_main(char **arguments);

#endif
