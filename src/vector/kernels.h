/* Included by each instruction set's file, after its operations. */
#include "fold_kernel.h"
#include "lanes_kernel.h"
#include "scan_kernel.h"

#define KERNELS                                                                                    \
    .width = WIDTH, .lanes_answer = lanes_answer, .fold_letter = fold_letter,                      \
    .fold_advance = fold_advance, .fold_follow = fold_follow, .scan_words = scan_words
