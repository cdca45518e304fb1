/* How a command ended, in one line. */
#ifndef PROCESS_ENDING_H
#define PROCESS_ENDING_H

#include "base/label.h"
#include "process.h"

Label ending_label(Ending ending); /* such as "killed by signal 11 (Segmentation fault)" */
/* The line of a program's errors that names the cause; else the last one. */
Label error_line(const char *errors);
Label outcome_label(Outcome *outcome); /* both */

#endif
