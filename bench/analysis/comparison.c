#include "comparison.h"

#include <math.h>

/* An interval whose ends are this far apart cannot tell "the same" from "very different". */
static const double USELESS_WIDTH = 2;

Comparison conclude(Estimate ratio, double least_change) {
    Comparison comparison = {ratio, NOT_KNOWN};
    bool is_large = factor_of(comparison) > 1 + least_change;
    if (is_large && ratio.low > 1)
        comparison.verdict = SLOWER;
    else if (is_large && ratio.high < 1)
        comparison.verdict = FASTER;
    else if (ratio.high < USELESS_WIDTH * ratio.low)
        comparison.verdict = NO_DIFFERENCE;
    return comparison;
}

double ratio_or_bound(Comparison comparison) {
    Estimate ratio = comparison.ratio;
    return isnan(ratio.value) ? fmax(ratio.low, ratio.high) : ratio.value; /* fmax skips a NAN */
}

double factor_of(Comparison comparison) {
    return fmax(ratio_or_bound(comparison), 1 / ratio_or_bound(comparison));
}

double possible_change(Comparison comparison) {
    return fmax(comparison.ratio.high, 1 / comparison.ratio.low) - 1;
}
