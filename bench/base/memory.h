/* Allocation for the harness's own bookkeeping: running out ends the program with exit code 2. */
#ifndef MEMORY_H
#define MEMORY_H

#include <stdlib.h>

/* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers is counted like any other */
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

_Noreturn void out_of_memory(void);
void *allocate(size_t count, size_t size); /* zeroed */
void *reallocate(void *old, size_t count, size_t size);
char *copy_string(const char *string);

/* Room for one more item in an array that starts as NULL and grows only this way. */
void *grow(void *array, size_t count, size_t size);
#define APPEND(array, count, item)                                                                 \
    ((array) = grow(array, count, sizeof *(array)), (array)[count] = (item), (void)(count)++)

#endif
