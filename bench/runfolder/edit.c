#include "edit.h"

#include "base/memory.h"
#include "base/text.h"
#include "normalise.h"
#include "run.h"
#include "sample.h"

#include <stdbool.h>
#include <string.h>

const char *workload_of_row(const MetaRow *row) {
    static const char *const keys[] = {"workload", "board", "word"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (meta_row_name(row, keys[i])) return meta_row_name(row, keys[i]);
    return NULL;
}

const char *contender_of_row(const MetaRow *row) {
    const char *colon = strchr(row->key, ':');
    return colon && !workload_of_row(row) ? colon + 1 : NULL;
}

static const char *kept(Run *run, char *string) {
    APPEND(run->strings, run->string_count, string);
    return string;
}

void run_set_meta(Run *run, const char *key, const char *name, const char *value) {
    if (name) key = kept(run, format_string("%s:%s", key, name));
    size_t at = 0;
    while (at < run->meta_count && strcmp(run->meta[at].key, key) != 0) at++;
    if (at == run->meta_count) APPEND(run->meta, run->meta_count, ((MetaRow){key, value}));
    run->meta[at].value = value;
}

void run_rename(Run *run, size_t contender, const char *name) {
    const char *old = run->contenders[contender].name;
    for (MetaRow *row = run->meta; row < run->meta + run->meta_count; row++) {
        const char *about = contender_of_row(row);
        if (about && strcmp(about, old) == 0)
            row->key = kept(run, format_string("%.*s%s", (int)(about - row->key), row->key, name));
        bool holds_a_name = strcmp(row->key, "baseline") == 0 || meta_row_name(row, "older_than");
        if (holds_a_name && strcmp(row->value, old) == 0) row->value = name;
    }
    for (Sample *sample = run->samples; sample < run->samples + run->sample_count; sample++)
        if (strcmp(sample->solver, old) == 0) sample->solver = name;
    run->contenders[contender].name = name;
}
