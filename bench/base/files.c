#include "files.h"
#include "memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool write_all(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

bool read_all(int descriptor, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = read(descriptor, (char *)bytes + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR)) return false;
        if (got > 0) done += (size_t)got;
    }
    return true;
}

bool read_file(const char *path, Text *text, Error *error) {
    enum { BLOCK = 1 << 16 };
    FILE *file = fopen(path, "rb");
    if (!file) return fail_errno(error, "open", path);
    while (!feof(file) && !ferror(file)) {
        size_t got = fread(text_reserve(text, BLOCK), 1, BLOCK, file);
        text->size += got;
    }
    bool done = !ferror(file) || fail_errno(error, "read", path);
    fclose(file);
    return done;
}

bool write_file(const char *folder, const char *name, const Text *text, Error *error) {
    char *path = format_string("%s/%s", folder, name), *draft = format_string("%s.part", path);
    int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool done = file >= 0 && write_all(file, text->bytes, text->size);
    if (file >= 0 && close(file) != 0) done = false;
    if (!done || rename(draft, path) != 0) {
        done = fail_errno(error, "write", path);
        unlink(draft);
    }
    free(draft);
    free(path);
    return done;
}

bool write_string(const char *folder, const char *name, const char *string, Error *error) {
    Text text = {(char *)string, strlen(string), 0};
    return make_folders(folder, error) && write_file(folder, name, &text, error);
}

const char *temporary_root(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

const char *name_in_path(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int scratch_file(const Text *text, Error *error) {
    const char *folder = temporary_root();
    char *path = format_string("%s/boggle-bench-XXXXXX", folder);
    int file = mkstemp(path);
    if (file < 0 || unlink(path) != 0 || fcntl(file, F_SETFD, FD_CLOEXEC) != 0 ||
        !write_all(file, text->bytes, text->size)) {
        fail_errno(error, "write a temporary file in", folder);
        if (file >= 0) close(file);
        file = -1;
    }
    free(path);
    return file;
}

bool make_folders(const char *path, Error *error) {
    char *part = format_string("%s/", path);
    bool done = true;
    for (char *slash = part; done && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(part, 0777) != 0 && errno != EEXIST)
            done = fail_errno(error, "make the folder", part);
        *slash = '/';
    }
    free(part);
    return done;
}

bool claim_folder(const char *path, Error *error) {
    if (!make_folders(path, error)) return false;
    DIR *folder = opendir(path);
    if (!folder) return fail_errno(error, "use the folder", path);
    bool empty = true;
    for (const struct dirent *entry = NULL; empty && (entry = readdir(folder));)
        empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(folder);
    return empty || fail(error, "%s is not empty, and a run is never overwritten", path);
}

bool flush_output(Text *text, Error *error) {
    size_t size = text->size;
    text->size = 0;
    return write_all(STDOUT_FILENO, text->bytes, size) ||
           fail_errno(error, "write", "to standard output");
}

ExitCode finish_output(Text *text, ExitCode code, Error *error) {
    bool written = flush_output(text, error);
    text_free(text);
    return written ? code : EXIT_ERROR;
}
