/* The kernels for work of a few vectors, which a path with a narrower one leaves to that. */
#include "follow_kernel.h"

#define SMALL_KERNELS .fold_follow = fold_follow
