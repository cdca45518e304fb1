/* The kernels of every path. Included by each instruction set's file, after its operations. */

#define KERNEL TARGET static BOGGLE_NOINLINE

#include "lanes_kernel.h"
#include "scan_kernel.h"

_Static_assert((int)WIDTH <= (int)MOST_WIDTH, "the margins for whole-vector loads are too small");

#define KERNELS .width = WIDTH, .scan_words = scan_words
