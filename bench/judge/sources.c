#include "sources.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "contenders/language.h"

#include <ctype.h>
#include <dirent.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* Hidden names, and what macOS and Python leave in a folder, are nobody's work. */
static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0 &&
           strcmp(entry->d_name, "__pycache__") != 0;
}

/* A link to a folder is not followed, since it may lead in a circle. A folder that cannot be read
 * is listed as a source, so that it gets a row that says so. So is one without a source, directly
 * inside a named folder, since it may be all that a student sent. */
static void find_in(Sources *sources, const char *folder, bool is_named) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) APPEND(sources->paths, sources->count, copy_string(folder));
    for (int i = 0; i < count; i++) {
        char *path = format_string("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                                   entries[i]->d_name);
        struct stat status;
        size_t before = sources->count;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            find_in(sources, path, false);
            if (is_named && sources->count == before)
                APPEND(sources->paths, sources->count, format_string("%s/", path));
        } else if (language_of(path) || unusable_file_reason(path)) {
            APPEND(sources->paths, sources->count, copy_string(path));
        } else if (sources->left_out++ == 0) {
            sources->first_left_out = label("%s", path);
        }
        free(path);
        free(entries[i]);
    }
    free(entries);
}

const char *listing_reason(const char *path) {
    return *name_in_path(path) ? unusable_file_reason(path) : "a folder with no source file";
}

static int by_path(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_without_repeats(Sources *sources) {
    size_t kept = 1;
    qsort(sources->paths, sources->count, sizeof *sources->paths, by_path);
    for (size_t i = 1; i < sources->count; i++)
        if (strcmp(sources->paths[i], sources->paths[kept - 1]) == 0)
            free(sources->paths[i]);
        else
            sources->paths[kept++] = sources->paths[i];
    sources->count = kept;
    const char *first = sources->paths[0], *last = sources->paths[kept - 1];
    for (size_t i = 0; first[i] && first[i] == last[i]; i++)
        if (first[i] == '/') sources->shared = i + 1;
}

bool sources_find(char *const *named, Sources *sources, Error *error) {
    *sources = (Sources){.named = named};
    for (char *const *path = named; *path; path++) {
        struct stat status;
        if (stat(*path, &status) != 0) return fail_errno(error, "open", *path);
        if (S_ISDIR(status.st_mode))
            find_in(sources, *path, true);
        else
            APPEND(sources->paths, sources->count, copy_string(*path));
    }
    if (sources->count > 0) sort_without_repeats(sources);
    for (size_t i = 0; i < sources->count; i++)
        if (!sources_only_lists(sources, i)) return true;
    if (sources->count > 0)
        return fail(error, "found no source file in %s; %s is %s", named[0], sources->paths[0],
                    listing_reason(sources->paths[0]));
    return !named[0] || fail(error, "found no source file in %s", named[0]);
}

bool sources_only_lists(const Sources *sources, size_t index) {
    for (char *const *path = sources->named; *path; path++)
        if (strcmp(*path, sources->paths[index]) == 0) return false;
    return listing_reason(sources->paths[index]) != NULL;
}

char **sources_hide(Sources *sources, const char *out) {
    const char *others[] = {out, getenv("HOME"), temporary_root()};
    size_t named = 0, count = 0;
    while (sources->named[named]) named++;
    for (size_t i = 0; i < named + COUNT_OF(others); i++) {
        const char *path = i < named ? sources->named[i] : others[i - named];
        char *real = path ? realpath(path, NULL) : NULL;
        if (!real) continue;
        struct stat status;
        char *last_slash = strrchr(real, '/');
        if (stat(real, &status) == 0 && !S_ISDIR(status.st_mode) && last_slash > real)
            *last_slash = '\0'; /* the files beside a named one may be submissions too */
        APPEND(sources->hidden, count, real);
    }
    APPEND(sources->hidden, count, NULL);
    return sources->hidden;
}

void sources_free(Sources *sources) {
    for (char **path = sources->hidden; path && *path; path++) free(*path);
    free(sources->hidden);
    for (size_t i = 0; i < sources->count; i++) free(sources->paths[i]);
    free(sources->paths);
}

static Label plain_name(const char *path, bool is_ascii) {
    enum { LONGEST = 200 };
    size_t size = strlen(path);
    Label name = label("%s", path + (size > LONGEST ? size - LONGEST : 0));
    char *ending = strrchr(make_printable(name.text), '.');
    if (is_ascii && ending) *ending = '\0';
    for (char *at = name.text; *at; at++) {
        bool is_plain =
            isalnum(*at & 0xFF) || *at == '-' || (!is_ascii && (*at & 0x80 || *at == '.'));
        if (!is_plain) *at = '_';
    }
    const char *start = name.text + strspn(name.text, "._-");
    return label("%s", *start ? start : "submission");
}

static JobReport *report_at(const Jobs *jobs, size_t index) {
    return (void *)((char *)jobs->results + index * jobs->result_size);
}

static Label unused_name(const Sources *sources, const Jobs *jobs, size_t index, bool is_ascii) {
    Label plain = plain_name(sources->paths[index] + sources->shared, is_ascii);
    Label name = plain;
    for (size_t other = 0, copies = 1; other < index; other++)
        if (strcasecmp(report_at(jobs, other)->name.text, name.text) == 0) {
            name = label("%s-%zu", plain.text, ++copies);
            other = SIZE_MAX; /* and from the first again */
        }
    return name;
}

bool sources_run(const Sources *sources, const Jobs *jobs, bool ascii_names, Error *error) {
    for (size_t i = 0; i < sources->count; i++)
        *report_at(jobs, i) = (JobReport){.name = unused_name(sources, jobs, i, ascii_names),
                                          .note = {"interrupted"}};
    bool done = run_jobs(jobs, sources->paths, sources->count, error);
    for (size_t i = 0; done && i < sources->count; i++)
        if (report_at(jobs, i)->is_unsaved)
            done = fail(error, "%s", report_at(jobs, i)->error.text);
    return done;
}
