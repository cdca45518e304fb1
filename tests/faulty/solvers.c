/* A registry with broken solvers in it, to prove that `run` catches each kind. */
#include "boggle.h"

#include <stdlib.h>
#include <unistd.h>

extern const boggle_solver boggle_timed_dp, boggle_timed_naive, boggle_timed_auto;

static bool rightly(boggle_job *job) {
    return boggle_solver_run(&boggle_timed_dp, job);
}

static bool last_is_wrong(void *prepared, boggle_job *job) {
    bool answered = rightly(job);
    job->found[job->words->count - 1] ^= !prepared;
    return answered;
}

static bool answers_nothing(void *prepared, boggle_job *job) {
    return !prepared && job;
}

static bool wrong_when_warm(void *prepared, boggle_job *job) {
    static size_t calls;
    bool warm = ++calls > 8;
    return warm ? last_is_wrong(prepared, job) : rightly(job);
}

static bool hangs(void *prepared, boggle_job *job) {
    while (!prepared && job) pause();
    return false;
}

static bool crashes(void *prepared, boggle_job *job) {
    if (!prepared && job) abort();
    return false;
}

static bool hoards(void *prepared, boggle_job *job) {
    static void *volatile hoard;
    hoard = malloc((size_t)256 << 20);
    free(hoard);
    return !prepared && hoard && rightly(job);
}

#define FAULTY(label, function)                                                                    \
    &(const boggle_solver) {                                                                       \
        .name = (label), .idea = "a test", .complexity = "", .max_length = BOGGLE_MAX_LENGTH,      \
        .answer = (function)                                                                       \
    }

static const boggle_solver *const registry[] = {
    &boggle_timed_naive,
    &boggle_timed_dp,
    &boggle_timed_auto,
    FAULTY("last-is-wrong", last_is_wrong),
    FAULTY("answers-nothing", answers_nothing),
    FAULTY("wrong-when-warm", wrong_when_warm),
    FAULTY("hangs", hangs),
    FAULTY("crashes", crashes),
    FAULTY("hoards", hoards),
};

const boggle_solver *boggle_solver_at(size_t index) {
    return index < sizeof registry / sizeof(const boggle_solver *) ? registry[index] : NULL;
}

const boggle_solver *boggle_solver_counting(const boggle_solver *solver) {
    (void)solver;
    return NULL;
}
