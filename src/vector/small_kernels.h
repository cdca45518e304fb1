/* The kernels for work of a few vectors, which a path with a narrower one leaves to that. */
#include "direct_kernel.h"
#include "follow_kernel.h"

enum { LANES_PAY_FROM = WIDTH / 4 + 2 }; /* words, which share the cost of the table */

TARGET static bool direct_or_lanes(boggle_job *job) {
    return job->words->count < LANES_PAY_FROM ? direct_answer(job) : lanes_answer(job);
}
