/* Growth laws in words. */
#ifndef LAWS_H
#define LAWS_H

#include "phrases.h"

const char *axis_phrase(Axis axis); /* word length; board size; list size */
Label sweep_label(const Summary *summary, const Sweep *sweep); /* all-a 5x5, 1 word */
Label growth_heading(const Summary *summary, const Sweep *sweep);
Label fit_phrase(Fit fit, Axis axis, Measure measure);          /* ×6.46 for each letter */
bool grows_exponentially(const Sweep *sweep, size_t contender); /* with word length */
/* Of one that does: "×6.46 in steps for each letter", or "in time" if that is all there is. */
Label base_phrase(const Sweep *sweep, size_t contender);
/* The laws of time and steps or, for exponential growth, the surer one and any forecast. */
Label growth_phrase(const Summary *summary, const Sweep *sweep, size_t contender);

#endif
