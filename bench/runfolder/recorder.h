/* Writing a run folder's two sources, meta.csv and samples.csv. */
#ifndef RECORDER_H
#define RECORDER_H

#include "base/error.h"
#include "base/text.h"
#include "sample.h"

#include <stdbool.h>

typedef struct {
    char *folder;
    int samples;
} Recorder;

/* Adds a row with the key "key", or "key:name". */
void meta_add(Text *meta, const char *key, const char *name, const char *value);
bool recorder_begin(Recorder *recorder, const char *out, const Text *meta, Error *error);
bool recorder_add(Recorder *recorder, const Sample *sample, Error *error);
/* Closes the samples, and notes in meta.csv that the run is complete, if it is. The caller frees
 * `folder`. */
bool recorder_end(Recorder *recorder, bool complete, Error *error);

#endif
