/* This program, run so that a user's function reads and answers like a submission. */
#ifndef CONTENDERS_FUNCTION_PROGRAM_H
#define CONTENDERS_FUNCTION_PROGRAM_H

#define FUNCTION_FLAG "--internal-function"
enum { FUNCTION_NOT_LOADED = 125 }; /* an exit code; stderr has the cause */

int function_main(const char *object);

#endif
