/* dp keeps nothing about a board. But it did in version 1.0.0, and a program written for that may
 * call its prepare and release without looking for NULL. */
#ifndef BOGGLE_DP_HOOKS_H
#define BOGGLE_DP_HOOKS_H

#include "boggle.h"

static inline void *prepare_nothing(const boggle_board *board) {
    return (void *)board; /* anything but NULL, which is a failure */
}

static inline void release_nothing(void *prepared) {
    (void)prepared;
}

#endif
