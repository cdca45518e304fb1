/* Every solver and kernel is compiled twice. In the timed twin COUNT_STEPS is nothing at all; in
 * the counting twin it adds to the job's steps. TWIN keeps the two sets of external names apart. */
#ifndef BOGGLE_TWIN_H
#define BOGGLE_TWIN_H

/* Each such file's code starts on a page of its own, so that an edit to one seldom moves another.
 * Moved by a few cache lines, a kernel of a few nanoseconds was seen to take 10% longer. */
#ifdef __GNUC__
__asm__(".text\n.p2align 12");
#endif

#ifdef BOGGLE_COUNTING
#define TWIN(name) boggle_counting_##name
#define COUNT_STEPS(job, n) ((void)((job)->steps += (n)))
#else
#define TWIN(name) boggle_timed_##name
#define COUNT_STEPS(job, n) ((void)(job))
#endif

#endif
