#include "source.h"
#include "label.h"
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

void source_of_text(Source *source, const char *name, const char *text) {
    *source = (Source){.name = name, .descriptor = -1, .reader = boggle_reader_of_text(text)};
    if (!source->reader) out_of_memory();
}

bool source_close(Source *source, Error *error) {
    boggle_reader *reader = source->reader;
    const boggle_error *skipped = boggle_reader_note(reader), *doubt = boggle_reader_doubt(reader);
    const boggle_error *failure = boggle_reader_error(reader);
    if (skipped) note("%s:%zu: note: %s", source->name, skipped->line, skipped->cause);
    if (doubt) note("%s:%zu: warning: %s", source->name, doubt->line, doubt->cause);
    bool sound =
        !failure->cause[0] || fail_at(error, source->name, failure->line, "%s", failure->cause);
    boggle_reader_free(reader);
    if (source->descriptor > STDIN_FILENO) close(source->descriptor);
    return sound;
}

void foreign_add(Foreign *foreign, const boggle_words *batch) {
    for (size_t i = 0; foreign->count == 0 && batch->foreign > 0 && i < batch->count; i++)
        if (strchr(boggle_word(batch, i), BOGGLE_FOREIGN)) {
            foreign->first = shortened(batch->typed + batch->start[i], 30);
            break;
        }
    foreign->count += batch->foreign;
}

void foreign_note(const Foreign *foreign, const char *fate) {
    if (foreign->count == 0) return;
    note("%s with a character outside A-Z: %s (%s\"%s\")",
         plural((double)foreign->count, "word").text, fate,
         foreign->count > 1 ? "the first is " : "", foreign->first.text);
}
