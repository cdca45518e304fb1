#include "script.h"

#include "analysis/analysis.h"
#include "analysis/summary.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "runfolder/load.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "test.h"

#include <math.h>

Sample *script_sample(Analysis *analysis, const char *solver, Shape shape, size_t round,
                      double ns) {
    Run *run = &analysis->summary.run;
    Sample sample = blank_sample();
    sample.scenario = (Scenario){"scripted", shape};
    sample.solver = solver;
    sample.round = round;
    sample.words = 1;
    sample.passes = sample.boards = 1;
    sample.ns_per_word = sample.cpu_ns_per_word = sample.wall_ns_per_word = ns;
    sample.gauge_ns = 1000;
    APPEND(run->samples, run->sample_count, sample);
    return &run->samples[run->sample_count - 1];
}

void script_end(Analysis *analysis, const char *meta) {
    Run *run = &analysis->summary.run;
    Error error;
    text_printf(&run->meta_bytes, "key,value\nformat,1\n%stimeout_seconds,3\ncomplete,yes\n", meta);
    CHECK_THAT(run_parse_meta(run, "meta", &error) && run_normalise(run, &error) &&
                   analysis_make(analysis, &error),
               "%s", error.text);
}

Analysis scripted_rows(const char *meta, const Row *rows, size_t count) {
    Analysis analysis = {0};
    for (const Row *row = rows; row < rows + count; row++)
        for (size_t round = 1; round <= (row->rounds   ? row->rounds
                                         : row->status ? 1
                                                       : 10);
             round++) {
            Sample *sample = script_sample(
                &analysis, row->solver, row->shape.rows ? row->shape : (Shape){5, 5, 10, 1}, round,
                row->ns * exp(round % 2 ? row->noise : -row->noise));
            sample->scenario.workload = row->workload ? row->workload : "all-a";
            sample->status = row->status;
            sample->note = row->status >= STATUS_CRASH ? "a cause" : "";
            if (row->steps > 0) sample->steps = row->steps;
            if (row->table_bytes > 0) sample->table_bytes = row->table_bytes;
            if (row->first_call_ns > 0) sample->first_call_ns = row->first_call_ns;
            if (row->compile_ns > 0) sample->compile_ns = row->compile_ns;
        }
    script_end(&analysis, meta);
    return analysis;
}
