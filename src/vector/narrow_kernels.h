/* The kernels that gain nothing from vectors of more than 32 bytes. A path with a narrower one
 * leaves them to that. */
#include "direct_kernel.h"
#include "fold_kernel.h"
#include "follow_kernel.h"
#include "pair_kernel.h"

#define NARROW_KERNELS                                                                             \
    .direct_answer = direct_answer, .lanes_answer = lanes_answer, .fold_letter = fold_letter,      \
    .fold_advance = fold_advance, .fold_follow = fold_follow, .pair_starts = pair_starts

TARGET static bool direct_or_lanes(boggle_job *job) {
    return lanes_pay(job->words->count, WIDTH) ? lanes_answer(job) : direct_answer(job);
}
