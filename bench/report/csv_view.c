#include "csv_view.h"

#include "analysis/comparison.h"
#include "analysis/growth_law.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "problem/input.h"
#include "runfolder/csv.h"
#include "runfolder/csv_write.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "scales.h"
#include "stats/fit.h"
#include "stats/statistics.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Scenario scenario;
    Result result;
    const char *solver, *timing;
    Estimate word_ns, speedup, program_speedup;
    double steps_per_word, board_ns;
} SummaryRow;

static Estimate speedup_of(Comparison comparison) {
    return isnan(comparison.ratio.value) ? UNKNOWN_ESTIMATE : estimate_inverse(comparison.ratio);
}

/* A slow program may have had only a part of a board. */
static double words_on_a_board(const Result *result) {
    const Sample *sample = result->samples[0];
    return sample->boards == 1 && result->who->is_program ? (double)sample->scenario.shape.count
                                                          : (double)sample->words / sample->boards;
}

/* Its figures are per word under either rule. */
void summary_csv(const Analysis *analysis, Text *csv) {
    static const Column columns[] = {
        SCENARIO_COLUMNS(SummaryRow),
        COLUMN(SummaryRow, solver, TEXT),
        {"status", COLUMN_CHOICE, offsetof(SummaryRow, result.status), status_names},
        NAMED_COLUMN(SummaryRow, "rounds", result.rounds, COUNT),
        NAMED_COLUMN(SummaryRow, "ns_per_word", word_ns.value, DECIMAL),
        NAMED_COLUMN(SummaryRow, "ns_low", word_ns.low, DECIMAL),
        NAMED_COLUMN(SummaryRow, "ns_high", word_ns.high, DECIMAL),
        NAMED_COLUMN(SummaryRow, "setup_ns", result.setup_ns, DECIMAL),
        COLUMN(SummaryRow, steps_per_word, DECIMAL),
        NAMED_COLUMN(SummaryRow, "peak_kib", result.peak_kib, WHOLE),
        NAMED_COLUMN(SummaryRow, "speedup", speedup.value, DECIMAL),
        NAMED_COLUMN(SummaryRow, "speedup_low", speedup.low, DECIMAL),
        NAMED_COLUMN(SummaryRow, "speedup_high", speedup.high, DECIMAL),
        COLUMN(SummaryRow, timing, TEXT),
        NAMED_COLUMN(SummaryRow, "program_speedup", program_speedup.value, DECIMAL),
        NAMED_COLUMN(SummaryRow, "program_speedup_low", program_speedup.low, DECIMAL),
        NAMED_COLUMN(SummaryRow, "program_speedup_high", program_speedup.high, DECIMAL),
        NAMED_COLUMN(SummaryRow, "note", result.note, TEXT),
        NAMED_COLUMN(SummaryRow, "ns_per_board", board_ns, DECIMAL),
        NAMED_COLUMN(SummaryRow, "compile_ns", result.compile_ns, DECIMAL),
        NAMED_COLUMN(SummaryRow, "extra_kib", result.extra_kib, WHOLE),
        NAMED_COLUMN(SummaryRow, "first_call_ns", result.first_call_ns, DECIMAL),
        NAMED_COLUMN(SummaryRow, "table_bytes", result.table_bytes, WHOLE),
        {0},
    };
    csv_add_header(csv, columns);
    for (size_t i = 0; i < result_count(&analysis->summary); i++) {
        const Result *result = &analysis->summary.results[i];
        if (result->sample_count == 0) continue;
        Estimate word_ns = estimate_scaled(result->ns, 1 / result->words_per_unit);
        SummaryRow row = {result->scenario,
                          *result,
                          result->who->name,
                          timing_names[result->who->is_program ? WHOLE_PROCESS : IN_PROCESS],
                          word_ns,
                          speedup_of(result->against_baseline),
                          speedup_of(result->against_first_program),
                          result->steps_per_unit / result->words_per_unit,
                          word_ns.value * words_on_a_board(result)};
        csv_add_record(csv, columns, &row);
    }
}

/* A size of 0 becomes an empty field. */
static double size_field(size_t size) {
    return size > 0 ? (double)size : NAN;
}

#define SIZE_FIELDS(shape)                                                                         \
    size_field((size_t)(shape).rows), size_field((size_t)(shape).cols),                            \
        size_field((shape).length), size_field((shape).count)

