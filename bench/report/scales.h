/* The axes of a sweep's chart, in the terminal and in gnuplot alike. */
#ifndef SCALES_H
#define SCALES_H

#include "analysis/findings.h"
#include "analysis/growth_law.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "runfolder/sample.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *phrase, *unit, *variable, *in_csv, *in_file_name;
} AxisWords;

extern const AxisWords axes[AXES];

double sweep_position(const Summary *summary, const Sweep *sweep, size_t i);
bool is_log_sweep(const Summary *summary, const Sweep *sweep);
/* How far along the axis its scenario is: from 0 for the first to 1 for the last. */
double sweep_share(const Summary *summary, const Sweep *sweep, size_t i);
Label sweep_tick(const Summary *summary, const Sweep *sweep, size_t i); /* 10; 5x5; 1,000 */
Label size_phrase(Axis axis, const Scenario *scenario); /* 10 letters; 5x5; 1,000 words */

Label power_label(int power, Measure measure); /* of ten: 100 µs; 10k */

enum { FEW_CURVES = 4 }; /* that a reader can tell apart at a glance */

/* Is it one of the few contenders that a chart along this sweep is about? */
bool leads_sweep(const Analysis *analysis, const Sweep *sweep, size_t contender);

#endif
