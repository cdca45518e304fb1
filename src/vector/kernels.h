/* The kernels of every path. Included by each instruction set's file, after its operations. */
#include "fold_kernel.h"
#include "lanes_kernel.h"
#include "scan_kernel.h"

_Static_assert((int)WIDTH <= (int)MOST_WIDTH, "the margins for whole-vector loads are too small");

#define KERNELS                                                                                    \
    .width = WIDTH, .lanes_answer = lanes_answer, .fold_letter = fold_letter,                      \
    .fold_advance = fold_advance, .scan_words = scan_words