typedef struct {
    const char *old, *new, *workload;
    double rows, cols, length, count;
    Comparison comparison;
} PairsRow;

void pairs_csv(const Analysis *analysis, Text *csv) {
    static const char *const verdicts[] = {[NOT_KNOWN] = "",
                                           [NO_DIFFERENCE] = "no difference found",
                                           [FASTER] = "faster",
                                           [SLOWER] = "slower",
                                           NULL};
    static const Column columns[] = {
        COLUMN(PairsRow, old, TEXT),
        COLUMN(PairsRow, new, TEXT),
        COLUMN(PairsRow, workload, TEXT),
        COLUMN(PairsRow, rows, WHOLE),
        COLUMN(PairsRow, cols, WHOLE),
        COLUMN(PairsRow, length, WHOLE),
        COLUMN(PairsRow, count, WHOLE),
        NAMED_COLUMN(PairsRow, "ratio", comparison.ratio.value, DECIMAL),
        NAMED_COLUMN(PairsRow, "ratio_low", comparison.ratio.low, DECIMAL),
        NAMED_COLUMN(PairsRow, "ratio_high", comparison.ratio.high, DECIMAL),
        {"verdict", COLUMN_CHOICE, offsetof(PairsRow, comparison.verdict), verdicts},
        {0},
    };
    const Summary *summary = &analysis->summary;
    csv_add_header(csv, columns);
    for (size_t p = 0; p < analysis->pairs.count; p++)
        for (size_t i = 0; i <= summary->scenario_count; i++) {
            const Pair *pair = &analysis->pairs.pairs[p];
            bool is_overall = i == summary->scenario_count;
            Scenario scenario = is_overall ? (Scenario){.workload = "all"} : summary->scenarios[i];
            PairsRow row = {summary->run.contenders[pair->old].name,
                            summary->run.contenders[pair->new].name, scenario.workload,
                            SIZE_FIELDS(scenario.shape),
                            (is_overall ? pair->overall : pair->scenarios[i]).comparison};
            csv_add_record(csv, columns, &row);
        }
}

typedef struct {
    const char *workload, *solver, *axis, *measure;
    Fit fit;
    double rows, cols, length, count; /* what the sweep holds fixed */
} GrowthRow;

void growth_csv(const Analysis *analysis, Text *csv) {
    static const Column columns[] = {
        COLUMN(GrowthRow, workload, TEXT),
        COLUMN(GrowthRow, solver, TEXT),
        COLUMN(GrowthRow, axis, TEXT),
        COLUMN(GrowthRow, measure, TEXT),
        {"model", COLUMN_CHOICE, offsetof(GrowthRow, fit.model), model_names},
        NAMED_COLUMN(GrowthRow, "parameter", fit.parameter, DECIMAL),
        NAMED_COLUMN(GrowthRow, "scale", fit.scale, DECIMAL),
        NAMED_COLUMN(GrowthRow, "error", fit.error, DECIMAL),
        NAMED_COLUMN(GrowthRow, "from", fit.from, WHOLE),
        NAMED_COLUMN(GrowthRow, "to", fit.to, WHOLE),
        COLUMN(GrowthRow, rows, WHOLE),
        COLUMN(GrowthRow, cols, WHOLE),
        COLUMN(GrowthRow, length, WHOLE),
        COLUMN(GrowthRow, count, WHOLE),
        NAMED_COLUMN(GrowthRow, "reach", fit.reach, WHOLE),
        NAMED_COLUMN(GrowthRow, "forecast", fit.forecast, DECIMAL),
        {0},
    };
    csv_add_header(csv, columns);
    for (size_t s = 0; s < analysis->sweeps.count; s++)
        for (size_t i = 0; i < analysis->summary.contender_count; i++) {
            const Sweep *sweep = &analysis->sweeps.sweeps[s];
            for (Measure measure = 0; measure < (sweep->growths[i].has_steps ? MEASURES : 1);
                 measure++) {
                GrowthRow row = {
                    sweep->fixed.workload,           analysis->summary.run.contenders[i].name,
                    axes[sweep->axis].in_csv,        measure == MEASURE_TIME ? "time" : "steps",
                    sweep->growths[i].fits[measure], SIZE_FIELDS(sweep->fixed.shape)};
                csv_add_record(csv, columns, &row);
            }
        }
}
