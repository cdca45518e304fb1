/* A new run folder with a part of another one's samples. */
#ifndef SELECTION_H
#define SELECTION_H

#include "run.h"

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
