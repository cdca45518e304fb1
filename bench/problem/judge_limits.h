/* The limits of Algospot's judge. */
#ifndef JUDGE_LIMITS_H
#define JUDGE_LIMITS_H

#include "input.h"

enum {
    JUDGE_CASES = 50,
    JUDGE_SIDE = 5,
    JUDGE_WORDS = 10,
    JUDGE_LENGTH = 10,
    JUDGE_SECONDS = 10,
    JUDGE_MIB = 64,
};

static inline bool is_judges_board(Shape shape) {
    return shape.rows == JUDGE_SIDE && shape.cols == JUDGE_SIDE;
}

#endif
