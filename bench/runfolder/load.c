#include "load.h"

#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "csv.h"
#include "csv_read.h"
#include "normalise.h"
#include "run.h"
#include "sample.h"

#include <math.h>
#include <stdlib.h>

static const Column meta_columns[] = {
    COLUMN(MetaRow, key, TEXT),
    COLUMN(MetaRow, value, TEXT),
    {0},
};

bool run_parse_meta(Run *run, const char *file, Error *error) {
    CsvTable table;
    bool parsed =
        csv_parse(&run->meta_bytes, file, meta_columns, 2, sizeof(MetaRow), &table, error);
    run->meta = table.records;
    run->meta_count = table.count;
    free(table.lines);
    if (!parsed) return false;
    const char *format = run_meta(run, "format", NULL);
    char *end = NULL;
    long number = strtol(format, &end, 10);
    if (*end || number < 1)
        return fail_at(error, file, 0, "found \"%s\" as the format, expected a number from 1",
                       shortened(format, 20).text);
    if (number > RUN_FORMAT)
        return fail_at(error, file, 0,
                       "found format %ld, from a newer boggle-bench; version %s reads format %d",
                       number, BOGGLE_VERSION, RUN_FORMAT);
    return true;
}

/* A whole program's time is a difference, which noise can make zero or less. */
static bool has_possible_time(const Sample *sample) {
    return sample->ns_per_word > 0 ||
           (sample->timing == WHOLE_PROCESS && !isnan(sample->ns_per_word));
}

bool run_parse_samples(Run *run, const char *file, Error *error) {
    CsvTable table;
    bool parsed = csv_parse(&run->sample_bytes, file, sample_columns, FORMAT_1_COLUMNS,
                            sizeof(Sample), &table, error);
    run->samples = table.records;
    run->sample_count = table.count;
    run->torn_line = table.torn_line;
    for (size_t i = 0; parsed && i < table.count; i++)
        if (run->samples[i].status == STATUS_OK && !has_possible_time(&run->samples[i]))
            parsed = fail_at(error, file, table.lines[i],
                             "found the status ok, expected a time above 0 as ns_per_word");
    free(table.lines);
    return parsed;
}

bool run_load(Run *run, const char *folder, Error *error) {
    Path meta = path_of("%s/meta.csv", folder), samples = path_of("%s/samples.csv", folder);
    *run = (Run){0};
    if (!read_text_file(meta.text, &run->meta_bytes, error) ||
        !run_parse_meta(run, meta.text, error) ||
        !read_text_file(samples.text, &run->sample_bytes, error) ||
        !run_parse_samples(run, samples.text, error))
        return false;
    if (run->torn_line)
        note("%s:%zu: the last row is cut short, and is left out", samples.text, run->torn_line);
    Error cause;
    return run_normalise(run, &cause) || fail(error, "%s/%s", folder, cause.text);
}

void run_free(Run *run) {
    for (size_t i = 0; i < run->string_count; i++) free(run->strings[i]);
    free(run->strings);
    free(run->contenders);
    free(run->meta);
    free(run->samples);
    text_free(&run->meta_bytes);
    text_free(&run->sample_bytes);
}
