#include "source.h"
#include "memory.h"
#include "terminal.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static ptrdiff_t read_block(void *context, char *bytes, size_t size) {
    Source *source = context;
    if (source->before_read && !source->before_read(source->context)) return -1;
    return read(source->descriptor, bytes, size);
}

bool source_open(Source *source, const char *path, Error *error) {
    bool is_stdin = strcmp(path, "-") == 0;
    *source = (Source){.name = is_stdin ? "stdin" : path,
                       .descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)};
    if (source->descriptor < 0) return fail_errno(error, "open", path);
    source->reader = boggle_reader_new(read_block, source);
    if (!source->reader) out_of_memory();
    return true;
}

bool source_close(Source *source, Error *error) {
    const boggle_error *doubt = boggle_reader_doubt(source->reader);
    const boggle_error *failure = boggle_reader_error(source->reader);
    if (doubt) note("%s:%zu: warning: %s", source->name, doubt->line, doubt->cause);
    bool sound =
        !failure->cause[0] || fail_at(error, source->name, failure->line, "%s", failure->cause);
    boggle_reader_free(source->reader);
    if (source->descriptor != STDIN_FILENO) close(source->descriptor);
    return sound;
}
