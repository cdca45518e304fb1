#include "selection.h"

#include "base/text.h"
#include "edit.h"
#include "recorder.h"
#include "run.h"
#include "sample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_among(Names names, const char *name) {
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(names.names[i], name) == 0) return true;
    return names.count == 0;
}

static bool is_selected(const MetaRow *row, Selection selection) {
    if (workload_of_row(row)) return is_among(selection.workloads, workload_of_row(row));
    return !contender_of_row(row) || is_among(selection.contenders, contender_of_row(row));
}

/* Without a file, another build, a precision or a gate, the question is not old against new. */
static bool stays_paired(const Run *run, Selection selection) {
    bool stays =
        selection.contenders.count == 0 || !isnan(run->precision) || !isnan(run->fail_slower);
    for (const ContenderInfo *who = run->contenders; who < run->contenders + run->contender_count;
         who++)
        stays |=
            is_among(selection.contenders, who->name) && (!who->is_built_in || *who->older_than);
    return stays;
}

static void select_meta(const Run *run, Selection selection, Text *meta) {
    for (const MetaRow *row = run->meta; row < run->meta + run->meta_count; row++) {
        const char *value = row->value;
        bool is_written_apart = strcmp(row->key, "format") == 0 ||
                                strcmp(row->key, "complete") == 0 || strcmp(row->key, "suite") == 0;
        if (strcmp(row->key, "baseline") == 0 && !is_among(selection.contenders, value))
            value = selection.contenders.names[0];
        if (strcmp(row->key, "paired") == 0 && !stays_paired(run, selection)) value = "no";
        if (strcmp(row->key, "worst_traps") == 0 && selection.workloads.count > 0) value = "no";
        if (!is_written_apart && is_selected(row, selection)) meta_add(meta, row->key, NULL, value);
    }
    meta_add(meta, "suite", NULL,
             run->is_standard && selection.workloads.count == 0 ? "standard" : "part");
}

bool run_save_selection(const Run *run, Selection selection, const char *out, Error *error) {
    Text meta = {0};
    Recorder recorder;
    select_meta(run, selection, &meta);
    bool begun = recorder_begin(&recorder, out, &meta, error), saved = begun;
    for (const Sample *sample = run->samples; saved && sample < run->samples + run->sample_count;
         sample++)
        if (is_among(selection.contenders, sample->solver) &&
            is_among(selection.workloads, sample->scenario.workload))
            saved = recorder_add(&recorder, sample, error);
    if (begun) saved = recorder_end(&recorder, saved && run->is_complete, error) && saved;
    free(recorder.folder);
    text_free(&meta);
    return saved;
}
