#include "scales.h"

#include "analysis/ranking.h"
#include "problem/input.h"
#include "runfolder/run.h"

#include <math.h>

const AxisWords axes[AXES] = {
    [AXIS_LENGTH] = {"word length", "letter", "length", "length", "length"},
    [AXIS_CELLS] = {"board size", "cell", "cells", "cells", "size"},
    [AXIS_COUNT] = {"list size", "word", "words", "count", "list"},
};

double sweep_position(const Summary *summary, const Sweep *sweep, size_t i) {
    return position_on(sweep->axis, &summary->scenarios[sweep->scenarios[i]]);
}

bool is_log_sweep(const Summary *summary, const Sweep *sweep) {
    return sweep->axis != AXIS_LENGTH || sweep_position(summary, sweep, sweep->count - 1) >
                                             50 * sweep_position(summary, sweep, 0);
}

double sweep_share(const Summary *summary, const Sweep *sweep, size_t i) {
    double first = sweep_position(summary, sweep, 0), at = sweep_position(summary, sweep, i),
           last = sweep_position(summary, sweep, sweep->count - 1);
    double share = is_log_sweep(summary, sweep) ? log(at / first) / log(last / first)
                                                : (at - first) / (last - first);
    return fmin(1, fmax(0, share)); /* 4x6 and 6x4 are no distance apart */
}

Label sweep_tick(const Summary *summary, const Sweep *sweep, size_t i) {
    Shape shape = summary->scenarios[sweep->scenarios[i]].shape;
    return sweep->axis == AXIS_CELLS ? label("%dx%d", shape.rows, shape.cols)
                                     : whole_label(sweep_position(summary, sweep, i));
}

Label size_phrase(Axis axis, const Scenario *scenario) {
    if (axis == AXIS_CELLS) return label("%dx%d", scenario->shape.rows, scenario->shape.cols);
    return plural(position_on(axis, scenario), axes[axis].unit);
}

Label power_label(int power, Measure measure) {
    static const char *const times[] = {" ns", " µs", " ms", " s"};
    static const char *const counts[] = {"", "k", "M", "G"};
    int unit = power < 0 ? 0 : power > 11 ? 3 : power / 3;
    return label("%g%s", pow(10, power - 3 * unit),
                 (measure == MEASURE_TIME ? times : counts)[unit]);
}

/* Of many contenders, those are the user's own and the lesson's. Along another axis than the
 * lesson's, the chart is about who wins at each end, beside the lesson's improved solver. */
bool leads_sweep(const Analysis *analysis, const Sweep *sweep, size_t contender) {
    const Run *run = &analysis->summary.run;
    const Contest *contests = analysis->ranking.contests;
    if (run->contender_count <= FEW_CURVES || !run->contenders[contender].is_built_in ||
        contender == analysis->improved)
        return true;
    bool is_main_axis = sweep->axis == analysis->sweeps.main_axis;
    if (!(is_main_axis && sweep->axis == AXIS_LENGTH) &&
        (contender == contests[sweep->scenarios[0]].winner ||
         contender == contests[sweep->scenarios[sweep->count - 1]].winner))
        return true;
    return is_main_axis && (contender == analysis->plain || contender == analysis->fast);
}
