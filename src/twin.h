/* Every solver and kernel is compiled twice. In the timed twin COUNT_STEPS is nothing at all; in
 * the counting twin it adds to the job's steps. TWIN keeps the two sets of external names apart. */
#ifndef BOGGLE_TWIN_H
#define BOGGLE_TWIN_H

#ifdef BOGGLE_COUNTING
#define TWIN(name) boggle_counting_##name
#define COUNT_STEPS(job, n) ((void)((job)->steps += (n)))
#else
#define TWIN(name) boggle_timed_##name
#define COUNT_STEPS(job, n) ((void)(job))
#endif

#endif
