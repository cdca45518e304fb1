/* The answers that every solver and program is checked against. It shares no code with any. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "input.h"

#include <stdbool.h>

/* One answer for each word of the input, for the caller to free. Unfinished after Ctrl-C. */
bool *reference_answers(const Input *input);

#endif
