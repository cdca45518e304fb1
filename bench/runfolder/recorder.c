/* Writing a run as it happens: each sample is on disk before the next is taken. */
#include "recorder.h"

#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "csv_write.h"
#include "run.h"
#include "sample.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void meta_add(Text *meta, const char *key, const char *name, const char *value) {
    char *whole_key = format_string("%s%s%s", key, name ? ":" : "", name ? name : "");
    csv_add_text(meta, whole_key);
    text_add(meta, ",");
    csv_add_text(meta, value);
    text_add(meta, "\n");
    free(whole_key);
}

static void point_latest_at(const char *name) {
    static const char latest[] = "results/latest";
    struct stat status;
    if (lstat(latest, &status) == 0 && S_ISLNK(status.st_mode)) unlink(latest);
    if (symlink(name, latest) != 0)
        note("cannot point %s at this run: %s", latest, strerror(errno));
}

static char *make_dated_folder(Error *error) {
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&now));
    if (!make_folders("results", error)) return NULL;
    for (int copy = 1;; copy++) {
        Label name = copy > 1 ? label("%s-%d", date, copy) : label("%s", date);
        Label path = label("results/%s", name.text);
        if (mkdir(path.text, 0777) == 0) {
            point_latest_at(name.text);
            return copy_string(path.text);
        }
        if (errno != EEXIST) {
            fail_errno(error, "make the folder", path.text);
            return NULL;
        }
    }
}

/* Empties the text. */
static bool append_sample_text(Recorder *recorder, Text *text, Error *error) {
    bool written = write_all(recorder->samples, text->bytes, text->size) ||
                   fail_errno(error, "write samples.csv in", recorder->folder);
    text_free(text);
    return written;
}

bool recorder_begin(Recorder *recorder, const char *out, const Text *meta, Error *error) {
    *recorder = (Recorder){out ? copy_string(out) : make_dated_folder(error), -1};
    if (!recorder->folder || (out && !claim_folder(out, error))) return false;
    Path path = path_of("%s/samples.csv", recorder->folder);
    recorder->samples = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    bool begun = recorder->samples >= 0 || fail_errno(error, "create", path.text);

    Text header = {0}, rows = {0};
    csv_add_header(&header, sample_columns);
    text_printf(&rows, "key,value\nformat,%d\n", RUN_FORMAT);
    text_append(&rows, meta->bytes, meta->size);
    begun = begun && write_file(recorder->folder, "meta.csv", &rows, error) &&
            append_sample_text(recorder, &header, error);
    text_free(&header);
    text_free(&rows);
    return begun;
}

bool recorder_add(Recorder *recorder, const Sample *sample, Error *error) {
    Text row = {0};
    csv_add_record(&row, sample_columns, sample);
    return append_sample_text(recorder, &row, error);
}

bool recorder_end(Recorder *recorder, bool complete, Error *error) {
    if (close(recorder->samples) != 0)
        return fail_errno(error, "write samples.csv in", recorder->folder);
    if (!complete) return true;

    Text meta = {0};
    bool ended = read_file(path_of("%s/meta.csv", recorder->folder).text, &meta, error);
    meta_add(&meta, "complete", NULL, "yes");
    ended = ended && write_file(recorder->folder, "meta.csv", &meta, error);
    text_free(&meta);

    return ended;
}
