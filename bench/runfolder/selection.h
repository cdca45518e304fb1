/* A new run folder with a part of another one's samples. */
#ifndef RUNFOLDER_SELECTION_H
#define RUNFOLDER_SELECTION_H

#include "base/error.h"
#include "run.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char **names;
    size_t count; /* 0 stands for all of them */
} Names;

typedef struct {
    Names contenders, workloads;
} Selection;

/* Writes meta.csv and samples.csv into `out`, which is new or empty. */
bool run_save_selection(const Run *run, Selection selection, const char *out, Error *error);

#endif
