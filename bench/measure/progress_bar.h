/* The bar that shows, in a terminal, how far a run has come and how long it will still take. */
#ifndef PROGRESS_BAR_H
#define PROGRESS_BAR_H

#include "base/label.h"
#include "measurement.h"

/* `all` has a row for each of the plan's scenarios. One that has not begun is taken to cost what
 * the others do on average. NAN before the first has had a round. */
double ns_left(const Measurement *all);
/* Such as "[######--------------] 30%, about 21 s left". */
Label progress_bar(double elapsed_ns, double left_ns);

#endif
