#include "progress_bar.h"

#include "measurement.h"
#include "plan.h"
#include "round_budget.h"

#include <math.h>
#include <stddef.h>

double ns_left(const Measurement *all) {
    const Plan *plan = all->plan;
    double left_ns = 0, whole_ns = 0, begun = 0;
    for (size_t i = 0; i < plan->scenario_count; i++) {
        const Measurement *row = all + i * plan->contender_count;
        if (row->rounds == 0) break;
        double rounds = (double)rounds_expected(row);
        for (const Measurement *it = row; it < row + plan->contender_count; it++) {
            if (!is_going(it)) continue;
            double done = (double)it->rounds, round_ns = it->spent_ns / done;
            left_ns += round_ns * fmax(0, rounds - done);
            whole_ns += round_ns * rounds;
        }
        begun++;
    }
    return left_ns + whole_ns / begun * ((double)plan->scenario_count - begun);
}

Label progress_bar(double elapsed_ns, double left_ns) {
    static const char full[] = "####################", empty[] = "--------------------";
    if (isnan(left_ns)) return label("[%s]", empty);
    double share = elapsed_ns / (elapsed_ns + left_ns);
    int filled = (int)(share * (double)(sizeof full - 1));
    return label("[%.*s%s] %.0f%%, about %s left", filled, full, empty + filled, 100 * share,
                 round_time(1e9 * ceil(left_ns / 1e9), 2).text);
}
