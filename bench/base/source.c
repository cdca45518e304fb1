#include "source.h"
#include "label.h"
#include "memory.h"
#include "terminal.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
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

/* Passes on what the reader has to say, and frees it. `aside` ends an error's message. */
static bool finish_reading(boggle_reader *reader, const char *name, const char *aside,
                           Error *error) {
    const boggle_error *skipped = boggle_reader_note(reader), *doubt = boggle_reader_doubt(reader);
    const boggle_error *failure = boggle_reader_error(reader);
    if (skipped) note("%s:%zu: note: %s", name, skipped->line, skipped->cause);
    if (doubt) note("%s:%zu: warning: %s", name, doubt->line, doubt->cause);
    bool sound =
        !failure->cause[0] || fail_at(error, name, failure->line, "%s%s", failure->cause, aside);
    boggle_reader_free(reader);
    return sound;
}

bool source_close(Source *source, Error *error) {
    if (source->descriptor != STDIN_FILENO) close(source->descriptor);
    return finish_reading(source->reader, source->name, "", error);
}

/* A file if there is one by that name, or if the name cannot be rows. */
static bool names_file(const char *argument) {
    struct stat status;
    if (stat(argument, &status) == 0 || strcmp(argument, "-") == 0) return true;
    return !strchr(argument, '\n') && (strchr(argument, '.') || argument[0] == '/');
}

bool source_read_board(const char *argument, bool tabletop, boggle_board *board, Error *error) {
    Source source = {0};
    bool is_file = names_file(argument);
    if (is_file && !source_open(&source, argument, error)) return false;
    boggle_reader *reader = is_file ? source.reader : boggle_reader_of_text(argument);
    if (!reader) out_of_memory();
    if (tabletop) boggle_reader_use_tabletop(reader);
    boggle_read_board(reader, board);
    if (is_file) return source_close(&source, error);
    if (!finish_reading(reader, "--board", " (read as rows, since no file has that name)", error))
        return false;
    /* A mistyped file name has small letters, but hardly spaces or a tabletop board's shape. */
    bool is_usual = tabletop && board->rows == board->cols && board->rows > 3;
    if (strpbrk(argument, "abcdefghijklmnopqrstuvwxyz") && !strpbrk(argument, " ,\n") && !is_usual)
        note("no file is named %s, so it is read as a %dx%d board", shortened(argument, 40).text,
             board->rows, board->cols);
    return true;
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
