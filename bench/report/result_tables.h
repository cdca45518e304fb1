/* The tables of a run's results. */
#ifndef RESULT_TABLES_H
#define RESULT_TABLES_H

#include "analysis/findings.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "table.h"

#include <stdbool.h>
#include <stddef.h>

Table versions_table(const Analysis *analysis, bool is_narrow); /* in the order given */
Table ranking_table(const Analysis *analysis, bool is_narrow);
Table main_solvers_table(const Analysis *analysis); /* a few, and what each of them is */
Table scenario_table(const Analysis *analysis, size_t scenario, bool is_narrow);
Table matrix_table(const Analysis *analysis); /* scenario by contender */
Table growth_table(const Summary *summary, const Sweep *sweep);
/* Time, steps and memory of the lesson's solvers, in the headline's scenario. */
Table headline_table(const Analysis *analysis);

#endif
