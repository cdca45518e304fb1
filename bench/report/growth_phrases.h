/* Growth laws in words. */
#ifndef REPORT_GROWTH_PHRASES_H
#define REPORT_GROWTH_PHRASES_H

#include "analysis/growth_law.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "runfolder/run.h"

Label sweep_label(const Sweep *sweep); /* all-a 5x5, 1 word */
/* exponential, ×6.46 for each letter */
Label law_phrase(const Growth *growth, Axis axis, Measure measure);
Label growth_sentence(const Sweep *sweep, const ContenderInfo *who, const Growth *growth);

#endif
