#include "files.h"

#include "encoding.h"
#include "error.h"
#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_of(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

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

bool read_text_file(const char *path, Text *text, Error *error) {
    if (!read_file(path, text, error)) return false;
    Encoding encoding = encoding_of(text_string(text), text->size);
    text->size -= encoding.mark_size;
    memmove(text->bytes, text->bytes + encoding.mark_size, text->size);
    return !encoding.name || text_convert(text, encoding.name) ||
           fail(error, "%s: found bytes that are neither UTF-8 nor UTF-16: save it as UTF-8", path);
}

bool write_file(const char *folder, const char *name, const Text *text, Error *error) {
    Path path = path_of("%s/%s", folder, name), draft = path_of("%s.part", path.text);
    int file = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool done = file >= 0 && write_all(file, text->bytes, text->size);
    if (file >= 0 && close(file) != 0) done = false;
    if (done && rename(draft.text, path.text) == 0) return true;
    fail_errno(error, "write", path.text);
    unlink(draft.text);
    return false;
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
    Path path = path_of("%s/boggle-bench-XXXXXX", temporary_root());
    int file = mkstemp(path.text);
    if (file >= 0 && unlink(path.text) == 0 && fcntl(file, F_SETFD, FD_CLOEXEC) == 0 &&
        write_all(file, text->bytes, text->size) && lseek(file, 0, SEEK_SET) == 0)
        return file;
    fail_errno(error, "write a temporary file in", temporary_root());
    if (file >= 0) close(file);
    return -1;
}

bool make_folders(const char *path, Error *error) {
    Path part = path_of("%s/", path);
    for (char *slash = part.text; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(part.text, 0777) != 0 && errno != EEXIST)
            return fail_errno(error, "make the folder", part.text);
    }
    return true;
}

bool claim_folder(const char *path, Error *error) {
    if (!make_folders(path, error)) return false;
    DIR *folder = opendir(path);
    if (!folder) return fail_errno(error, "use the folder", path);
    bool empty = true;
    for (const struct dirent *entry = NULL; empty && (entry = readdir(folder));)
        empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(folder);
    return empty || fail(error, "%s is not empty, and is never overwritten", path);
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
